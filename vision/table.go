package vision

import (
	"slices"

	"github.com/setcv/setcv/internal/read/reconcile"
	"github.com/setcv/setcv/solver"
)

// Point is a place in the upright, full-size picture, in pixels from its top left corner.
type Point struct{ X, Y float64 }

// Quad is a card's corners. They go clockwise, and the side from the first to
// the second is a long one. Those of a card that is cut off lie outside the picture.
type Quad [4]Point

// CertainConfidence is the Confidence from which a table has no doubtful card and no unreadable place.
const CertainConfidence = reconcile.Certain

// Table is what a picture shows. It holds plain values only.
type Table struct {
	Width, Height int // of the upright picture
	// Edition says what to call the shapes.
	Edition solver.Edition
	// Cards and Unreadable share one numbering, from 1, in reading order.
	Cards      []Card
	Unreadable []Unreadable
	// Aside holds what is out of play. It makes no sets and raises no doubt. Its ids come after those above.
	Aside []Aside
	// Doubts are about the picture as a whole: any card may be wrong or missing.
	Doubts []Reason
	// Confidence is the probability that the cards in play are just those in Cards, with those faces, as the picture
	// was read. If it is below CertainConfidence, the least likely parts of the table are put in doubt.
	// It takes no account of Doubts, and takes the known cards of RereadImage as the caller gives them.
	Confidence float64
}

// Card is a card that was read, and its place.
type Card struct {
	ID      int
	Face    solver.Card
	Corners Quad
	// Confidence is the probability that this is a card and that Face is right.
	Confidence float64
	// Prob holds the probability of each value of each solver.Feature.
	Prob [4][3]float64
	// EditionVote is up to 1 if the card looks European, and down to -1 if it looks standard.
	// A table's Edition is European if its cards' votes add up to more than 0.
	EditionVote float64
	// Doubt says why Face may be wrong. It is empty for a sure card.
	Doubt Reason
	// Alternatives are the other faces that a doubtful card may have, likeliest
	// first. A doubtful card has at least one, and a sure card has none.
	Alternatives []solver.Card
	// MayBeAside is true if the card may be out of play. It then has a Doubt too.
	MayBeAside bool
	// Named is true if a player said what the card is, which no doubt about the picture can touch.
	Named bool
}

// Doubtful reports whether the card may be misread.
func (c Card) Doubtful() bool { return c.Doubt != "" }

// Unreadable is a place that may hold any card, or none.
type Unreadable struct {
	ID      int
	Corners Quad
	Reason  Reason
}

// Aside is a card that shows but is out of play, such as the top of a won pile.
type Aside struct {
	ID      int
	Corners Quad
	Reason  Reason
	// Card is how it would read in play, or nil if its face cannot be read.
	Card *Card
}

// Certain reports whether the table has cards, and none is missing, misread or invented.
func (t Table) Certain() bool {
	return len(t.Cards) > 0 && len(t.Unreadable) == 0 && len(t.Doubts) == 0 &&
		!slices.ContainsFunc(t.Cards, Card.Doubtful)
}

// Sets returns the ids of every set among the cards as read, in the order of solver.Sets.
func (t Table) Sets() [][3]int {
	faces := make([]solver.Card, len(t.Cards))
	for i, card := range t.Cards {
		faces[i] = card.Face
	}
	sets := solver.Sets(faces)
	for i, set := range sets {
		sets[i] = [3]int{t.Cards[set[0]].ID, t.Cards[set[1]].ID, t.Cards[set[2]].ID}
	}
	return sets
}
