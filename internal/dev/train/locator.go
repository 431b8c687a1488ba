package main

import (
	"math"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/read/locate"
	"github.com/setcv/setcv/internal/read/straighten"
)

// A guess within reach leads to its card. One that is not even near any is no card, and those between are left out.
var (
	reach = tolerance{shift: 0.85, turn: 0.85, zoom: 2}
	near  = tolerance{shift: 1, turn: 1.1, zoom: 2.5}
)

// locatorSamples are labelled: is a card near, and the move of each corner in x and y.
func (s shot) locatorSamples() []sample {
	var samples []sample
	add := func(guesses []geom.Quad, cards, others int) {
		for _, guess := range guesses {
			if !guess.Convex() {
				continue
			}
			if card, corners := s.match(guess, reach); card != nil && card.Visible >= leastVisible && cards > 0 {
				out := sample{input: s.pyramid.Straighten(guess, straighten.Wide), labels: [9]float32{1}}
				for i, corner := range corners {
					move := corner.Sub(straighten.Card[i]).Mul(1.0 / locate.Unit)
					out.labels[1+2*i], out.labels[2+2*i] = float32(move.X), float32(move.Y)
				}
				samples, cards = append(samples, out), cards-1
			} else if card, _ := s.match(guess, near); card == nil && others > 0 {
				samples, others = append(samples, s.notCard(guess, straighten.Wide)), others-1
			}
		}
	}
	var rough []geom.Quad
	for _, card := range s.truth {
		for range 2 {
			rough = append(rough, s.jittered(card.Corners, 0.025*math.Pow(11, s.Float64())))
		}
	}
	add(rough, len(rough), 1)
	add(s.guesses(), len(s.truth)*3/2, max(8, 20-4*len(s.truth)))
	add(s.gaps(10), 3, 5)
	return samples
}
