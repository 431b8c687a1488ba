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

// fullTable is the number of cards that are dealt, and to which the table is refilled.
const fullTable = 12

// Game is one game, from its first deal to its end. It is not safe for use by
// several goroutines at once.
type Game struct {
	players   []string
	table     []solver.Card
	dealt     [solver.DeckSize]bool // has left the deck
	takes     []Take
	charges   []int // by player: calls that were not picked up
	extra     int   // threes that the table has been allowed beyond fullTable
	penalties int
	midway    bool
	ended     bool
}

// New starts a game with a full deck. With no players it only judges, and with
// one it is the solo game. Names must differ and must not be blank.
func New(players ...string) (*Game, error) {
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
	return &Game{players: slices.Clone(players), charges: make([]int, len(players))}, nil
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
	for _, dealt := range g.dealt {
		if !dealt {
			cards++
		}
	}
	return cards, true
}

// Due returns how many cards the dealer owes: the table is refilled only to twelve.
func (g *Game) Due() int {
	due := max(0, fullTable-len(g.table))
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
			g.dealt[card.Index()] = true
		}
	}
	for i := max(0, len(g.takes)-returnableTakes); i < len(g.takes); i++ {
		back += g.settle(&g.takes[i])
	}
	threes := extraThrees(len(g.table)-back) - g.extra
	g.extra = max(g.extra, extraThrees(len(g.table)))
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
	g.table = slices.DeleteFunc(g.table, func(c solver.Card) bool { return slices.Contains(cards, c) })
}

// Undeal puts cards from the table back in the deck.
func (g *Game) Undeal(cards ...solver.Card) {
	for _, card := range cards {
		if slices.Contains(g.table, card) {
			g.dealt[card.Index()] = false
		}
	}
	g.Remove(cards...)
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

func extraThrees(cards int) int { return max(0, cards-fullTable) / 3 }
