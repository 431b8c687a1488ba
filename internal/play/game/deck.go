package game

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/setcv/setcv/solver"
)

// Deck says which cards a game is played with.
type Deck uint8

// The decks.
const (
	Standard Deck = iota // all 81 cards, twelve on the table
	Junior               // the 27 solid cards, nine on the table
)

func (d Deck) String() string { return [...]string{"standard", "junior"}[d%2] }

// ParseDeck returns the deck whose String is name.
func ParseDeck(name string) (Deck, error) {
	for d := range Junior + 1 {
		if strings.EqualFold(name, d.String()) {
			return d, nil
		}
	}
	return 0, fmt.Errorf("%.40q is neither %v nor %v", name, Standard, Junior)
}

// Has reports whether a card is one of the deck's.
func (d Deck) Has(card solver.Card) bool { return d != Junior || card.Shading == solver.Solid }

// Cards returns the deck's cards, in the order of their Index.
func (d Deck) Cards() []solver.Card {
	return slices.DeleteFunc(solver.Deck(), func(card solver.Card) bool { return !d.Has(card) })
}

// Size returns the number of cards.
func (d Deck) Size() int { return [...]int{solver.DeckSize, solver.DeckSize / 3}[d%2] }

// TableSize returns the number of cards that are dealt, and to which the table is refilled.
func (d Deck) TableSize() int { return [...]int{solver.FullTable, 9}[d%2] }

// Differences counts the features in which two cards differ. Those are the ones that keep a, a and b from being a set.
func Differences(a, b solver.Card) int { return len(solver.Failures(a, a, b)) }

// Shared counts the faces that two takes have in common.
func Shared(a, b [3]solver.Card) int { return len(a) - len(without(a[:], b[:])) }

// These are wrapped by the errors of cards that the deck cannot hold.
var (
	ErrCardTwice = errors.New("a deck has each card once")
	ErrNotInDeck = errors.New("is not in the deck")
)
