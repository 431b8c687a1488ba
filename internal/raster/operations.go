package raster

import (
	"image"

	"github.com/setcv/setcv/internal/geom"
)

// operations is what each back end implements. No picture is ever empty, and
// dst already has the result's size and channels.
type operations interface {
	setThreads(n int)
	toRGBA(dst []byte, src Image)
	shrink(dst, src Image, factor int)
	resizeArea(dst, src Image)
	resizeLinear(dst, src Image)
	warp(dst, src Image, toSource geom.Homography)
	blur(dst, src Image)
	closing(dst, src Image, side int)
	otsu(src Image) byte
	threshold(dst, src Image, level byte)
}

// SetThreads sets how many threads one operation may use, for the whole process. Pure Go always uses one.
func SetThreads(n int) { backend.setThreads(n) }

// prepare shapes a result, and reports whether it has any pixels. OpenCV aborts the process on one that has none.
func (m *Image) prepare(size image.Point, channels int) bool {
	m.Reshape(size, channels)
	return !m.Empty()
}

// The functions below write their result to dst, and use its memory again where
// they can: fresh memory costs more than most of them do. It may be the zero
// Image, and must share no pixels with a source unless the function says so.

// Shrink averages squares of factor x factor pixels. It drops what is left over
// at the right and bottom, which makes it several times faster than ResizeArea.
func Shrink(dst *Image, src Image, factor int) {
	if dst.prepare(src.Size().Div(factor), src.Channels) {
		backend.shrink(*dst, src, factor)
	}
}

// ResizeArea gives each pixel the mean of the area that it covers. It is the one to reduce with.
// The back ends differ where one side grows and the other shrinks.
func ResizeArea(dst *Image, src Image, size image.Point) {
	if dst.prepare(size, src.Channels) {
		backend.resizeArea(*dst, src)
	}
}

// ResizeLinear interpolates between the four nearest BGR pixels. It is the one to enlarge with.
func ResizeLinear(dst *Image, src Image, size image.Point) {
	if dst.prepare(size, src.Channels) {
		backend.resizeLinear(*dst, src)
	}
}

// Warp fills each BGR pixel of dst from where toSource takes it, by linear
// interpolation. What lies outside the source is black. As in OpenCV, both
// planes count from the middle of their first pixel.
func Warp(dst *Image, src Image, toSource geom.Homography, size image.Point) {
	if dst.prepare(size, src.Channels) {
		backend.warp(*dst, src, toSource)
	}
}

// Blur is a 3 x 3 Gaussian blur, with the edge repeated. dst may be src.
func Blur(dst *Image, src Image) {
	if dst.prepare(src.Size(), src.Channels) {
		backend.blur(*dst, src)
	}
}

// Closing is a morphological closing by a square of an odd side: it fills in
// what is dark and narrower than that. dst may be src.
func Closing(dst *Image, src Image, side int) {
	if dst.prepare(src.Size(), src.Channels) {
		backend.closing(*dst, src, side)
	}
}

// Otsu returns the level that best parts a gray picture in two, by Otsu's method.
func Otsu(src Image) byte { return backend.otsu(src) }

// Threshold gives 255 where a gray picture is above a level, and 0 elsewhere.
func Threshold(dst *Image, src Image, level byte) {
	if dst.prepare(src.Size(), Gray) {
		backend.threshold(*dst, src, level)
	}
}
