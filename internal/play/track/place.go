package track

import (
	"math"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/vision"
)

// halfCard is half a card's length and width, in millimetres.
var halfCard = geom.Pt(44, 28)

// place is where a card lies. Lengths near it are measured in the card's own
// millimetres, so that they hold at any distance and tilt of the camera.
type place struct {
	quad     geom.Quad
	toPixels geom.Homography
	toCard   geom.Homography
}

func newPlace(quad geom.Quad) place {
	if !quad.Convex() { // no map leads to such corners
		low, high := quad.Bounds()
		quad = geom.Shift(quad.Centre()).Quad(geom.Box(high.Sub(low).Mul(0.5).Add(geom.Pt(1, 1))))
	}
	// The map is affine: a card's own perspective is too uncertain to be carried beyond its edges.
	along := quad[1].Sub(quad[0]).Add(quad[2].Sub(quad[3])).Mul(0.25 / halfCard.X)
	across := quad[3].Sub(quad[0]).Add(quad[2].Sub(quad[1])).Mul(0.25 / halfCard.Y)
	toPixels := geom.Axes(quad.Centre(), along, across)
	return place{quad, toPixels, toPixels.Inverse()}
}

func placeOf(corners vision.Quad) place {
	var quad geom.Quad
	for i, p := range corners {
		quad[i] = geom.Point(p)
	}
	return newPlace(quad)
}

func (p place) corners() (corners vision.Quad) {
	for i, point := range p.quad {
		corners[i] = vision.Point(point)
	}
	return corners
}

func (p place) centre() geom.Point { return p.quad.Centre() }

// zoom returns the pixels a millimetre.
func (p place) zoom() float64 { return p.toPixels.Zoom(geom.Point{}) }

// distance returns how far a pixel is from the card's edge in millimetres, or 0 inside it.
func (p place) distance(pixel geom.Point) float64 {
	at := p.toCard.At(pixel)
	return geom.Pt(max(0, math.Abs(at.X)-halfCard.X), max(0, math.Abs(at.Y)-halfCard.Y)).Len()
}

// gap returns the space between two cards, in millimetres.
func (p place) gap(other place) float64 {
	gap := math.Inf(1)
	for i := range p.quad {
		gap = min(gap, p.distance(other.quad[i]), other.distance(p.quad[i]))
	}
	if p.holds(other) {
		return 0
	}
	return gap
}

// holds reports whether two cards lie in the same place, give or take a nudge.
func (p place) holds(other place) bool {
	return p.distance(other.centre()) == 0 || other.distance(p.centre()) == 0
}

// facing returns the same place, turned half round if that brings its corners nearer another's.
func (p place) facing(other place) place {
	if p.quad[1].Sub(p.quad[0]).Dot(other.quad[1].Sub(other.quad[0])) < 0 {
		return newPlace(p.quad.Rolled(2))
	}
	return p
}

// shift returns how far any corner lies from the other's, in millimetres.
func (p place) shift(other place) (most float64) {
	for i, corner := range other.facing(p).quad {
		most = max(most, corner.Sub(p.quad[i]).Len())
	}
	return most / p.zoom()
}
