// Package game holds the rules and the score of a game of SET. It is told what
// the players did, and knows nothing of pictures or clocks.
package game

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/setcv/setcv/solver"
)

// MaxPlayers is the most that can play.
const MaxPlayers = 20

// Nobody stands where the index of a player is wanted and there is none.
const Nobody = -1

// Game is one game, from its first deal to its end. It is not safe for use by
// several goroutines at once.
type Game struct {
	players   []string
	deck      Deck
	table     []solver.Card
	removed   [solver.DeckSize]int // how many of each name left the table in no take, and have not come back
	takes     []Take
	calls     []Call // one for each take
	adjusted  []int  // by player: the points that come from no take
	extra     int    // threes that the table has been allowed beyond its size
	penalties int
	midway    bool
	ended     bool
}

// New starts a game with the Standard deck.
func New(players ...string) (*Game, error) { return Standard.New(players...) }

// New starts a game with the whole deck. With no players it only judges, and with
// one it is the solo game. Names must differ and must not be blank.
func (d Deck) New(players ...string) (*Game, error) {
	if len(players) > MaxPlayers {
		return nil, fmt.Errorf("%d players are too many: at most %d can play", len(players), MaxPlayers)
	}
	for i, name := range players {
		if strings.TrimSpace(name) == "" {
			return nil, errors.New("a player's name is blank")
		}
		if slices.Index(players, name) < i {
			return nil, fmt.Errorf("two players are named %q", name)
		}
	}
	return &Game{players: slices.Clone(players), deck: d, adjusted: make([]int, len(players))}, nil
}

// Players returns the names. A player is an index into them.
func (g *Game) Players() []string { return slices.Clone(g.players) }

// JoinMidway says that play began earlier, so that the deck is unknown and only End ends the game.
func (g *Game) JoinMidway() { g.midway = true }

// Table returns the cards on the table, in the order in which they were dealt.
func (g *Game) Table() []solver.Card { return slices.Clone(g.table) }

// Deck returns the number of cards not yet dealt, if that is known.
func (g *Game) Deck() (cards int, known bool) {
	if g.midway {
		return 0, false
	}
	out, twins := g.outOfDeck()
	cards = g.deck.Size() - twins
	for _, isOut := range out {
		if isOut {
			cards--
		}
	}
	return max(0, cards), true
}

// outOfDeck returns the cards that have been dealt. Twins are further cards that
// were given the name of one that had left for good. One of each pair is
// misnamed, yet both have left the deck, which would otherwise never run out.
func (g *Game) outOfDeck() (out [solver.DeckSize]bool, twins int) {
	for _, card := range g.table {
		out[card.Index()] = true
	}
	for _, take := range slices.Backward(g.takes) {
		if take.Outcome == Returned {
			continue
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
	for i, removed := range g.removed {
		if removed > 0 && !out[i] {
			out[i], removed = true, removed-1
		}
		twins += removed
	}
	return out, twins
}

// Due returns how many cards the dealer owes: the table is refilled only to its size.
func (g *Game) Due() int {
	due := max(0, g.deck.TableSize()-len(g.table))
	if deck, known := g.Deck(); known {
		return min(due, deck)
	}
	return due
}

// Deal lays cards on the table, from the deck or back from a take, and ignores
// any that lie there already. It reports whether three were added to a full
// table, as players do when they agree that there is no set.
func (g *Game) Deal(cards ...solver.Card) (added bool) {
	opening, back := len(g.table) == 0, 0
	for _, card := range cards {
		if !slices.Contains(g.table, card) {
			g.table = append(g.table, card)
			g.reclaim(card)
		}
	}
	for i := max(0, len(g.takes)-returnableTakes); i < len(g.takes); i++ {
		back += g.settle(&g.takes[i])
	}
	threes := g.extraThrees(len(g.table)-back) - g.extra
	g.extra = max(g.extra, g.extraThrees(len(g.table)))
	if opening || threes <= 0 {
		return false
	}
	if g.solo() {
		g.penalties += threes
	}
	return true
}

// Remove takes cards out of play without a call.
func (g *Game) Remove(cards ...solver.Card) {
	for _, card := range cards {
		if slices.Contains(g.table, card) {
			g.removed[card.Index()]++
		}
	}
	g.Undeal(cards...)
}

// reclaim says that a card is in play again, if it had been removed.
func (g *Game) reclaim(card solver.Card) { g.removed[card.Index()] = max(0, g.removed[card.Index()]-1) }

// Undeal puts cards from the table back in the deck.
func (g *Game) Undeal(cards ...solver.Card) {
	g.table = slices.DeleteFunc(g.table, func(c solver.Card) bool { return slices.Contains(cards, c) })
}

// End ends the game, whatever cards are left.
func (g *Game) End() { g.ended = true }

// Over reports whether the game was ended, or the deck is empty and no set is left.
func (g *Game) Over() bool {
	if g.ended {
		return true
	}
	deck, known := g.Deck()
	if !known || deck > 0 {
		return false
	}
	// The cards of a wrong call are still in play until they prove to be a discard.
	inPlay := g.Table()
	if n := len(g.takes); n > 0 && g.takes[n-1].Outcome == Held {
		inPlay = append(inPlay, g.takes[n-1].Cards[:]...)
	}
	return len(solver.Sets(inPlay)) == 0
}

func (g *Game) solo() bool { return len(g.players) == 1 }

func (g *Game) extraThrees(cards int) int { return max(0, cards-g.deck.TableSize()) / 3 }
