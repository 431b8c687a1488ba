package vision

import "github.com/setcv/setcv/internal/geom"

// Centre returns the mean of the corners.
func (q Quad) Centre() Point { return Point(geom.QuadOf(q).Centre()) }

// Contains reports whether p lies on the card.
func (q Quad) Contains(p Point) bool { return geom.QuadOf(q).Contains(geom.Point(p)) }

// quadOf begins at whichever end of the card is nearer the top left, since a card has no way up.
func quadOf(q geom.Quad) Quad {
	if q[2].X+q[2].Y < q[0].X+q[0].Y {
		q = q.Rolled(2)
	}
	return Quad{Point(q[0]), Point(q[1]), Point(q[2]), Point(q[3])}
}
