package game_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/solver/game"
)

// playToLastCard plays with the deck's last card face down, and returns that
// card. Now and then the players discard three cards, if they may.
func playToLastCard(t *testing.T, g *game.Game, deck []solver.Card, random *rand.Rand, discards bool) solver.Card {
	t.Helper()
	random.Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })
	deal := func(n int) {
		n = min(n, len(deck)-1)
		g.Deal(deck[:n]...)
		deck = deck[n:]
	}
	for deal(g.Due()); ; deal(g.Due()) {
		table := g.Table()
		switch sets := solver.Sets(table); {
		case len(sets) == 0 && len(deck) == 1:
			return deck[0]
		case len(sets) == 0:
			deal(3)
		case discards && len(deck) > 1 && random.IntN(20) == 0:
			take(t, g, table[0], table[1], table[2])
		default:
			set := sets[random.IntN(len(sets))]
			take(t, g, table[set[0]], table[set[1]], table[set[2]])
		}
	}
}

func TestTheLastCardIsRightInSimulatedGames(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	makeSets := 0
	for n := range 10000 {
		deck, discards := game.Deck(n%2), n%4 > 1
		g, err := deck.New()
		if err != nil {
			t.Fatal(err)
		}
		want := playToLastCard(t, g, deck.Cards(), random, discards)
		if n%3 == 0 {
			g.JoinMidway()
		}
		last, err := g.LastCard()
		if !discards && err == nil { // the table alone then tells, as in a photo
			var alone game.Last
			if alone, err = game.LastCard(g.Table()); alone.Card != want {
				t.Fatalf("game %d: the table gives %v, %v, want %v", n, alone.Card, err, want)
			}
		}
		sets := solver.Sets(append(g.Table(), want))
		if err != nil || last.Card != want || len(last.Pairs) != len(sets) {
			t.Fatalf("game %d: %+v, %v; want %v in %d sets", n, last, err, want, len(sets))
		}
		makeSets += min(1, len(sets))
	}
	if makeSets == 0 || makeSets == 10000 {
		t.Errorf("the last card made a set in %d games", makeSets)
	}
}

func TestTheLastCardIsRefusedWhereItCannotBeKnown(t *testing.T) {
	deck := solver.Deck()
	for name, rest := range map[string][]solver.Card{
		"no cards":                   nil,
		"three cards":                deck[:3],
		"a card twice":               {deck[0], deck[0]},
		"the answer is on the table": {deck[0], deck[1], deck[3], deck[9], deck[26]},
	} {
		if last, err := game.LastCard(rest); err == nil {
			t.Errorf("%s: got %v", name, last.Card)
		}
	}
	g := start(t)
	g.Deal(deck[:11]...)
	if last, err := g.LastCard(); err == nil {
		t.Errorf("with 70 cards in the deck: got %v", last.Card)
	}
}

func TestJuniorHasNineOfItsTwentySevenCardsOnTheTable(t *testing.T) {
	g, err := game.Junior.New("Ana")
	if err != nil {
		t.Fatal(err)
	}
	cards := game.Junior.Cards()
	if len(cards) != 27 || g.Due() != 9 || slices.ContainsFunc(cards, func(c solver.Card) bool { return c.Shading != solver.Solid }) {
		t.Fatalf("%d cards, of which %d are due: %v", len(cards), g.Due(), cards)
	}
	g.Deal(cards[:9]...)
	if added := g.Deal(cards[9:12]...); !added || g.Penalties() != 1 {
		t.Errorf("twelve cards count as added: %v, with %d penalties", added, g.Penalties())
	}
	g.Deal(cards[12:]...)
	for set := range slices.Chunk(cards, 3) {
		if deck, _ := g.Deck(); deck != 0 || g.Over() {
			t.Fatalf("the deck has %d cards, and the game is over: %v", deck, g.Over())
		}
		take(t, g, set[0], set[1], set[2])
	}
	if !g.Over() {
		t.Error("the game is not over")
	}
}

func TestACardUnderTheNameOfAWonOneStillLeavesTheDeck(t *testing.T) {
	g, cards := start(t), solver.Deck()
	g.Deal(cards[:12]...)
	take(t, g, cards[0], cards[1], cards[2])
	g.Deal(cards[12], cards[13], cards[0])
	if deck, _ := g.Deck(); deck != 66 {
		t.Errorf("the deck has %d cards, want 66", deck)
	}
	g.Undeal(cards[0])
	if deck, _ := g.Deck(); deck != 67 {
		t.Errorf("without the twin the deck has %d cards, want 67", deck)
	}
}
