// Package locate is the cheap first look: a small model that says whether a
// card lies near a guess, and where its corners really are.
package locate

import (
	_ "embed" // the model

	"github.com/setcv/setcv/internal/cnn"
	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/read/straighten"
)

//go:embed locator.onnx
var model []byte

const (
	// Unit is the millimetres in which the model gives each corner's move.
	Unit = 20

	mostLooks = 5   // each costs a crop
	settled   = 4.0 // millimetres; a look that moves no corner further is the last
	// A guess is dropped below these probabilities. The first look gets more slack, since it sees the card askew.
	hopelessAtFirst, hopeless = 0.08, 0.25
)

// Locator may be used from several goroutines.
type Locator struct{ network *cnn.Network }

// New loads the model.
func New() (*Locator, error) {
	n, err := cnn.Load(model, straighten.Wide.Input())
	return &Locator{n}, err
}

// Close frees the model.
func (l *Locator) Close() { l.network.Close() }

// Look returns better corners than the guess, and the probability that there is a card.
func (l *Locator) Look(p *straighten.Pyramid, guess geom.Quad) (corners geom.Quad, card, moved float64) {
	out := l.network.Run(p.Straighten(guess, straighten.Wide))
	for i, corner := range straighten.Card {
		step := geom.Pt(out[1+2*i], out[2+2*i]).Mul(Unit)
		corners[i], moved = corner.Add(step), max(moved, step.Len())
	}
	corners = straighten.Frame(guess).Quad(corners)
	if !corners.Convex() {
		return guess, 0, 0
	}
	return corners, cnn.Sigmoid(out[0]), moved
}

// Settle looks until the corners stay put. It gives up, with a probability of 0,
// on a guess that is no card, or whose centre comes to lie where taken says so.
func (l *Locator) Settle(p *straighten.Pyramid, guess geom.Quad, taken func(geom.Point) bool) (corners geom.Quad, card float64) {
	corners, floor := guess, hopelessAtFirst
	for range mostLooks {
		var moved float64
		if corners, card, moved = l.Look(p, corners); card < floor || taken(corners.Centre()) {
			return corners, 0
		}
		if moved < settled {
			break
		}
		floor = hopeless
	}
	return corners, card
}
