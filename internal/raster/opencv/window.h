#ifndef SETCV_WINDOW_H
#define SETCV_WINDOW_H

#ifdef __cplusplus
extern "C" {
#endif

// These return NULL, or a message that the caller frees. A mat is a cv::Mat*.
char *setcv_window_open(const char *title);
char *setcv_window_resize(const char *title, int width, int height);
char *setcv_window_fill_screen(const char *title, int full);
char *setcv_window_show(const char *title, void *mat);
char *setcv_window_property(const char *title, int property, double *value);
char *setcv_window_close(const char *title);
char *setcv_wait_key(int milliseconds, int *key);

#ifdef __cplusplus
}
#endif

#endif
