#ifndef SETCV_LIBHEIF_H
#define SETCV_LIBHEIF_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    int width, height, stride;
    const void *pixels;
    void *image;       // owns the pixels
    char message[200]; // why a read failed
} setcv_heif_picture;

// Loads the library. Returns its version, or NULL if it cannot decode HEIC.
const char *setcv_heif_load(void);
// Decodes the main picture as 8-bit RGBA.
bool setcv_heif_decode(const void *data, size_t size, setcv_heif_picture *picture);
void setcv_heif_release(setcv_heif_picture *picture);

#ifdef __cplusplus
}
#endif

#endif
