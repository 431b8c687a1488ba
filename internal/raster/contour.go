package raster

import (
	"image"
	"iter"
	"math"
)

// Contour is the closed border of a region of a mask, or of a hole in one.
type Contour struct {
	// Points are the pixels at which it turns. In a picture they go anticlockwise
	// round a region, and clockwise round a hole.
	Points []image.Point
	Length float64
}

// ContourFilter says which contours are wanted. Most of a mask's are specks, or ragged.
type ContourFilter struct {
	MinArea, MaxArea float64 // in pixels; MinArea is above 0
	MaxWinding       float64 // the length squared against the area; a disc has 13
}

// apply returns the contour through some points, and whether it is wanted.
func (f ContourFilter) apply(points []image.Point) (Contour, bool) {
	area := areaOf(points)
	if area < f.MinArea || area > f.MaxArea {
		return Contour{}, false
	}
	length := lengthOf(points)
	return Contour{points, length}, length*length <= f.MaxWinding*area
}

// Contours yields the borders in a mask of 0 and 255, as Suzuki and Abe's border
// following finds them, last first. The points last only until the next is yielded.
// Both back ends do this in Go: OpenCV is several times slower, since it allocates each speck before a filter can drop it.
func Contours(mask Image, filter ContourFilter) iter.Seq[Contour] {
	return func(yield func(Contour) bool) { followBorders(mask, filter, yield) }
}

// Simplify returns the polygon that stays within a tolerance of the contour, in pixels, by Douglas-Peucker.
func (c Contour) Simplify(tolerance float64) []image.Point {
	return simplify(c.Points, tolerance)
}

func cross(p, q image.Point) int { return p.X*q.Y - p.Y*q.X }
func squared(p image.Point) int  { return p.X*p.X + p.Y*p.Y }

func areaOf(polygon []image.Point) float64 {
	twice, p := 0, polygon[len(polygon)-1]
	for _, q := range polygon {
		twice, p = twice+cross(p, q), q
	}
	return math.Abs(float64(twice)) / 2
}

func lengthOf(polygon []image.Point) (length float64) {
	p := polygon[len(polygon)-1]
	for _, q := range polygon {
		length, p = length+math.Sqrt(float64(squared(q.Sub(p)))), q
	}
	return length
}
