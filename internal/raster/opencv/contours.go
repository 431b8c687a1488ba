//go:build cgo

package opencv

// #include <stdlib.h>
// #include "contours.h"
import "C"

import (
	"image"
	"unsafe"
)

// Contours is gocv.FindContours for those of a mask whose area lies between two
// bounds, in one call. GoCV makes three calls into C for each contour and two for each
// point, which cost twice as much as finding them. It visits each until visit returns
// false, and uses the memory of the points again.
func Contours(mask []byte, size image.Point, minArea, maxArea float64, visit func([]image.Point) bool) error {
	var found *C.int
	var n C.int
	err := failure(C.setcv_contours(unsafe.Pointer(&mask[0]), C.int(size.X), C.int(size.Y), C.double(minArea), C.double(maxArea), &found, &n))
	if err != nil {
		return err
	}
	defer C.free(unsafe.Pointer(found))
	var points []image.Point
	for flat := unsafe.Slice(found, n); len(flat) > 0; flat = flat[1+2*flat[0]:] {
		points = points[:0]
		for i := range flat[0] {
			points = append(points, image.Pt(int(flat[1+2*i]), int(flat[2+2*i])))
		}
		if !visit(points) {
			break
		}
	}
	return nil
}
