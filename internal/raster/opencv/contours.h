#ifndef SETCV_CONTOURS_H
#define SETCV_CONTOURS_H

#ifdef __cplusplus
extern "C" {
#endif

// On success *found, which the caller frees, has *size ints: for each contour its number of points, then x and y of each.
char *setcv_contours(void *mask, int width, int height, double min_area, double max_area, int **found, int *size);

#ifdef __cplusplus
}
#endif

#endif
