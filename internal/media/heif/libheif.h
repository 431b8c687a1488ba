#ifndef SETCV_LIBHEIF_H
#define SETCV_LIBHEIF_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    int width, height, channels, stride;
    const void *pixels;
    void *exif;
    int exif_size;
    void *image;       // owns the pixels
    char message[200]; // why a read failed
} setcv_heif_picture;

// Loads the library. Returns its version, or NULL if it cannot decode HEIC.
const char *setcv_heif_load(void);
// Fills in the size of the main picture and, if decode is set, its pixels, or else its EXIF block.
bool setcv_heif_read(const void *data, size_t size, bool decode, setcv_heif_picture *picture);
void setcv_heif_release(setcv_heif_picture *picture);

#ifdef __cplusplus
}
#endif

#endif
