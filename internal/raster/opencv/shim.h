#ifndef SETCV_SHIM_H
#define SETCV_SHIM_H

#ifdef __cplusplus
extern "C" {
#endif

void setcv_quiet(void);
void setcv_set_threads(int n);
void setcv_limit_heaps(int n);
const char *setcv_version(void);
const char *setcv_build_information(void);

// These return NULL, or a message that the caller frees. A mat is a cv::Mat*.
char *setcv_decode(void *data, int size, int flags, void *mat);
char *setcv_encode(void *mat, const char *extension, int quality, void **data, int *size);
char *setcv_allocate(void *mat, int rows, int cols, int type);
char *setcv_convert_rows(void *pixels, int channels, int stride, int code, void *mat);

#ifdef __cplusplus
}
#endif

#endif
