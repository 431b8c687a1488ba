package render

import (
	"math"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/solver"
)

// Shuffled returns the deck in a seeded order.
func Shuffled(seed uint64) []solver.Card { return shuffled(newDice(seed)) }

func shuffled(d dice) []solver.Card {
	deck := solver.Deck()
	d.Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })
	return deck
}

// Table returns an easy scene: the cards in reading order, in rows on dark wood, seen from above in good light.
func Table(seed uint64, faces []solver.Card, width, height int) Scene {
	d := newDice(seed)
	s := Scene{
		Width: width, Height: height, Seed: seed,
		Surface: Wood(seed), Deck: StandardDeck(), View: View{Distance: 1.2}, Camera: GoodCamera(),
	}
	pitch := geom.Pt(104, 72)
	columns := max(1, int(math.Round(math.Sqrt(float64(len(faces)*width)/float64(height)*pitch.Y/pitch.X))))
	rows := (len(faces) + columns - 1) / columns
	for i, face := range faces {
		s.Cards = append(s.Cards, Placed{Face: face, At: cell(i, columns, rows, pitch).Add(d.step(1.2)), Angle: d.about(0.025)})
	}
	s.Fit(0.07)
	return s
}

// cell returns the middle of the ith cell of a grid round the origin.
func cell(i, columns, rows int, pitch geom.Point) geom.Point {
	return geom.Pt((float64(i%columns)-float64(columns-1)/2)*pitch.X, (float64(i/columns)-float64(rows-1)/2)*pitch.Y)
}
