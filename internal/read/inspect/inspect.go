// Package inspect is the last look: a small model that sees a place with its
// surroundings. It says what lies where no card was read, and what lies under a card that was.
package inspect

import (
	_ "embed" // the model
	"slices"

	"github.com/setcv/setcv/internal/cnn"
	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/read/straighten"
)

//go:embed inspector.onnx
var model []byte

// What a place may show.
const (
	Table  = iota // or things too small to hide a card
	Card          // some of the face of one
	Hand          // or an arm, large enough to hide one
	Object        // as large, such as a phone or a sheet of paper
	Glare         // strong enough to hide one
	Back          // of a card
	sights
)

// What a card may lie on.
const (
	OnTable = iota
	OnPile
	OnCard // another that sticks out, and that has not been read
	supports
)

// Unit is the millimetres in which the model says where the card beneath lies.
const Unit = 40

// Report is what the model says of a place.
type Report struct {
	Shows  [sights]float64   // probabilities
	LiesOn [supports]float64 // probabilities, given that the place is a card's
	// Beneath is where the other card is, given that it lies on one.
	Beneath geom.Quad
}

// Inspector may be used from several goroutines.
type Inspector struct{ network *cnn.Network }

// New loads the model.
func New() (*Inspector, error) {
	n, err := cnn.Load(model, straighten.Around.Input())
	return &Inspector{n}, err
}

// Close frees the model.
func (i *Inspector) Close() { i.network.Close() }

// needsNoSecondLook is the probability of a report's likeliest answers from which another look would only cost time.
const needsNoSecondLook = 0.97

// Look reports on a place. Its arguments are those of Crop. Unless the first look
// is plain, it averages that with one at the crop upside down, which errs in other ways.
func (i *Inspector) Look(p *straighten.Pyramid, place, card geom.Quad, read []geom.Quad) Report {
	crop := Crop(p, place, card, read)
	out := i.network.Run(crop)
	r := reportOf(out, place)
	wrongSupport := r.Shows[Card] * (1 - slices.Max(r.LiesOn[:])) // which matters only for a card
	if slices.Max(r.Shows[:])*(1-wrongSupport) >= needsNoSecondLook {
		return r
	}
	for k, v := range i.network.Run(upsideDown(crop)) {
		if isStep := k >= sights+supports; isStep {
			v = -v
		}
		out[k] = (out[k] + v) / 2
	}
	return reportOf(out, place)
}

func reportOf(out []float64, place geom.Quad) (r Report) {
	cnn.Softmax(r.Shows[:], out)
	cnn.Softmax(r.LiesOn[:], out[sights:])
	step := geom.Pt(out[sights+supports], out[sights+supports+1]).Mul(Unit)
	r.Beneath = straighten.Frame(place).Compose(geom.Shift(step)).Quad(straighten.Card)
	return r
}

func upsideDown(crop straighten.Crop) straighten.Crop {
	turned := make(straighten.Crop, len(crop))
	for i := 0; i < len(crop); i += 3 {
		copy(turned[len(crop)-3-i:], crop[i:i+3])
	}
	return turned
}
