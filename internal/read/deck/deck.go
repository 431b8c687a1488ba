// Package deck is what follows for readings from a deck having each card once.
package deck

import (
	"cmp"
	"slices"

	"github.com/setcv/setcv/solver"
)

// Prob holds the probability of each value of each solver.Feature.
type Prob = [4][3]float64

// Certainly returns the odds of a face that is beyond doubt.
func Certainly(face solver.Card) (odds Prob) {
	for feature, value := range face.Vector() {
		odds[feature][value] = 1
	}
	return odds
}

// Among returns the odds of a card that has the first of some faces, or less likely one of the others.
func Among(faces []solver.Card) (odds Prob) {
	for feature, value := range faces[0].Vector() {
		const doubted = 0.2
		odds[feature] = [3]float64{blunder, blunder, blunder}
		for _, other := range faces[1:min(2, len(faces))] {
			odds[feature][other.Vector()[feature]] = doubted
		}
		odds[feature][value] = 0
		odds[feature][value] = 1 - odds[feature][0] - odds[feature][1] - odds[feature][2]
	}
	return odds
}

// Neighbours returns the eight faces that differ from one in a single feature, likeliest first.
func Neighbours(face solver.Card, odds Prob) []solver.Card {
	var faces []solver.Card
	var chance [solver.DeckSize]float64
	for feature := range odds {
		for step := uint8(1); step < 3; step++ {
			v := face.Vector()
			v[feature] = (v[feature] + step) % 3
			faces, chance[v.Card().Index()] = append(faces, v.Card()), odds[feature][v[feature]]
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
