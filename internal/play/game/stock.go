package game

import (
	"fmt"
	"slices"

	"github.com/setcv/setcv/solver"
)

// outOfDeck marks the faces that have been dealt. It also counts the twins: cards that
// were read as a face that had already left for good. One of the two was misread, but
// both have left the deck, which would never run out if only one were counted.
func (r *replay) outOfDeck() (out [solver.DeckSize]bool, twins int) {
	for _, card := range r.Table {
		out[card.Index()] = true
	}
	removed := r.removed
	// If a take is corrected to a card that was removed beside it, then the card that the take had before was removed instead.
	var displaced []solver.Card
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
		if again < len(take.Cards) && take.Outcome != Held { // if all three come again, they were shuffled back in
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

// undealt returns the number of cards in the deck, or 0 if that is unknown.
func (r *replay) undealt() int {
	if !r.DeckKnown {
		return 0
	}
	out, twins := r.outOfDeck()
	cards := r.Deck.Size() - twins
	for _, isOut := range out {
		if isOut {
			cards--
		}
	}
	return max(0, cards)
}

// isShort reports whether the table has fewer cards than a deal.
func (r *replay) isShort() bool { return len(r.Table) < r.Deck.TableSize() }

// isRefilled reports whether the table has all the cards that the dealer can give it.
func (r *replay) isRefilled() bool { return !r.isShort() || r.DeckKnown && r.undealt() == 0 }

// deckIsOut reports whether the deck is empty. An unknown deck shows that by a table left short.
func (r *replay) deckIsOut() bool { return r.undealt() == 0 && (r.DeckKnown || r.isShort()) }

// Unseen returns the cards of the deck that have not been dealt since the game was first watched.
func (l *Ledger) Unseen() []solver.Card {
	out, _ := l.replay().outOfDeck()
	return slices.DeleteFunc(l.start.Deck.Cards(), func(card solver.Card) bool { return out[card.Index()] })
}

// LastCard names the one card that is left in the deck. Its Pairs are indices into the table.
// Of a game that was joined midway, it assumes that only sets had left the table.
func (l *Ledger) LastCard() (solver.Last, error) {
	r := l.replay()
	if deck := r.undealt(); r.DeckKnown && deck != 1 {
		return solver.Last{}, fmt.Errorf("the last card can be named when it is the only one in the deck, which has %d", deck)
	}
	var won []solver.Card
	for _, take := range r.played {
		if take.Outcome == Won {
			won = append(won, take.Cards[:]...)
		}
	}
	discards := without(l.start.Deck.Cards(), slices.Concat(l.Unseen(), won, r.Table))
	last, err := solver.LastCard(slices.Concat(r.Table, discards))
	if err != nil {
		return solver.Last{}, err
	}
	if slices.Contains(won, last.Card) || !l.start.Deck.Has(last.Card) {
		return solver.Last{}, solver.ErrNoLastCard
	}
	last.Pairs = slices.DeleteFunc(last.Pairs, func(pair [2]int) bool { return pair[1] >= len(r.Table) })
	return last, nil
}
