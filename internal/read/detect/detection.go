package detect

import (
	"math"

	"github.com/setcv/setcv/classify"
	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/read/deck"
	"github.com/setcv/setcv/internal/read/straighten"
)

// possibleCard is the classifier's probability below which a place gets no second look.
const possibleCard = 0.1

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

	Located float64    // the locator's probability of a card
	Paper   [3]float64 // its blue, green and red, in levels of 255

	looks        []classify.Reading
	detail       float64 // pixels a millimetre that the picture had for the looks
	lookedBeside bool
}

// Known is a card that an earlier frame of video showed, and that has not changed.
type Known struct {
	Corners     geom.Quad
	Prob        deck.Prob
	EditionVote float64 // as Detection.EditionVote gave it when the card was read
	Named       bool    // by a player, and so in play
}

func (k *Known) detection() *Detection {
	return &Detection{Footprint: At(k.Corners), Reading: classify.Reading{Card: 1, Prob: k.Prob}, Known: k, Located: 1}
}

// InView is the probability that every symbol shows. Hidden grows with the
// share of a symbol's place that is covered, and a small share hides none.
func (d *Detection) InView() float64 { return 1 - d.Hidden*d.Hidden }

// Whole is the probability of a card of which every symbol shows.
func (d *Detection) Whole() float64 { return d.Card * d.InView() }

// Confidence is the probability of a whole card with the likeliest face.
func (d *Detection) Confidence() float64 { return d.Whole() * d.Probability(d.Face()) }

// Found reports whether the search accepts that the place holds a whole card, whatever its face.
func (d *Detection) Found() bool { return d.Whole() >= deck.Accepted }

// Identified reports whether it accepts the face too, or the caller vouches for it.
func (d *Detection) Identified() bool { return d.Known != nil || d.Confidence() >= deck.Accepted }
