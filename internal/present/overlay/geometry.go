package overlay

import (
	"math"

	"github.com/setcv/setcv/internal/geom"
)

// Point is a place in pixels.
type Point = geom.Point

func unit(p Point) Point { return p.Mul(1 / p.Len()) }

// between returns the point a share of the way from p to q.
func between(p, q Point, share float64) Point { return p.Add(q.Sub(p).Mul(share)) }

// Quad is the corners of a card.
type Quad [4]Point

// cardAspect is a card's length over its width.
const cardAspect = 1.55

func (q Quad) centre() Point { return geom.Quad(q).Centre() }

func (q Quad) side(i int) Point { return q[(i+1)%4].Sub(q[i%4]) }

// normal points out of side i of a clockwise quad.
func (q Quad) normal(i int) Point {
	d := unit(q.side(i))
	return geom.Pt(d.Y, -d.X)
}

// clockwise returns the quad with its first side kept, and whether it is convex.
func (q Quad) clockwise() (Quad, bool) {
	if q.side(0).Cross(q.side(1)) < 0 {
		q = Quad{q[1], q[0], q[3], q[2]}
	}
	// A corner sharper than this, as a sine, would throw its outline far away.
	const leastTurn = 0.15
	for i := range q {
		if turn := unit(q.side(i)).Cross(unit(q.side(i + 1))); math.IsNaN(turn) || turn < leastTurn {
			return q, false
		}
	}
	return q, true
}

// width returns how wide a card looks, allowing for foreshortening either way.
func (q Quad) width() float64 {
	area := geom.Quad(q).Area()
	a := 2 * area / (q.side(0).Len() + q.side(2).Len())
	b := 2 * area / (q.side(1).Len() + q.side(3).Len())
	return min(a, b, max(a, b)/cardAspect)
}

// grown returns the quad with each side moved out by d.
func (q Quad) grown(d float64) Quad {
	var out Quad
	for i := range q {
		before, after := q.normal(i+3), q.normal(i)
		out[i] = q[i].Add(before.Add(after).Mul(d / (1 + before.Dot(after))))
	}
	return out
}

// at returns the point at shares u along the first side and v along the second.
func (q Quad) at(u, v float64) Point {
	return between(between(q[0], q[1], u), between(q[3], q[2], u), v)
}

// distance returns how far p lies outside the quad; inside, it is negative.
func (q Quad) distance(p Point) float64 {
	nearest, inside := math.Inf(1), true
	for i, corner := range q {
		side, to := q.side(i), p.Sub(corner)
		along := min(max(to.Dot(side)/side.Dot(side), 0), 1)
		nearest = min(nearest, to.Sub(side.Mul(along)).Len())
		inside = inside && side.Cross(to) >= 0
	}
	if inside {
		return -nearest
	}
	return nearest
}

// gap returns the distance between two quads, which is 0 or less if they touch.
func (q Quad) gap(other Quad) float64 {
	gap := math.Inf(1)
	for i := range q {
		gap = min(gap, q.distance(other[i]), other.distance(q[i]))
	}
	return gap
}

// outline returns the quad with rounded corners, as a closed run of points that
// starts in the middle of a side.
func (q Quad) outline(radius float64) []Point {
	const steps = 8 // along each corner
	start := between(q[3], q[0], 0.5)
	points := []Point{start}
	for i, corner := range q {
		in, out := q.side(i+3), q.side(i)
		r := min(radius, in.Len()*0.45, out.Len()*0.45)
		from, to := corner.Sub(unit(in).Mul(r)), corner.Add(unit(out).Mul(r))
		for step := range steps + 1 {
			t := float64(step) / steps
			points = append(points, between(between(from, corner, t), between(corner, to, t), t))
		}
	}
	return append(points, start)
}
