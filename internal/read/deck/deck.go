// Package deck is what follows for readings from a deck having each card once.
package deck

import (
	"cmp"
	"slices"

	"github.com/setcv/setcv/solver"
)

// Prob holds the probability of each value of each solver.Feature.
type Prob = [4][3]float64

// Certainly returns the probabilities of a face that is beyond doubt.
func Certainly(face solver.Card) (prob Prob) {
	for feature, value := range face.Vector() {
		prob[feature][value] = 1
	}
	return prob
}

// Among returns the probabilities of a card that has the first of some faces, or less likely one of the others.
func Among(faces []solver.Card) (prob Prob) {
	for feature, value := range faces[0].Vector() {
		const doubted = 0.2
		prob[feature] = [3]float64{blunder, blunder, blunder}
		for _, other := range faces[1:min(2, len(faces))] {
			prob[feature][other.Vector()[feature]] = doubted
		}
		prob[feature][value] = 0
		prob[feature][value] = 1 - prob[feature][0] - prob[feature][1] - prob[feature][2]
	}
	return prob
}

// Neighbours returns the eight faces that differ from one in a single feature, likeliest first.
func Neighbours(face solver.Card, prob Prob) []solver.Card {
	var faces []solver.Card
	var chance [solver.DeckSize]float64
	for feature := range prob {
		for step := uint8(1); step < 3; step++ {
			v := face.Vector()
			v[feature] = (v[feature] + step) % 3
			faces, chance[v.Card().Index()] = append(faces, v.Card()), prob[feature][v[feature]]
		}
	}
	slices.SortStableFunc(faces, func(a, b solver.Card) int { return cmp.Compare(chance[b.Index()], chance[a.Index()]) })
	return faces
}

// Tally counts how often each face was read. More than once is a misreading.
type Tally [solver.DeckSize]int

// Add counts one more reading of a face.
func (t *Tally) Add(face solver.Card) { t[face.Index()]++ }

// Of returns how often a face was read.
func (t *Tally) Of(face solver.Card) int { return t[face.Index()] }
