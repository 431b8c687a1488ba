package raster

import (
	"image"
	"iter"
)

// Contour is the closed border of a region of a mask, or of a hole in one.
type Contour struct {
	// Points are the pixels at which it turns. In a picture they go anticlockwise
	// round a region, and clockwise round a hole.
	Points []image.Point
	Length float64
}

// ContourFilter says which contours are wanted. Most of a mask's are specks
// or ragged, and dropping those early saves fetching their points.
type ContourFilter struct {
	MinArea, MaxArea float64 // in pixels; MinArea is above 0
	MaxWinding       float64 // the length squared against the area; a disc has 13
}

func (f ContourFilter) admitsArea(area float64) bool { return area >= f.MinArea && area <= f.MaxArea }

func (f ContourFilter) admitsLength(length, area float64) bool {
	return length*length <= f.MaxWinding*area
}

// Contours yields the borders in a mask of 0 and 255, as Suzuki and Abe's border
// following finds them, last first. The points last only until the next is yielded.
func Contours(mask Image, filter ContourFilter) iter.Seq[Contour] {
	return func(yield func(Contour) bool) { backend.contours(mask, filter, yield) }
}

// Simplify returns the polygon that stays within a tolerance of the contour, in pixels, by Douglas-Peucker.
func (c Contour) Simplify(tolerance float64) []image.Point {
	return backend.simplify(c.Points, tolerance)
}
