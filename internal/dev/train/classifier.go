package main

import (
	"github.com/setcv/setcv/internal/dev/render"
	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/read/locate"
	"github.com/setcv/setcv/internal/read/straighten"
)

// A crop that is aligned shows its card. One that is not even askew of any is no card.
var (
	aligned = tolerance{shift: 0.22, turn: 0.22, zoom: 1.22}
	askew   = tolerance{shift: 0.36, turn: 0.4, zoom: 1.36}
)

const (
	// A card counts as hidden, by degrees, as the hidden share of a symbol's place goes between these.
	hiddenFrom, hiddenTo = 0.25, 0.6
	// Likewise for the share of contrast that glare takes.
	glareFrom, glareTo = 0.2, 0.5
	// leastInk is the share of its symbols that must show for a card's features to be asked.
	leastInk = 0.2
	// decoysTried is how many of the finder's false guesses a scene offers to the locator.
	decoysTried = 16
)

// classifierSamples are labelled: is it a card, hidden, under glare, European; and the four features.
func (s shot) classifierSamples(locator *locate.Locator) []sample {
	var samples []sample
	settle := func(guess geom.Quad) (geom.Quad, bool) {
		corners, card := locator.Settle(s.pyramid, guess, func(geom.Point) bool { return false })
		return corners, card > 0
	}
	addCard := func(guess geom.Quad) {
		if card, _ := s.match(guess, aligned); card != nil && card.Visible >= leastVisible {
			samples = append(samples, s.card(guess, *card))
		}
	}
	addOther := func(guess geom.Quad) {
		if card, _ := s.match(guess, askew); card == nil && guess.Convex() {
			samples = append(samples, s.notCard(guess, straighten.Near))
		}
	}
	for _, card := range s.truth {
		corners, _ := settle(s.jittered(card.Corners, 0.05))
		addCard(corners)
		if s.Float64() < 0.15 || card.Hidden > hiddenFrom || card.Glare > glareFrom {
			addCard(s.jittered(card.Corners, 0.04))
		}
	}
	tried := 0
	for _, guess := range append(s.gaps(8), s.guesses()...) {
		if card, _ := s.match(guess, reach); card != nil || !guess.Convex() {
			continue
		}
		if corners, fooled := settle(guess); fooled {
			addOther(corners)
		} else if s.Float64() < 0.1 {
			addOther(guess)
		}
		if tried++; tried == decoysTried {
			break
		}
	}
	for _, thing := range s.scene.Clutter {
		if s.Float64() < 0.4 {
			addOther(s.jittered(s.scene.Projection().Compose(geom.Pose(thing.At, thing.Angle)).Quad(straighten.Card), 0.03))
		}
	}
	if len(s.truth) > 0 && s.Float64() < 0.8 { // a true card, framed wrongly
		addOther(s.jittered(s.truth[0].Corners.Rolled(s.IntN(5)/4), 0.25))
	}
	return samples
}

func (s shot) card(corners geom.Quad, card render.Truth) sample {
	ramp := func(v, from, to float64) float32 { return float32(max(0, min(1, (v-from)/(to-from)))) }
	out := sample{input: s.pyramid.Straighten(corners, straighten.Near), labels: [9]float32{
		1, ramp(card.Hidden, hiddenFrom, hiddenTo), ramp(card.Glare, glareFrom, glareTo), float32(s.scene.Deck.Edition),
	}}
	for f, value := range card.Face.Vector() {
		if out.labels[4+f] = float32(value); card.Ink < leastInk {
			out.labels[4+f] = unknown
		}
	}
	return out
}
