package game_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/solver/game"
)

// tally counts tables by their number of cards.
type tally struct{ seen, noSet [solver.DeckSize]float64 }

// play plays a shuffled deck to the end, taking any set at random. It counts the
// tables after the first, and reports whether three cards were ever added.
func play(t *testing.T, g *game.Game, random *rand.Rand, tables *tally) (added bool) {
	t.Helper()
	deck := solver.Deck()
	random.Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })
	deal := func(n int) {
		added = g.Deal(deck[:n]...) || added
		deck = deck[n:]
	}
	deal(g.Due())
	for first := true; ; first = false {
		table := g.Table()
		sets := solver.Sets(table)
		if !first {
			tables.seen[len(table)]++
			if len(sets) == 0 {
				tables.noSet[len(table)]++
			}
		}
		if g.Over() {
			return added
		}
		if len(sets) == 0 {
			deal(3)
			continue
		}
		set := sets[random.IntN(len(sets))]
		take(t, g, table[set[0]], table[set[1]], table[set[2]])
		deal(g.Due())
	}
}

func TestSimulationGivesTheKnownFigures(t *testing.T) {
	const games = 10000
	random := rand.New(rand.NewPCG(1, 1))
	var tables tally
	neverAdded := 0.0
	for range games {
		if !play(t, start(t), random, &tables) {
			neverAdded++
		}
	}
	for _, figure := range []struct {
		name                 string
		got, want, tolerance float64
	}{
		{"later 12-card tables for each with no set", tables.seen[12] / tables.noSet[12], 14, 1},
		{"15-card tables for each with no set", tables.seen[15] / tables.noSet[15], 88, 15},
		{"percent of games that never need 15", 100 * neverAdded / games, 30, 3},
	} {
		t.Logf("%s: %.1f", figure.name, figure.got)
		if math.Abs(figure.got-figure.want) > figure.tolerance {
			t.Errorf("%s: got %.1f, want %v ± %v", figure.name, figure.got, figure.want, figure.tolerance)
		}
	}
}

func TestSoloGamesAreWonAndLostByTheirPenalties(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	won, lost, redeemed := 0, 0, 0
	for range 500 {
		g := start(t, "Ana")
		added := play(t, g, random, new(tally))
		if want := len(g.Takes()) - g.Penalties(); g.Scores()[0] != want {
			t.Fatalf("score %v, want %d", g.Scores(), want)
		}
		switch wins := len(g.Winners()) == 1; {
		case wins != (g.Penalties() == 0), !added && !wins:
			t.Fatalf("winners %v with %d penalties, cards added: %v", g.Winners(), g.Penalties(), added)
		case !wins:
			lost++
		case added:
			redeemed++
		default:
			won++
		}
	}
	if won == 0 || lost == 0 || redeemed == 0 {
		t.Errorf("%d won outright, %d won back and %d lost; want some of each", won, redeemed, lost)
	}
}
