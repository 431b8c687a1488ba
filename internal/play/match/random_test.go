package match

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/present/events"
	"github.com/setcv/setcv/solver"
)

// randomGame plays a shuffled deck untidily, while the players edit at random and the program is restarted.
type randomGame struct {
	*table
	random *rand.Rand
	stock  []solver.Card
	edits  int
}

func (g *randomGame) pick(cards []solver.Card) solver.Card { return cards[g.random.IntN(len(cards))] }

// seats may have players share a side.
func (g *randomGame) seats(players int) (seats []game.Side) {
	for range players {
		seats = append(seats, game.Sides[g.random.IntN(len(game.Sides))])
	}
	return seats
}

func (g *randomGame) refill(to int) {
	if n := min(max(0, to-len(g.lying())), len(g.stock)); n > 0 {
		g.deal(g.stock[:n]...)
		g.stock = g.stock[n:]
	}
}

// move makes one move, and reports whether there was any.
func (g *randomGame) move() bool {
	faces := g.lying()
	sets := solver.Sets(faces)
	if len(sets) == 0 {
		more := len(g.stock) > 0
		g.refill(len(faces) + 3)
		return more
	}
	places := sets[g.random.IntN(len(sets))]
	set := []solver.Card{faces[places[0]], faces[places[1]], faces[places[2]]}
	switch g.random.IntN(10) {
	case 0:
		g.take(faces[:3]...)
		g.deal(faces[:3]...)
	case 1:
		if told, err := g.AddTake(three(set...), game.Nobody); err == nil {
			g.do(told, nil)
		}
		g.take(set...)
	case 2:
		g.doubt(set[0], recolored(set[0]), 0.3)
		fallthrough
	default:
		g.takeFrom(float64(g.random.IntN(360)), set...)
	}
	g.refill(g.standing.Deck.TableSize())
	return true
}

// edit makes a request, which may be refused.
func (g *randomGame) edit() {
	s := g.Snapshot()
	number, player := g.random.IntN(len(s.Takes)+2), g.random.IntN(len(s.Players)+2)-1
	take, _ := s.Take(number)
	take.Cards[0] = g.pick(s.Deck.Cards())
	told, err := []func() ([]game.Event, error){
		func() ([]game.Event, error) { return g.Assign(number, player) },
		func() ([]game.Event, error) { return g.Amend(number, take.Cards) },
		func() ([]game.Event, error) { return g.Settle(number, player%2 == 0) },
		func() ([]game.Event, error) { return g.Strike(number) },
		func() ([]game.Event, error) { return g.Restore(number) },
		func() ([]game.Event, error) { return g.Charge(player) },
		func() ([]game.Event, error) { return g.Adjust(player, number-5) },
		func() ([]game.Event, error) { return g.Hint(player) },
		func() ([]game.Event, error) { return g.Seat(g.seats(len(s.Players))) },
		func() ([]game.Event, error) { return g.AssignSeat(number, player) },
		g.Undo,
	}[g.random.IntN(11)]()
	if err == nil {
		g.do(told, nil)
		g.edits++
	} else if len(told) > 0 || !reflect.DeepEqual(g.Snapshot().Standing, s.Standing) {
		g.t.Fatalf("a request was refused with %q, and changed the game", err)
	}
}

// check compares the game with the real cards, and with a replay of its log.
func (g *randomGame) check() {
	g.t.Helper()
	s := g.Snapshot()
	inHand := slices.ContainsFunc(s.Takes, func(t game.Take) bool { return t.Outcome == game.Held })
	if len(s.Table) != len(g.lying()) || s.Undealt != len(g.stock) && !inHand {
		g.t.Fatalf("%d cards are on the table and %d in the deck, want %d and %d", len(s.Table), s.Undealt, len(g.lying()), len(g.stock))
	}
	g.wantLogToAgree()
}

// wantLogToAgree compares the game with a replay of its log, and its scores with a sum of its takes.
func (tb *table) wantLogToAgree() {
	tb.t.Helper()
	s := tb.Snapshot()
	games, err := events.Histories(bytes.NewReader(tb.log.Bytes()))
	if err != nil || len(games) != 1 {
		tb.t.Fatalf("the log has %d games: %v", len(games), err)
	}
	h := games[0]
	scores := make([]int, len(h.Players))
	s.Takes = slices.Clone(s.Takes)
	for i, take := range h.Takes {
		h.Takes[i].Readings, s.Takes[i].Readings = nil, nil // the log has less of them
		if h.Takes[i].Table = -1; take.Player != game.Nobody {
			scores[take.Player] += take.Points
		}
	}
	for player, tally := range h.Tallies {
		scores[player] += tally.Adjustment - tally.Charges
	}
	scores[0] -= h.Penalties
	h.Date, s.Date = h.Date.UTC(), s.Date.UTC() // the log has the zone's offset, and not its name
	if !reflect.DeepEqual(h.Standing, s.Standing) {
		tb.t.Fatalf("the game has the scores %v, and differs from its log, which gives %v", s.Scores, h.Scores)
	}
	if n := len(h.Timeline); !slices.Equal(scores, s.Scores) || n > 0 && !slices.Equal(h.Timeline[n-1].Scores, s.Scores) {
		tb.t.Fatalf("the scores are %v; the takes and charges make %v, and the timeline is %v", s.Scores, scores, h.Timeline)
	}
}

func TestAfterAnyEditsAndRestartsEveryCardIsAccountedForAndTheLogAgrees(t *testing.T) {
	edits, credited := 0, 0
	for seed := range uint64(24) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			o := Options{Players: []string{"Ana", "Bo", "Cy"}[:1+seed%3], Deck: game.Deck(seed % 4 / 3), Attended: true}
			g := randomGame{table: begin(t, o), random: rand.New(rand.NewPCG(seed, 12)), stock: o.Deck.Cards()}
			g.random.Shuffle(len(g.stock), func(i, j int) { g.stock[i], g.stock[j] = g.stock[j], g.stock[i] })
			for g.refill(o.Deck.TableSize()); g.move(); {
				for range g.random.IntN(5) {
					g.edit()
				}
				if g.random.IntN(10) == 0 {
					g.restart()
					g.check()
				}
			}
			g.do(g.Finish())
			g.check()
			for _, e := range g.history {
				if e.Kind == game.Taken && e.Automatic {
					credited++
				}
			}
			held := slices.ContainsFunc(g.standing.Takes, func(t game.Take) bool { return t.Outcome == game.Held })
			if edits += g.edits; g.standing.End == nil && !held {
				t.Error("the game did not end")
			}
		})
	}
	if edits < 400 || credited < 20 {
		t.Errorf("only %d edits were made, and %d takes credited by their arms", edits, credited)
	}
}
