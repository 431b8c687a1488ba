package track

import (
	"math"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/read/deck"
	"github.com/setcv/setcv/vision"
)

// outline is a card's edge on the table.
type outline struct {
	quad   geom.Quad
	toCard geom.Homography // affine, since a card's own perspective is too uncertain to carry beyond its edge
}

func newOutline(q geom.Quad) outline {
	along := q[1].Sub(q[0]).Add(q[2].Sub(q[3])).Mul(0.25 / deck.HalfCard.X)
	across := q[3].Sub(q[0]).Add(q[2].Sub(q[1])).Mul(0.25 / deck.HalfCard.Y)
	return outline{q, geom.Axes(q.Centre(), along, across).Inverse()}
}

// distance returns how far a point is outside the edge, or as a negative number how far inside.
func (o outline) distance(p geom.Point) float64 {
	at := o.toCard.At(p)
	return max(math.Abs(at.X)-deck.HalfCard.X, math.Abs(at.Y)-deck.HalfCard.Y)
}

// holds reports whether two cards lie in the same place, give or take a nudge.
func (o outline) holds(other outline) bool {
	return min(o.distance(other.quad.Centre()), other.distance(o.quad.Centre())) < 0
}

// gap returns the space between two cards.
func (o outline) gap(other outline) float64 {
	gap := o.distance(other.quad.Centre())
	for i := range o.quad {
		gap = min(gap, o.distance(other.quad[i]), other.distance(o.quad[i]))
	}
	return max(gap, 0)
}

// facing returns a card's corners, turned half round if that brings them nearer another's.
func facing(q, other geom.Quad) geom.Quad {
	if q[1].Sub(q[0]).Dot(other[1].Sub(other[0])) < 0 {
		return q.Rolled(2)
	}
	return q
}

// displacement returns the mean distance between the corners of two cards.
func displacement(a, b geom.Quad) (mean float64) {
	for i, corner := range facing(a, b) {
		mean += corner.Sub(b[i]).Len() / 4
	}
	return mean
}

func cornersOf(q geom.Quad) vision.Quad {
	return vision.Quad{vision.Point(q[0]), vision.Point(q[1]), vision.Point(q[2]), vision.Point(q[3])}
}
