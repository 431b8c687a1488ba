package geom

import "math"

// Homography is a 3 x 3 matrix, row by row, that takes one plane to another.
type Homography [9]float64

// Shift moves by a step.
func Shift(by Point) Homography { return Homography{1, 0, by.X, 0, 1, by.Y, 0, 0, 1} }

// Scale stretches along the axes.
func Scale(x, y float64) Homography { return Homography{x, 0, 0, 0, y, 0, 0, 0, 1} }

// Axes takes the origin to at, and the unit steps to x and y.
func Axes(at, x, y Point) Homography { return Homography{x.X, y.X, at.X, x.Y, y.Y, at.Y, 0, 0, 1} }

// Pose turns clockwise by an angle in radians, then moves the origin to at.
func Pose(at Point, angle float64) Homography {
	sin, cos := math.Sincos(angle)
	return Axes(at, Point{cos, sin}, Point{-sin, cos})
}

// Between returns the map that takes the corners of one convex quad to those of another.
func Between(from, to Quad) Homography { return fromSquare(to).Compose(fromSquare(from).Inverse()) }

// fromSquare takes the unit square to q.
func fromSquare(q Quad) Homography {
	a, b := q[1].Sub(q[2]), q[3].Sub(q[2])
	skew := q[0].Sub(q[1]).Add(q[2]).Sub(q[3])
	g, h := skew.Cross(b)/a.Cross(b), a.Cross(skew)/a.Cross(b)
	m := Axes(q[0], q[1].Mul(1+g).Sub(q[0]), q[3].Mul(1+h).Sub(q[0]))
	m[6], m[7] = g, h
	return m
}

// At returns where p goes.
func (m Homography) At(p Point) Point {
	w := 1 / (m[6]*p.X + m[7]*p.Y + m[8])
	return Point{(m[0]*p.X + m[1]*p.Y + m[2]) * w, (m[3]*p.X + m[4]*p.Y + m[5]) * w}
}

// Quad returns where the corners of q go.
func (m Homography) Quad(q Quad) Quad { return Quad{m.At(q[0]), m.At(q[1]), m.At(q[2]), m.At(q[3])} }

// Compose returns the map that applies n and then m.
func (m Homography) Compose(n Homography) Homography {
	var out Homography
	for r := 0; r < 9; r += 3 {
		for c := range 3 {
			out[r+c] = m[r]*n[c] + m[r+1]*n[c+3] + m[r+2]*n[c+6]
		}
	}
	return out
}

// Inverse returns the map back.
func (m Homography) Inverse() Homography {
	out := Homography{
		m[4]*m[8] - m[5]*m[7], m[2]*m[7] - m[1]*m[8], m[1]*m[5] - m[2]*m[4],
		m[5]*m[6] - m[3]*m[8], m[0]*m[8] - m[2]*m[6], m[2]*m[3] - m[0]*m[5],
		m[3]*m[7] - m[4]*m[6], m[1]*m[6] - m[0]*m[7], m[0]*m[4] - m[1]*m[3],
	}
	det := m[0]*out[0] + m[1]*out[3] + m[2]*out[6]
	for i := range out {
		out[i] /= det
	}
	return out
}

// Steps returns where a unit step along each axis goes, near p.
func (m Homography) Steps(p Point) (x, y Point) {
	to, w := m.At(p), 1/(m[6]*p.X+m[7]*p.Y+m[8])
	return Point{m[0] - m[6]*to.X, m[3] - m[6]*to.Y}.Mul(w), Point{m[1] - m[7]*to.X, m[4] - m[7]*to.Y}.Mul(w)
}

// Zoom returns by how much lengths near p grow, on average over directions.
func (m Homography) Zoom(p Point) float64 {
	x, y := m.Steps(p)
	return math.Sqrt(math.Abs(x.Cross(y)))
}

// Stretch returns the least and the most by which lengths near p grow, over all directions: the singular values.
func (m Homography) Stretch(p Point) (least, most float64) {
	x, y := m.Steps(p)
	a, b := math.Hypot(x.X+y.Y, x.Y-y.X), math.Hypot(x.X-y.Y, x.Y+y.X)
	return math.Abs(a-b) / 2, (a + b) / 2
}
