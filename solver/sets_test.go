package solver_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/setcv/setcv/solver"
)

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 81)) }

// deal shuffles the first n cards of the deck into place, and returns them.
func deal(r *rand.Rand, deck []solver.Card, n int) []solver.Card {
	for i := range n {
		j := i + r.IntN(len(deck)-i)
		deck[i], deck[j] = deck[j], deck[i]
	}
	return deck[:n]
}

// distinct counts the values of a feature among three cards. The rule of the
// game, stated without the algebra, is that it must never be two.
func distinct(f int, a, b, c solver.Card) int {
	values := []uint8{a.Vector()[f], b.Vector()[f], c.Vector()[f]}
	slices.Sort(values)
	return len(slices.Compact(values))
}

func setByRule(a, b, c solver.Card) bool {
	for f := range 4 {
		if distinct(f, a, b, c) == 2 {
			return false
		}
	}
	return a != b
}

func eachTriple(table []solver.Card, visit func(i, j, k int)) {
	for i := range table {
		for j := i + 1; j < len(table); j++ {
			for k := j + 1; k < len(table); k++ {
				visit(i, j, k)
			}
		}
	}
}

func byIndex(indices ...int) []solver.Card {
	var cards []solver.Card
	for _, i := range indices {
		cards = append(cards, solver.Deck()[i])
	}
	return cards
}

func TestDeckHasEachCardAtItsIndex(t *testing.T) {
	deck := solver.Deck()
	if len(deck) != 81 {
		t.Fatalf("the deck has %d cards", len(deck))
	}
	for i, card := range deck {
		if card.Index() != i || card.Vector().Card() != card {
			t.Errorf("%v at %d has index %d", card, i, card.Index())
		}
	}
}

func TestOneTripleIn79IsASet(t *testing.T) {
	deck, triples, sets := solver.Deck(), 0, 0
	eachTriple(deck, func(i, j, k int) {
		triples++
		if solver.IsSet(deck[i], deck[j], deck[k]) {
			sets++
		}
	})
	if sets != 1080 || triples != 79*sets || len(solver.Sets(deck)) != 1080 {
		t.Errorf("%d of %d triples are sets, and Sets finds %d", sets, triples, len(solver.Sets(deck)))
	}
}

func TestSetsByHowManyFeaturesDiffer(t *testing.T) {
	deck := solver.Deck()
	var got [5]int
	for _, set := range solver.Sets(deck) {
		differing := 0
		for f := range 4 {
			differing += distinct(f, deck[set[0]], deck[set[1]], deck[set[2]]) / 3
		}
		got[differing]++
	}
	if want := [5]int{0, 108, 324, 432, 216}; got != want { // 10, 30, 40 and 20% of 1,080
		t.Errorf("got %v, want %v", got, want)
	}
}

// capOf20 returns the cards on the cone x² + y² = zw, less its apex: the largest table with no set.
func capOf20() []solver.Card {
	return slices.DeleteFunc(solver.Deck()[1:], func(c solver.Card) bool {
		v := c.Vector()
		return (v[0]*v[0]+v[1]*v[1])%3 != v[2]*v[3]%3
	})
}

func TestTwentyCardsWithNoSet(t *testing.T) {
	table := capOf20()
	if len(table) != 20 || len(solver.Sets(table)) != 0 {
		t.Fatalf("%d cards hold %d sets", len(table), len(solver.Sets(table)))
	}
	for _, card := range solver.Deck() {
		if !slices.Contains(table, card) && len(solver.Sets(append(slices.Clone(table), card))) == 0 {
			t.Errorf("%v adds no set", card)
		}
	}
}

func TestTwelveCardsWithFourteenSets(t *testing.T) {
	table := byIndex(0, 3, 6, 7, 9, 11, 12, 14, 15, 18, 21, 24)
	if got := len(solver.Sets(table)); len(table) != 12 || got != 14 {
		t.Errorf("%d cards hold %d sets", len(table), got)
	}
}

func TestOddsAgainstNoSet(t *testing.T) {
	// Each tolerance is three standard errors of its sample.
	for _, c := range []struct {
		cards, deals    int
		odds, tolerance float64
	}{{12, 100_000, 30, 0.06}, {15, 600_000, 2700, 0.2}} {
		r, deck, none := seeded(1), solver.Deck(), 0
		for range c.deals {
			if !holdsSet(deal(r, deck, c.cards)) {
				none++
			}
		}
		if odds := float64(c.deals-none) / float64(none); math.Abs(odds/c.odds-1) > c.tolerance {
			t.Errorf("%d cards: %.0f to 1, want %.0f within %.0f%%", c.cards, odds, c.odds, 100*c.tolerance)
		}
	}
}

// holdsSet stops at the first set, which keeps the simulation quick.
func holdsSet(table []solver.Card) bool {
	var seen [solver.DeckSize]bool
	for i, card := range table {
		for _, other := range table[:i] {
			if seen[solver.Third(card, other).Index()] {
				return true
			}
		}
		seen[card.Index()] = true
	}
	return false
}

func TestLastThreeCardsAreASet(t *testing.T) {
	r, finished := seeded(2), 0
	for range 300 {
		left := solver.Deck()
		for sets := solver.Sets(left); len(left) > 3 && len(sets) > 0; sets = solver.Sets(left) {
			for _, i := range slices.Backward(sets[r.IntN(len(sets))][:]) {
				left = slices.Delete(left, i, i+1)
			}
		}
		if len(left) == 3 {
			finished++
			if !solver.IsSet(left[0], left[1], left[2]) {
				t.Fatalf("after 26 sets, %v is no set", left)
			}
		}
	}
	if finished == 0 {
		t.Fatal("no game reached its last three cards")
	}
}

func TestSetsAgreesWithBruteForce(t *testing.T) {
	r, deck := seeded(3), solver.Deck()
	for range 400 {
		table := make([]solver.Card, r.IntN(25))
		for i := range table {
			table[i] = deck[r.IntN(len(deck))] // with repeats, as a misread table has
		}
		var want [][3]int
		eachTriple(table, func(i, j, k int) {
			if setByRule(table[i], table[j], table[k]) {
				want = append(want, [3]int{i, j, k})
			}
		})
		if got := solver.Sets(table); !slices.Equal(got, want) {
			t.Fatalf("%v: got %v, want %v", table, got, want)
		}
	}
}

func BenchmarkSets(b *testing.B) {
	for name, n := range map[string]int{"12": 12, "81": 81} {
		b.Run(name, func(b *testing.B) {
			table := deal(seeded(4), solver.Deck(), n)
			for b.Loop() {
				solver.Sets(table)
			}
		})
	}
}
