package classify

import (
	"github.com/setcv/setcv/internal/cnn"
	"github.com/setcv/setcv/solver"
)

// Reading is what a picture shows. Every number is a probability.
type Reading struct {
	Card     float64 // that it is the face of a card, properly framed
	Hidden   float64 // that so much is covered or cut off that a symbol could be missing
	Glare    float64 // that a reflection lies on the symbols
	European float64 // that it is of the European edition
	// Prob holds each value of each solver.Feature, given that it is a card.
	Prob [4][3]float64
}

// Face returns the likeliest card.
func (r Reading) Face() solver.Card {
	var v solver.Vector
	for f := range r.Prob {
		for value := uint8(1); value < 3; value++ {
			if r.Prob[f][value] > r.Prob[f][v[f]] {
				v[f] = value
			}
		}
	}
	return v.Card()
}

// Probability returns that of a face, given that it is a card.
func (r Reading) Probability(face solver.Card) float64 {
	p := 1.0
	for f, value := range face.Vector() {
		p *= r.Prob[f][value]
	}
	return p
}

// decode turns the model's log odds into probabilities.
func decode(out []float64) Reading {
	r := Reading{
		Card: cnn.Sigmoid(out[0]), Hidden: cnn.Sigmoid(out[1]),
		Glare: cnn.Sigmoid(out[2]), European: cnn.Sigmoid(out[3]),
	}
	for f := range r.Prob {
		cnn.Softmax(r.Prob[f][:], out[4+3*f:])
	}
	return r
}
