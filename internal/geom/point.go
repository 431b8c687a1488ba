// Package geom is the plane geometry that the renderer and the reader share.
// In a picture, x runs right and y down from the corner of the first pixel.
package geom

import (
	"math"
	"slices"
)

// Point is a place or a step in a plane.
type Point struct{ X, Y float64 }

// Pt is short for Point{x, y}.
func Pt(x, y float64) Point { return Point{x, y} }

// Add returns p + q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p - q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Mul returns p scaled by k.
func (p Point) Mul(k float64) Point { return Point{p.X * k, p.Y * k} }

// Dot returns the dot product.
func (p Point) Dot(q Point) float64 { return p.X*q.X + p.Y*q.Y }

// Cross returns the area that p and q span, positive when q lies clockwise of p in a picture.
func (p Point) Cross(q Point) float64 { return p.X*q.Y - p.Y*q.X }

// Len returns the length of a step.
func (p Point) Len() float64 { return math.Sqrt(p.Dot(p)) }

// Quad is four corners in order.
type Quad [4]Point

// Centre returns the mean of the corners.
func (q Quad) Centre() Point { return q[0].Add(q[1]).Add(q[2]).Add(q[3]).Mul(0.25) }

// Area is positive when the corners go clockwise in a picture.
func (q Quad) Area() float64 { return q[2].Sub(q[0]).Cross(q[3].Sub(q[1])) / 2 }

// Contains reports whether p lies in a convex quad.
func (q Quad) Contains(p Point) bool {
	area := q.Area()
	for i, a := range q {
		if !(q[(i+1)%4].Sub(a).Cross(p.Sub(a))*area > 0) {
			return false
		}
	}
	return true
}

// Convex reports whether the quad turns clockwise at every corner.
func (q Quad) Convex() bool {
	for i, a := range q {
		if b := q[(i+1)%4]; !(b.Sub(a).Cross(q[(i+2)%4].Sub(b)) > 0) {
			return false
		}
	}
	return true
}

// Rolled returns the same quad, begun n corners later.
func (q Quad) Rolled(n int) Quad {
	return Quad{q[n%4], q[(n+1)%4], q[(n+2)%4], q[(n+3)%4]}
}

// Bounds returns the corners of the upright rectangle round the quad.
func (q Quad) Bounds() (low, high Point) {
	low, high = q[0], q[0]
	for _, p := range q[1:] {
		low = Point{min(low.X, p.X), min(low.Y, p.Y)}
		high = Point{max(high.X, p.X), max(high.Y, p.Y)}
	}
	return low, high
}

// Box returns the rectangle that reaches half.X and half.Y from the origin, clockwise from its top left.
func Box(half Point) Quad {
	return Quad{{-half.X, -half.Y}, {half.X, -half.Y}, {half.X, half.Y}, {-half.X, half.Y}}
}

// QuadOf converts corners of another type of point, such as the public one.
func QuadOf[P ~struct{ X, Y float64 }](corners [4]P) Quad {
	return Quad{Point(corners[0]), Point(corners[1]), Point(corners[2]), Point(corners[3])}
}

// Median returns the middle one of some values, or the lower of the two in the middle.
func Median(values []float64) float64 { return slices.Sorted(slices.Values(values))[(len(values)-1)/2] }
