package solver

import (
	"errors"
	"fmt"
	"slices"
)

// Last is the card that stayed face down.
type Last struct {
	Card Card
	// Pairs holds each two cards that make a set with it, as indices into the cards that determined it.
	Pairs [][2]int
}

// Text names the card and says whether it makes a set, but not with which cards.
func (l Last) Text(edition Edition) string {
	if len(l.Pairs) == 0 {
		return "the last card is " + edition.Name(l.Card) + ", and makes no set"
	}
	return "the last card is " + edition.Name(l.Card) + ", and makes a set"
}

// ErrNoLastCard means that the cards that are left cannot be the end of a game.
var ErrNoLastCard = errors.New("no last card fits: a card is misread or missing, or three that were taken were no set")

// LastCard returns the one card that is face down, given all the others that
// were not taken as sets. A whole deck adds up to zero and so does each set, so
// the last card is the one that brings the rest to zero.
func LastCard(rest []Card) (Last, error) {
	if len(rest)%3 != 2 {
		return Last{}, fmt.Errorf("with one card face down, 2, 5, 8, 11 or so are left, not %d", len(rest))
	}
	var missing Vector
	for i, card := range rest {
		if slices.Index(rest, card) < i {
			return Last{}, fmt.Errorf("%q is there twice, and a deck has each card once", card)
		}
		for feature, value := range card.Vector() {
			missing[feature] = (missing[feature] + 3 - value) % 3
		}
	}
	last := Last{Card: missing.Card()}
	if slices.Contains(rest, last.Card) {
		return Last{}, ErrNoLastCard
	}
	for i, card := range rest {
		if j := slices.Index(rest, Third(card, last.Card)); j > i {
			last.Pairs = append(last.Pairs, [2]int{i, j})
		}
	}
	return last, nil
}
