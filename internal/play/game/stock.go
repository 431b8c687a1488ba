package game

import (
	"fmt"
	"slices"

	"github.com/setcv/setcv/solver"
)

// outOfDeck returns the cards that have been dealt. Twins are further cards that
// were given the name of one that had left for good. One of each pair is
// misnamed, yet both have left the deck, which would otherwise never run out.
func (r *replay) outOfDeck() (out [solver.DeckSize]bool, twins int) {
	for _, card := range r.table {
		out[card.Index()] = true
	}
	removed := r.removed
	var displaced []solver.Card // from a take, by a correction to another card that had left as well
	for _, take := range slices.Backward(r.played) {
		if take.Outcome == Returned {
			continue
		}
		former := without(slices.Clone(take.onTableAs[:]), take.Cards[:])
		for i, face := range without(slices.Clone(take.Cards[:]), take.onTableAs[:]) {
			if removed[face.Index()] > 0 {
				removed[face.Index()]--
				displaced = append(displaced, former[i])
			}
		}
		again := 0
		for _, card := range take.Cards {
			if out[card.Index()] {
				again++
			}
			out[card.Index()] = true
		}
		if again < len(take.Cards) && take.Outcome != Held { // all three were shuffled back in
			twins += again
		}
	}
	for i, times := range removed {
		if times > 0 && !out[i] {
			out[i], times = true, times-1
		}
		twins += times
	}
	for _, face := range displaced {
		out[face.Index()] = true
	}
	return out, twins
}

// undealt returns the number of cards in the deck, if that is known.
func (r *replay) undealt() (cards int, known bool) {
	if r.midway {
		return 0, false
	}
	out, twins := r.outOfDeck()
	cards = r.start.Deck.Size() - twins
	for _, isOut := range out {
		if isOut {
			cards--
		}
	}
	return max(0, cards), true
}

// due returns how many cards the table lacks and the deck can give.
func (r *replay) due() int {
	due := max(0, r.start.Deck.TableSize()-len(r.table))
	if deck, known := r.undealt(); known {
		return min(due, deck)
	}
	return due
}

// deckIsOut reports whether the deck is empty. An unknown deck shows that by a table left short.
func (r *replay) deckIsOut() bool {
	if deck, known := r.undealt(); known {
		return deck == 0
	}
	return len(r.table) < r.start.Deck.TableSize()
}

// Unseen returns the cards of the deck that have not been dealt since the game was first watched.
func (l *Ledger) Unseen() []solver.Card {
	out, _ := l.replay().outOfDeck()
	return slices.DeleteFunc(l.start.Deck.Cards(), func(card solver.Card) bool { return out[card.Index()] })
}

// LastCard names the one card that is left in the deck. Its Pairs are indices into the table.
// Of a game that was joined midway, it assumes that only sets had left the table.
func (l *Ledger) LastCard() (solver.Last, error) {
	r := l.replay()
	if deck, known := r.undealt(); known && deck != 1 {
		return solver.Last{}, fmt.Errorf("the last card can be named when it is the only one in the deck, which has %d", deck)
	}
	var won []solver.Card
	for _, take := range r.played {
		if take.Outcome == Won {
			won = append(won, take.Cards[:]...)
		}
	}
	discards := without(l.start.Deck.Cards(), slices.Concat(l.Unseen(), won, r.table))
	last, err := solver.LastCard(slices.Concat(r.table, discards))
	if err != nil {
		return solver.Last{}, err
	}
	if slices.Contains(won, last.Card) || !l.start.Deck.Has(last.Card) {
		return solver.Last{}, solver.ErrNoLastCard
	}
	last.Pairs = slices.DeleteFunc(last.Pairs, func(pair [2]int) bool { return pair[1] >= len(r.table) })
	return last, nil
}
