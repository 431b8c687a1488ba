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

#ifdef __cplusplus
}
#endif

#endif
