// Package overlay draws a table's cards and sets over its picture. It is pure
// Go, and safe to use from several goroutines.
package overlay

import (
	"slices"

	"github.com/setcv/setcv/solver"
)

// Scene is what to draw. Its caller may change it before drawing it.
type Scene struct {
	// Width and Height are those of the picture that the corners refer to. The
	// scene is scaled to whatever size it is drawn at.
	Width, Height int
	Edition       solver.Edition
	Cards         []Card
	Sets          []Set
	Title         string
	Notes         []Note
}

// Card is a place on the table.
type Card struct {
	solver.Reading
	// Corners go round the card. A card with none appears only in the legend.
	Corners Quad
}

// Set is a group of cards that share an outline: a set, a hint at one, or a call.
type Set struct {
	Letter   string // or one of Tick, Cross and Query
	Slot     int    // chooses the color and pattern; there are Slots of them
	IDs      []int
	Doubtful bool
}

// Note is a line of the legend.
type Note struct {
	Mark string // Tick, Cross or Query
	Text string
}

// The marks, which stand in for a set's letter or begin a note.
const (
	Tick  = "✓"
	Cross = "✗"
	Query = "?"
)

// Mark returns the mark of an outcome.
func Mark(o solver.Outcome) string {
	return map[solver.Outcome]string{solver.CannotTell: Query, solver.Stands: Tick, solver.Fails: Cross}[o]
}

// NewScene returns the scene that shows a hint at a table, and its warnings.
// Its cards have yet to be given their corners by Place.
func NewScene(width, height int, table solver.Table, hint solver.Hint, warnings []string) Scene {
	s := Scene{Width: width, Height: height, Edition: table.Edition, Title: hint.Text}
	for _, r := range table.Readings {
		s.Cards = append(s.Cards, Card{Reading: r})
	}
	for _, set := range hint.Sets {
		s.Sets = append(s.Sets, Set{Letter: set.Letter, Slot: placeOf(set.Letter), IDs: set.IDs[:], Doubtful: set.Doubtful})
	}
	if len(hint.Cards) > 0 {
		doubtful := slices.ContainsFunc(hint.Cards, func(id int) bool { return !s.card(id).Sure() })
		s.Sets = append(s.Sets, Set{Letter: "!", IDs: hint.Cards, Doubtful: doubtful})
	}
	for _, warning := range warnings {
		s.Notes = append(s.Notes, Note{Query, warning})
	}
	return s
}

// Place gives a card of the scene its corners.
func Place[P ~struct{ X, Y float64 }](s *Scene, id int, corners [4]P) {
	card := s.card(id)
	for i, p := range corners {
		card.Corners[i] = Point(p)
	}
}

// card returns the card that has an id, or an unreadable one with no place.
func (s Scene) card(id int) *Card {
	for i := range s.Cards {
		if s.Cards[i].ID == id {
			return &s.Cards[i]
		}
	}
	return &Card{Reading: solver.Reading{ID: id}}
}

// placeOf is the inverse of solver.Letter, so that a set has one color whether
// it is drawn alone or with the rest.
func placeOf(letter string) int {
	place := 0
	for _, r := range letter {
		place = place*26 + int(r-'A') + 1
	}
	return place - 1
}
