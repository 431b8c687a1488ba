package game

import (
	"errors"
	"fmt"
	"slices"

	"github.com/setcv/setcv/solver"
)

// returnableTakes is how many of the latest takes can still go back. Another
// player may take a set while a wrong call is argued; cards that show up later
// than that were shuffled into the deck.
const returnableTakes = 2

// Outcome is what became of a take's cards.
type Outcome uint8

// The outcomes.
const (
	Won       Outcome = iota // a set, which scores 1
	Held                     // no set, and not back yet; costs 1
	Returned                 // back on the table: a wrong call costs 1, and a set scores nothing
	Discarded                // no set, and play went on without them; costs 1 only if assigned
)

// Take is three cards that left the table together.
type Take struct {
	Number  int // from 1
	Cards   [3]solver.Card
	Outcome Outcome
	Player  int // or Nobody

	doubtful bool
	assigned bool // by the players, and not just presumed
}

// Valid reports whether the cards are a set.
func (t Take) Valid() bool { return solver.IsSet(t.Cards[0], t.Cards[1], t.Cards[2]) }

// Points returns what the take is worth to whoever it belongs to: 1, 0 or -1.
func (t Take) Points() int {
	switch {
	case t.doubtful:
	case t.Outcome == Won:
		return 1
	case !t.Valid():
		return -1
	}
	return 0
}

// Takes returns every take, oldest first.
func (g *Game) Takes() []Take { return slices.Clone(g.takes) }

// Take judges three cards and takes them off the table. In the solo game the
// take is the player's; otherwise it is nobody's until Assign.
func (g *Game) Take(cards [3]solver.Card) (Take, error) {
	for i, card := range cards {
		if !slices.Contains(g.table, card) || slices.Index(cards[:], card) < i {
			return Take{}, fmt.Errorf("%v is not on the table", card)
		}
	}
	return g.Record(Call{Read: cards, Cards: cards, Player: Nobody})
}

// Call is a take that was seen imperfectly, or whose player is likely but was not named.
type Call struct {
	// Read is the names that the cards had on the table, and Cards is what they really are.
	Read, Cards [3]solver.Card
	// Doubtful is true if Cards may still be wrong. The take then scores nothing.
	Doubtful bool
	// Player is presumed to have called, unless it proves to be a discard. It may be Nobody.
	Player int
}

// Record is Take for a Call. The cards need not have been seen on the table.
func (g *Game) Record(call Call) (Take, error) {
	if c := call.Cards; c[0] == c[1] || c[0] == c[2] || c[1] == c[2] {
		return Take{}, errors.New("a take has three different cards")
	}
	if g.solo() {
		call.Player = 0
	} else if err := g.checkPlayer(call.Player); err != nil && call.Player != Nobody {
		return Take{}, err
	}
	if n := len(g.takes); n > 0 && g.takes[n-1].Outcome == Held {
		g.takes[n-1].discard()
	}
	take := Take{Number: len(g.takes) + 1, Cards: call.Cards, Outcome: Held, Player: call.Player, doubtful: call.Doubtful}
	if take.Valid() {
		take.Outcome = Won
		if g.penalties > 0 && !call.Doubtful && g.deckIsOut() {
			g.penalties--
		}
	}
	for _, card := range call.Read {
		if !slices.Contains(g.table, card) {
			g.reclaim(card)
		}
	}
	g.Undeal(call.Read[:]...)
	g.extra = g.extraThrees(len(g.table))
	g.takes, g.calls = append(g.takes, take), append(g.calls, call)
	return take, nil
}

// Assign says whose a take was, at any time, or that it was Nobody's.
func (g *Game) Assign(number, player int) error {
	if number < 1 || number > len(g.takes) {
		return fmt.Errorf("there is no take %d", number)
	}
	if player != Nobody {
		if err := g.checkPlayer(player); err != nil {
			return err
		}
	}
	g.takes[number-1].Player, g.takes[number-1].assigned = player, true
	return nil
}

// deckIsOut reports whether the deck is empty. An unknown deck shows that by a table left short.
func (g *Game) deckIsOut() bool {
	if deck, known := g.Deck(); known {
		return deck == 0
	}
	return len(g.table) < g.deck.TableSize()
}

// settle decides after a deal whether a take went back or was discarded, and
// returns how many of its cards are newly back.
func (g *Game) settle(take *Take) (back int) {
	if take.Outcome == Returned {
		return 0
	}
	call := g.calls[take.Number-1]
	for i, card := range take.Cards {
		if slices.Contains(g.table, card) || slices.Contains(g.table, call.Read[i]) {
			back++
		}
	}
	switch {
	case back == len(take.Cards):
		take.Outcome = Returned
		if !take.assigned {
			take.Player = call.Player
		}
	case back == 0 && take.Outcome == Held && g.Due() == 0:
		take.discard()
	}
	return back
}

func (t *Take) discard() {
	t.Outcome = Discarded
	if !t.assigned {
		t.Player = Nobody
	}
}
