package overlay

import (
	"math"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/read/deck"
)

func unit(p geom.Point) geom.Point { return p.Mul(1 / p.Len()) }

// lerp returns the point a share of the way from p to q.
func lerp(p, q geom.Point, share float64) geom.Point { return p.Add(q.Sub(p).Mul(share)) }

// side returns the step from corner i to the next.
func side(q geom.Quad, i int) geom.Point { return q[(i+1)%4].Sub(q[i%4]) }

// normal points out of side i of a clockwise quad.
func normal(q geom.Quad, i int) geom.Point {
	d := unit(side(q, i))
	return geom.Pt(d.Y, -d.X)
}

// clockwise returns the quad in clockwise order, with the same first side, and reports whether it is convex.
func clockwise(q geom.Quad) (geom.Quad, bool) {
	if side(q, 0).Cross(side(q, 1)) < 0 {
		q = geom.Quad{q[1], q[0], q[3], q[2]}
	}
	// This is the sine of the sharpest corner that is outlined. A sharper one's outline would lie far from the card.
	const leastTurn = 0.15
	for i := range q {
		if turn := unit(side(q, i)).Cross(unit(side(q, i+1))); math.IsNaN(turn) || turn < leastTurn {
			return q, false
		}
	}
	return q, true
}

// cardWidth returns how wide a card looks, allowing for foreshortening either way.
func cardWidth(q geom.Quad) float64 {
	area := q.Area()
	a := 2 * area / (side(q, 0).Len() + side(q, 2).Len())
	b := 2 * area / (side(q, 1).Len() + side(q, 3).Len())
	return min(a, b, max(a, b)*deck.HalfCard.Y/deck.HalfCard.X)
}

// grown returns the quad with each side moved out by d.
func grown(q geom.Quad, d float64) geom.Quad {
	var out geom.Quad
	for i := range q {
		before, after := normal(q, i+3), normal(q, i)
		out[i] = q[i].Add(before.Add(after).Mul(d / (1 + before.Dot(after))))
	}
	return out
}

// pointAt returns the point at shares u along the first side and v along the second.
func pointAt(q geom.Quad, u, v float64) geom.Point {
	return lerp(lerp(q[0], q[1], u), lerp(q[3], q[2], u), v)
}

// distance returns how far p lies outside the quad; inside, it is negative.
func distance(q geom.Quad, p geom.Point) float64 {
	nearest := math.Inf(1)
	for i, corner := range q {
		edge, to := side(q, i), p.Sub(corner)
		along := min(max(to.Dot(edge)/edge.Dot(edge), 0), 1)
		nearest = min(nearest, to.Sub(edge.Mul(along)).Len())
	}
	if q.Contains(p) {
		return -nearest
	}
	return nearest
}

// gap returns the distance between two quads, which is 0 or less if they touch.
func gap(q, other geom.Quad) float64 {
	least := math.Inf(1)
	for i := range q {
		least = min(least, distance(q, other[i]), distance(other, q[i]))
	}
	return least
}

// outline returns the quad with rounded corners, as a closed run of points that
// starts in the middle of a side.
func outline(q geom.Quad, radius float64) []geom.Point {
	const steps = 8 // along each corner
	start := lerp(q[3], q[0], 0.5)
	points := []geom.Point{start}
	for i, corner := range q {
		in, out := side(q, i+3), side(q, i)
		r := min(radius, in.Len()*0.45, out.Len()*0.45)
		from, to := corner.Sub(unit(in).Mul(r)), corner.Add(unit(out).Mul(r))
		for step := range steps + 1 {
			t := float64(step) / steps
			points = append(points, lerp(lerp(from, corner, t), lerp(corner, to, t), t))
		}
	}
	return append(points, start)
}
