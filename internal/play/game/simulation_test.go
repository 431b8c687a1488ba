package game

import (
	"math/rand/v2"
	"testing"

	"github.com/setcv/setcv/solver"
)

// simulate plays a shuffled deck, taking any set at random, until no set is left and only some cards are undealt.
// Now and then the players discard three cards, if they may. It reports whether three cards were ever added.
func simulate(g *played, random *rand.Rand, keep int, discards bool) (kept []solver.Card, added bool) {
	stock := g.start.Deck.Cards()
	random.Shuffle(len(stock), func(i, j int) { stock[i], stock[j] = stock[j], stock[i] })
	deal := func(n int) {
		if n = min(n, len(stock)-keep); n > 0 {
			g.apply(about(Dealt, stock[:n]...))
			added, stock = added || g.replay().JustAdded, stock[n:]
		}
	}
	for {
		deal(g.start.Deck.TableSize() - len(g.replay().Table))
		table := g.replay().Table
		switch sets := solver.Sets(table); {
		case len(sets) == 0 && len(stock) == keep:
			return stock, added
		case len(sets) == 0:
			deal(3)
		case discards && len(stock) > keep && random.IntN(20) == 0:
			g.take(table[:3]...)
		default:
			set := sets[random.IntN(len(sets))]
			g.take(table[set[0]], table[set[1]], table[set[2]])
		}
	}
}

func TestSoloGamesAreWonAndLostByTheirPenalties(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	won, lost, redeemed := 0, 0, 0
	for range 150 {
		g := start(t, "Ana")
		_, added := simulate(g, random, 0, false)
		s := g.Standing()
		if want := len(s.Takes) - s.Penalties; s.Scores[0] != want || !s.Over {
			t.Fatalf("score %v, want %d; over: %v", s.Scores, want, s.Over)
		}
		switch wins := len(s.Result().Winners) == 1; {
		case wins != (s.Penalties == 0), !added && !wins:
			t.Fatalf("wins: %v, with %d penalties; cards added: %v", wins, s.Penalties, added)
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

func TestTheLastCardIsRightInSimulatedGames(t *testing.T) {
	const games = 400
	random := rand.New(rand.NewPCG(3, 3))
	makeSets := 0
	for n := range games {
		g, discards := begin(t, Event{Deck: Deck(n % 2)}), n%4 > 1
		kept, _ := simulate(g, random, 1, discards)
		if n%3 == 0 {
			g.apply(Event{Kind: Midway})
		}
		table := g.Standing().Table
		if alone, err := solver.LastCard(table); !discards && alone.Card != kept[0] { // as in a photo
			t.Fatalf("game %d: the table gives %v, %v, want %v", n, alone.Card, err, kept)
		}
		sets := solver.Sets(append(kept, table...))
		if last, err := g.LastCard(); err != nil || last.Card != kept[0] || len(last.Pairs) != len(sets) {
			t.Fatalf("game %d: %+v, %v; want %v in %d sets", n, last, err, kept, len(sets))
		}
		makeSets += min(1, len(sets))
	}
	if makeSets == 0 || makeSets == games {
		t.Errorf("the last card made a set in %d games", makeSets)
	}
}

func TestTheLastCardIsRefusedWhileTheDeckHasMore(t *testing.T) {
	g := start(t)
	g.deal(deck[:11]...)
	if last, err := g.LastCard(); err == nil {
		t.Errorf("with 70 cards in the deck: got %v", last.Card)
	}
}
