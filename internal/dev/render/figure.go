package render

import (
	"math"

	"github.com/setcv/setcv/internal/geom"
)

// figure is a shape round the origin, given by the distance to its edge, which is negative inside.
type figure struct {
	half     geom.Point // it lies within this of the origin
	distance func(geom.Point) float64
}

// rounded is a rectangle with round corners. With a radius of its half width it is a pill or a disc.
func rounded(half geom.Point, radius float64) figure {
	radius = min(radius, half.X, half.Y)
	return figure{half, func(p geom.Point) float64 {
		x, y := math.Abs(p.X)-half.X+radius, math.Abs(p.Y)-half.Y+radius
		switch {
		case x > 0 && y > 0:
			return math.Sqrt(x*x+y*y) - radius
		case x > y:
			return x - radius
		}
		return y - radius
	}}
}

func pill(half geom.Point) figure { return rounded(half, math.Inf(1)) }

func rhombus(half geom.Point) figure {
	normal := geom.Pt(half.Y, half.X).Mul(1 / half.Len())
	return figure{half, func(p geom.Point) float64 {
		return geom.Pt(math.Abs(p.X)-half.X, math.Abs(p.Y)).Dot(normal)
	}}
}

// ellipse gives a distance that is right near the edge, where it matters.
func ellipse(half geom.Point) figure {
	return figure{half, func(p geom.Point) float64 {
		u := geom.Pt(p.X/half.X, p.Y/half.Y)
		r := u.Len()
		if r < 1e-6 {
			return -min(half.X, half.Y)
		}
		return r * (r - 1) / geom.Pt(u.X/half.X, u.Y/half.Y).Len()
	}}
}

// polygon costs a pass over its corners a pixel: see tabulated.
func polygon(corners []geom.Point) figure {
	var half geom.Point
	for _, p := range corners {
		half = geom.Pt(max(half.X, math.Abs(p.X)), max(half.Y, math.Abs(p.Y)))
	}
	return figure{half, func(p geom.Point) float64 {
		nearest, sign, a := math.Inf(1), 1.0, corners[len(corners)-1]
		for _, b := range corners {
			side, to := b.Sub(a), p.Sub(a)
			off := to.Sub(side.Mul(clamp(to.Dot(side) / (side.Dot(side) + 1e-12))))
			if d := off.Dot(off); d < nearest {
				nearest = d
			}
			if (a.Y > p.Y) != (b.Y > p.Y) && (side.Cross(to) > 0) == (side.Y > 0) {
				sign = -sign
			}
			a = b
		}
		return sign * math.Sqrt(nearest)
	}}
}

// tabulated looks a figure's distances up in a grid with this many cells along its longer side.
func tabulated(f figure, cells int) figure {
	reach := f.half.Mul(1.25)
	cell := 2 * max(reach.X, reach.Y) / float64(cells)
	g := newGrid(int(2*reach.X/cell)+3, int(2*reach.Y/cell)+3)
	for i := range g.values {
		g.values[i] = float32(f.distance(geom.Pt(float64(i%g.width), float64(i/g.width)).Mul(cell).Sub(reach)))
	}
	return figure{f.half, func(p geom.Point) float64 {
		if math.Abs(p.X) > reach.X || math.Abs(p.Y) > reach.Y {
			return max(math.Abs(p.X)-f.half.X, math.Abs(p.Y)-f.half.Y)
		}
		return g.at(p.Add(reach).Mul(1 / cell))
	}}
}

// smoothed returns a closed Catmull-Rom curve through the points.
func smoothed(points []geom.Point) []geom.Point {
	const steps = 4
	var curve []geom.Point
	for i, n := 0, len(points); i < n; i++ {
		a, b, c, d := points[i], points[(i+1)%n], points[(i+2)%n], points[(i+3)%n]
		for k := range steps {
			t := float64(k) / steps
			curve = append(curve, a.Mul(t*((2-t)*t-1)).Add(b.Mul(t*t*(3*t-5)+2)).
				Add(c.Mul(t*((4-3*t)*t+1))).Add(d.Mul(t*t*(t-1))).Mul(0.5))
		}
	}
	return curve
}
