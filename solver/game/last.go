package game

import (
	"errors"
	"fmt"
	"slices"

	"github.com/setcv/setcv/solver"
)

// Last is the card that stayed face down.
type Last struct {
	Card solver.Card
	// Pairs holds each two cards that make a set with it, as indices into the cards that determined it.
	Pairs [][2]int
}

// Text names the card and says whether it makes a set, but not with which cards.
func (l Last) Text(edition solver.Edition) string {
	if len(l.Pairs) == 0 {
		return "the last card is " + edition.Name(l.Card) + ", and makes no set"
	}
	return "the last card is " + edition.Name(l.Card) + ", and makes a set"
}

var errNoLastCard = errors.New("no last card fits: a card is misread or missing, or three that were taken were no set")

// LastCard returns the one card that is face down, given all the others that
// were not taken as sets. A whole deck adds up to zero and so does each set, so
// the last card is the one that brings the rest to zero.
func LastCard(rest []solver.Card) (Last, error) {
	if len(rest)%3 != 2 {
		return Last{}, fmt.Errorf("with one card face down, 2, 5, 8, 11 or so are left, not %d", len(rest))
	}
	var missing solver.Vector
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
		return Last{}, errNoLastCard
	}
	for i, card := range rest {
		if j := slices.Index(rest, solver.Third(card, last.Card)); j > i {
			last.Pairs = append(last.Pairs, [2]int{i, j})
		}
	}
	return last, nil
}

// LastCard names the one card that is left in the deck. Its Pairs are indices into Table.
// Of a game that was joined midway, it assumes that only sets had left the table.
func (g *Game) LastCard() (Last, error) {
	if deck, known := g.Deck(); known && deck != 1 {
		return Last{}, fmt.Errorf("the last card can be named when it is the only one in the deck, which has %d", deck)
	}
	var won []solver.Card
	for _, take := range g.takes {
		if take.Outcome == Won {
			won = append(won, take.Cards[:]...)
		}
	}
	rest := g.Table()
	out, _ := g.outOfDeck()
	for _, card := range solver.Deck() {
		if out[card.Index()] && !slices.Contains(won, card) && !slices.Contains(g.table, card) {
			rest = append(rest, card)
		}
	}
	last, err := LastCard(rest)
	if err != nil {
		return Last{}, err
	}
	if slices.Contains(won, last.Card) || !g.deck.Has(last.Card) {
		return Last{}, errNoLastCard
	}
	last.Pairs = slices.DeleteFunc(last.Pairs, func(pair [2]int) bool { return pair[1] >= len(g.table) })
	return last, nil
}
