// Package overlay draws a table's cards and sets over its picture. It is pure
// Go, and safe to use from several goroutines.
package overlay

import (
	"maps"
	"slices"

	"github.com/setcv/setcv/internal/geom"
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
	// Unnumbered leaves the cards' ids off the picture, for a caller that draws its own.
	Unnumbered bool
}

// Card is a place on the table.
type Card struct {
	solver.Reading
	// Corners go round the card. A card with none appears only in the legend.
	Corners geom.Quad
	// Aside is true for a card that is out of play, which is drawn muted.
	Aside bool
}

// Set is a group of cards that share an outline: a set, a hint at one, or a call.
type Set struct {
	Letter   string // or one of Tick, Cross and Query
	Slot     int    // the number of its color in the palette, which repeats
	IDs      []int
	Doubtful bool
}

// isCall reports whether the set stands for a call, and so has a mark for its letter.
func (s Set) isCall() bool { return s.Letter == Tick || s.Letter == Cross || s.Letter == Query }

// Note is a line of the legend.
type Note struct {
	Mark string // one of the marks
	Text string
}

// The marks, which stand in for a set's letter or begin a note.
const (
	Tick  = "✓"
	Cross = "✗"
	Query = "?"
	dash  = "–" // begins a note that is no warning
)

// Mark returns the mark of an outcome.
func Mark(o solver.Outcome) string {
	return map[solver.Outcome]string{solver.CannotTell: Query, solver.Stands: Tick, solver.Fails: Cross}[o]
}

// Table stands for vision.Table, and Q for vision.Quad. They cannot be named here, since package vision imports this one.
type Table[Q any] interface {
	Readings() solver.Table
	Places() map[int]Q
	Warnings(ids ...int) []string
	Notes() []string
}

// NewScene returns the scene that shows a hint at a table, and its warnings.
// A set's letter chooses its color, so a set that keeps its letter keeps its color.
func NewScene[Q ~[4]P, P ~struct{ X, Y float64 }](table Table[Q], width, height int, hint solver.Hint) Scene {
	readings, places := table.Readings(), table.Places()
	s := Scene{Width: width, Height: height, Edition: readings.Edition, Title: hint.Text}
	for _, r := range readings.Readings {
		s.Cards = append(s.Cards, Card{Reading: r, Corners: geom.QuadOf([4]P(places[r.ID]))})
		delete(places, r.ID)
	}
	for _, id := range slices.Sorted(maps.Keys(places)) { // a card that has a place but no reading is out of play
		s.Cards = append(s.Cards, Card{Reading: solver.Reading{ID: id}, Corners: geom.QuadOf([4]P(places[id])), Aside: true})
	}
	for _, set := range hint.Sets {
		s.Sets = append(s.Sets, Set{Letter: set.Letter, Slot: letterIndex(set.Letter), IDs: set.IDs[:], Doubtful: set.Doubtful})
	}
	if len(hint.Cards) > 0 {
		doubtful := slices.ContainsFunc(hint.Cards, func(id int) bool { return !s.card(id).Sure() })
		s.Sets = append(s.Sets, Set{Letter: "!", IDs: hint.Cards, Doubtful: doubtful})
	}
	for _, warning := range table.Warnings() {
		s.Notes = append(s.Notes, Note{Query, warning})
	}
	for _, note := range table.Notes() {
		s.Notes = append(s.Notes, Note{dash, note})
	}
	return s
}

// doubtful reports whether the card is in play, and not sure.
func (c Card) doubtful() bool { return !c.Aside && !c.Sure() }

// card returns the card that has an id, or an unreadable one with no place.
func (s Scene) card(id int) Card {
	for i := range s.Cards {
		if s.Cards[i].ID == id {
			return s.Cards[i]
		}
	}
	return Card{Reading: solver.Reading{ID: id}}
}

// letterIndex is the inverse of solver.Letter, so that a set has one color whether
// it is drawn alone or with the rest.
func letterIndex(letter string) int {
	place := 0
	for _, r := range letter {
		place = place*26 + int(r-'A') + 1
	}
	return place - 1
}
