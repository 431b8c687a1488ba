package detect

import (
	"math"

	"github.com/setcv/setcv/classify"
	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/read/deck"
	"github.com/setcv/setcv/internal/read/straighten"
	"github.com/setcv/setcv/solver"
)

// Probabilities that the classifier gives.
const (
	possibleCard = 0.1  // below this a place gets no second look
	likelyCard   = 0.5  // from here a place is reported, at least as unreadable
	SolidCard    = 0.93 // from here it is taken for a card
	MostHidden   = 0.3  // above this a card may have a symbol that does not show
	SureFace     = 0.9  // below this a face is in doubt
)

// Footprint is where a card lies, or would lie.
type Footprint struct {
	Corners geom.Quad
	toCard  geom.Homography // from the picture to the card's millimetres
}

// At returns the footprint that has these corners.
func At(corners geom.Quad) Footprint { return Footprint{corners, straighten.Frame(corners).Inverse()} }

// Offset returns how far from the card's middle p lies, with 1 for its edge.
func (f Footprint) Offset(p geom.Point) float64 {
	at := f.toCard.At(p)
	return max(math.Abs(at.X)/deck.HalfCard.X, math.Abs(at.Y)/deck.HalfCard.Y)
}

// Detection is a place that the classifier has read, card or not.
type Detection struct {
	Footprint
	classify.Reading        // of all looks together
	Known            *Known // set when the caller vouches for it

	looks        []classify.Reading
	lookedBeside bool
}

// Known is a card that an earlier frame of video showed, and that has not changed.
type Known struct {
	Corners    geom.Quad
	Face       solver.Card
	Confidence float64
}

func (k *Known) detection() *Detection {
	return &Detection{Footprint: At(k.Corners), Reading: classify.Reading{Card: 1, Odds: deck.Certainly(k.Face)}, Known: k}
}

// Solid reports whether the place surely holds a whole card, whatever its face.
func (d *Detection) Solid() bool { return d.Card >= SolidCard && d.Hidden <= MostHidden }

// Sure reports whether it is solid, and its face beyond doubt.
func (d *Detection) Sure() bool { return d.Solid() && d.Probability(d.Face()) >= SureFace }

// evident reports whether the model is as sure as it gets, so that another look would only cost time.
func (d *Detection) evident() bool {
	const card, hidden, face = 0.999, 0.01, 0.985
	return d.Card >= card && d.Hidden <= hidden && d.Probability(d.Face()) >= face
}

// unclear reports whether the place may hold a whole card that a better look would settle.
func (d *Detection) unclear() bool {
	const surelyHidden = 0.8
	return d.Hidden < surelyHidden && !d.Sure()
}

// score ranks the detections of one place.
func (d *Detection) score() float64 {
	return d.Card * (2 - d.Hidden) * (1 + d.Probability(d.Face()))
}
