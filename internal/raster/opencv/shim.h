#ifndef SETCV_SHIM_H
#define SETCV_SHIM_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

void setcv_quiet(void);
void setcv_set_threads(int n);
void setcv_limit_heaps(int n);
const char *setcv_version(void);
const char *setcv_build_information(void);

// These return NULL, or a message that the caller frees. A mat is a cv::Mat*.
char *setcv_decode(void *data, int size, int flags, void *room, size_t room_size, void *mat);
char *setcv_encode(void *mat, const char *extension, int quality, void **data, int *size);

#ifdef __cplusplus
}
#endif

#endif
