package observe

import (
	"math"

	"github.com/setcv/setcv/internal/geom"
)

// vector is a point or a step in the room, or in a picture's homogeneous coordinates.
type vector [3]float64

func (a vector) plus(b vector, times float64) vector {
	return vector{a[0] + times*b[0], a[1] + times*b[1], a[2] + times*b[2]}
}

func (a vector) dot(b vector) float64 { return a[0]*b[0] + a[1]*b[1] + a[2]*b[2] }

func (a vector) cross(b vector) vector {
	return vector{a[1]*b[2] - a[2]*b[1], a[2]*b[0] - a[0]*b[2], a[0]*b[1] - a[1]*b[0]}
}

// lens is a pinhole camera's matrix, by columns. It projects points above the table into
// the coarse picture, and the third coordinate of the result is their depth in millimetres.
type lens struct {
	x, y, up, origin vector
	focal            float64 // in pixels
}

// newLens completes the homography of the table with the direction that is up. That needs the focal
// length, which is the one that makes the table's axes square, or a usual one where any would.
func newLens(v *view) lens {
	const usual, spread, trust = 0.75, 1.06, 0.02 // in long sides of the picture; the factor between tries; the weight of the usual
	middle, long := geom.Pt(float64(v.width), float64(v.height)).Mul(0.5), float64(max(v.width, v.height))
	h := v.toCoarse
	var best lens
	leastMisfit := math.Inf(1)
	for step := -6.0; step <= 12; step++ {
		focal := usual * long * math.Pow(spread, step)
		m := geom.Scale(1/focal, 1/focal).Compose(geom.Shift(middle.Mul(-1))).Compose(h)
		x, y := vector{m[0], m[3], m[6]}, vector{m[1], m[4], m[7]}
		area := math.Sqrt(x.cross(y).dot(x.cross(y)))
		misfit := math.Hypot(x.dot(x)-y.dot(y), 2*x.dot(y))/area + trust*math.Abs(step)/6
		if misfit >= leastMisfit {
			continue
		}
		up := vector{}.plus(y.cross(x), 1/area)
		column := func(c int) vector {
			return vector{}.plus(vector{h[c], h[3+c], h[6+c]}, math.Copysign(1/math.Sqrt(area), h[8]))
		}
		leastMisfit = misfit
		best = lens{column(0), column(1), vector{focal*up[0] + middle.X*up[2], focal*up[1] + middle.Y*up[2], up[2]}, column(2), focal}
	}
	return best
}

// step projects a step in the room.
func (l lens) step(along geom.Point, rise float64) vector {
	return vector{}.plus(l.x, along.X).plus(l.y, along.Y).plus(l.up, rise)
}

// point projects a point at a height over the table.
func (l lens) point(at geom.Point, height float64) vector {
	return l.origin.plus(l.step(at, height), 1)
}

// across returns how long a projected step from a projected point looks, in millimetres at that depth.
func (l lens) across(at, step vector) float64 {
	return geom.Pt(step[0]-step[2]*at[0]/at[2], step[1]-step[2]*at[1]/at[2]).Len() / l.focal
}
