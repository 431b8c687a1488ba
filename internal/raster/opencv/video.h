#ifndef SETCV_VIDEO_H
#define SETCV_VIDEO_H

#ifdef __cplusplus
extern "C" {
#endif

// These return NULL, or a message that the caller frees.
// A mat is a cv::Mat*, and a camera a cv::VideoCapture*.
char *setcv_camera_open(const char *device, int number, void **camera);
char *setcv_camera_set(void *camera, int property, double value);
char *setcv_camera_get(void *camera, int property, double *value);
char *setcv_camera_grab(void *camera);
char *setcv_camera_retrieve(void *camera, void *mat);
char *setcv_camera_close(void *camera);

#ifdef __cplusplus
}
#endif

#endif
