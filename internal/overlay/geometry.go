package overlay

import "math"

// Point is a place in pixels.
type Point struct{ X, Y float64 }

func (p Point) add(q Point) Point     { return Point{p.X + q.X, p.Y + q.Y} }
func (p Point) sub(q Point) Point     { return Point{p.X - q.X, p.Y - q.Y} }
func (p Point) times(k float64) Point { return Point{p.X * k, p.Y * k} }
func (p Point) dot(q Point) float64   { return p.X*q.X + p.Y*q.Y }
func (p Point) cross(q Point) float64 { return p.X*q.Y - p.Y*q.X }
func (p Point) length() float64       { return math.Sqrt(p.dot(p)) }
func (p Point) unit() Point           { return p.times(1 / p.length()) }

// towards returns the point a share of the way to q.
func (p Point) towards(q Point, share float64) Point { return p.add(q.sub(p).times(share)) }

// Quad is the corners of a card.
type Quad [4]Point

// cardAspect is a card's length over its width.
const cardAspect = 1.55

func (q Quad) centre() Point { return q[0].add(q[1]).add(q[2]).add(q[3]).times(0.25) }

func (q Quad) side(i int) Point { return q[(i+1)%4].sub(q[i%4]) }

// normal points out of side i of a clockwise quad.
func (q Quad) normal(i int) Point {
	d := q.side(i).unit()
	return Point{d.Y, -d.X}
}

// clockwise returns the quad with its first side kept, and whether it is convex.
func (q Quad) clockwise() (Quad, bool) {
	if q.side(0).cross(q.side(1)) < 0 {
		q = Quad{q[1], q[0], q[3], q[2]}
	}
	// A corner sharper than this, as a sine, would throw its outline far away.
	const leastTurn = 0.15
	for i := range q {
		if turn := q.side(i).unit().cross(q.side(i + 1).unit()); math.IsNaN(turn) || turn < leastTurn {
			return q, false
		}
	}
	return q, true
}

// width returns how wide a card looks, allowing for foreshortening either way.
func (q Quad) width() float64 {
	area := q[2].sub(q[0]).cross(q[3].sub(q[1])) / 2
	a := 2 * area / (q.side(0).length() + q.side(2).length())
	b := 2 * area / (q.side(1).length() + q.side(3).length())
	return min(a, b, max(a, b)/cardAspect)
}

// grown returns the quad with each side moved out by d.
func (q Quad) grown(d float64) Quad {
	var out Quad
	for i := range q {
		before, after := q.normal(i+3), q.normal(i)
		out[i] = q[i].add(before.add(after).times(d / (1 + before.dot(after))))
	}
	return out
}

// at returns the point at shares u along the first side and v along the second.
func (q Quad) at(u, v float64) Point {
	return q[0].towards(q[1], u).towards(q[3].towards(q[2], u), v)
}

// distance returns how far p lies outside the quad; inside, it is negative.
func (q Quad) distance(p Point) float64 {
	nearest, inside := math.Inf(1), true
	for i, corner := range q {
		side, to := q.side(i), p.sub(corner)
		along := min(max(to.dot(side)/side.dot(side), 0), 1)
		nearest = min(nearest, to.sub(side.times(along)).length())
		inside = inside && side.cross(to) >= 0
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

// bounds returns the corners of the upright box round the quad.
func (q Quad) bounds() (lo, hi Point) {
	lo, hi = q[0], q[0]
	for _, p := range q {
		lo, hi = Point{min(lo.X, p.X), min(lo.Y, p.Y)}, Point{max(hi.X, p.X), max(hi.Y, p.Y)}
	}
	return lo, hi
}

// outline returns the quad with rounded corners, as a closed run of points that
// starts in the middle of a side.
func (q Quad) outline(radius float64) []Point {
	const steps = 8 // along each corner
	start := q[3].towards(q[0], 0.5)
	points := []Point{start}
	for i, corner := range q {
		in, out := q.side(i+3), q.side(i)
		r := min(radius, in.length()*0.45, out.length()*0.45)
		from, to := corner.sub(in.unit().times(r)), corner.add(out.unit().times(r))
		for step := range steps + 1 {
			t := float64(step) / steps
			points = append(points, from.towards(corner, t).towards(corner.towards(to, t), t))
		}
	}
	return append(points, start)
}
