// Package solver is the algebra of SET. A card is a vector of four values
// mod 3, and three cards are a set when their vectors add up to zero.
//
// The package is pure Go and knows nothing of pictures.
package solver

import (
	"fmt"
	"strconv"
)

// Count is how many symbols a card shows.
type Count uint8

// The counts. Like every feature they run from 0 to 2; Number gives 1 to 3.
const (
	One Count = iota
	Two
	Three
)

// Color is the ink of a card's symbols.
type Color uint8

// The colors.
const (
	Red Color = iota
	Green
	Purple
)

// Shading is how a card's symbols are filled.
type Shading uint8

// The shadings.
const (
	Solid Shading = iota
	Striped
	Open
)

// Shape is the outline of a card's symbols.
type Shape uint8

// The shapes. The European edition's rectangle is Diamond.
const (
	Oval Shape = iota
	Diamond
	Squiggle
)

// Feature is one of the four ways in which cards differ.
type Feature int

// The features, in the order in which a card is named.
const (
	FeatureCount Feature = iota
	FeatureColor
	FeatureShading
	FeatureShape
)

// DeckSize is the number of different cards.
const DeckSize = 81

// FullTable is the number of cards that are dealt in the standard game, and to which the table is refilled.
const FullTable = 12

// Card is one of the 81 cards. The zero value is "1 red solid oval".
type Card struct {
	Count   Count
	Color   Color
	Shading Shading
	Shape   Shape
}

// Vector is a card's four values, each 0, 1 or 2, indexed by Feature.
type Vector [4]uint8

// Vector returns the card's values.
func (c Card) Vector() Vector {
	return Vector{uint8(c.Count) % 3, uint8(c.Color) % 3, uint8(c.Shading) % 3, uint8(c.Shape) % 3}
}

// Card returns the card that has these values, taken mod 3.
func (v Vector) Card() Card {
	return Card{Count(v[0] % 3), Color(v[1] % 3), Shading(v[2] % 3), Shape(v[3] % 3)}
}

// Index returns the card's place in Deck.
func (c Card) Index() int {
	v := c.Vector()
	return int(v[0]*27 + v[1]*9 + v[2]*3 + v[3])
}

// Deck returns all cards, in the order of their Index.
func Deck() []Card {
	deck := make([]Card, DeckSize)
	for i := range uint8(DeckSize) {
		deck[i] = Vector{i / 27, i / 9, i / 3, i}.Card()
	}
	return deck
}

// Number returns 1, 2 or 3.
func (c Count) Number() int { return int(c%3) + 1 }

func (c Count) String() string   { return strconv.Itoa(c.Number()) }
func (c Color) String() string   { return [...]string{"red", "green", "purple"}[c%3] }
func (s Shading) String() string { return [...]string{"solid", "striped", "open"}[s%3] }
func (s Shape) String() string   { return [...]string{"oval", "diamond", "squiggle"}[s%3] }
func (f Feature) String() string { return [...]string{"count", "color", "shading", "shape"}[f&3] }

// String names the card as players do: "2 green striped ovals".
func (c Card) String() string { return Standard.Name(c) }

// Edition is a printing of the game. It changes the name of a shape, and
// nothing in the rules.
type Edition uint8

// The editions.
const (
	Standard Edition = iota
	European         // has a rectangle for the diamond
)

// ShapeName returns what the edition calls a shape.
func (e Edition) ShapeName(s Shape) string {
	if e == European && s == Diamond {
		return "rectangle"
	}
	return s.String()
}

// Name returns what the edition calls a card: "2 green striped rectangles".
func (e Edition) Name(c Card) string {
	name := fmt.Sprint(c.Count, c.Color, c.Shading) + " " + e.ShapeName(c.Shape)
	if c.Count != One {
		name += "s"
	}
	return name
}
