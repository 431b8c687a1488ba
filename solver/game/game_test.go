package game_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/solver/game"
)

// In this order each three cards from the start are a set, and cards 0, 1 and 3 are none.
var deck = solver.Deck()

func start(t *testing.T, players ...string) *game.Game {
	t.Helper()
	g, err := game.New(players...)
	must(t, err)
	return g
}

func take(t *testing.T, g *game.Game, cards ...solver.Card) game.Take {
	t.Helper()
	taken, err := g.Take([3]solver.Card(cards))
	must(t, err)
	return taken
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal(t *testing.T, what string, got any, want string) {
	t.Helper()
	if fmt.Sprint(got) != want {
		t.Errorf("%s: got %v, want %s", what, got, want)
	}
}

func TestNames(t *testing.T) {
	twenty := strings.Split("abcdefghijklmnopqrsж", "")
	start(t, twenty...)
	for _, names := range [][]string{append(twenty, "z"), {"Ana", " "}, {"Ana", "Bo", "Ana"}} {
		if _, err := game.New(names...); err == nil {
			t.Errorf("%q were accepted", names)
		}
	}
}

func TestSetsWrongCallsAndCharges(t *testing.T) {
	g := start(t, "Ana", "Bo")
	g.Deal(deck[:12]...)
	wrong := take(t, g, deck[0], deck[1], deck[3])
	g.Deal(deck[0])
	g.Deal(deck[1], deck[3])
	set := take(t, g, deck[:3]...)
	equal(t, "scores before anyone answers", g.Scores(), "[0 0]")
	must(t, g.Assign(set.Number, 1))
	must(t, g.Assign(wrong.Number, 0))
	equal(t, "scores", g.Scores(), "[-1 1]")
	equal(t, "the wrong call went back", g.Takes()[0].Outcome == game.Returned, "true")
	must(t, g.Charge(1))
	equal(t, "scores after a charge", g.Scores(), "[-1 0]")
	g.Deal(deck[:3]...)
	equal(t, "scores after the set went back", g.Scores(), "[-1 -1]")
}

func TestADiscardCostsOnlyIfAssigned(t *testing.T) {
	g := start(t, "Ana")
	g.Deal(deck[:12]...)
	take(t, g, deck[0], deck[1], deck[3])
	equal(t, "score while the cards are held", g.Scores(), "[-1]")
	g.Deal(deck[12:15]...)
	equal(t, "discarded", g.Takes()[0].Outcome == game.Discarded, "true")
	equal(t, "score", g.Scores(), "[0]")
	must(t, g.Assign(1, 0))
	equal(t, "score once assigned", g.Scores(), "[-1]")
}

func TestTheTableIsRefilledOnlyToTwelve(t *testing.T) {
	g := start(t, "Ana")
	equal(t, "the first deal adds", g.Deal(deck[:12]...), "false")
	equal(t, "two more cards add", g.Deal(deck[12:14]...), "false")
	equal(t, "the third adds", g.Deal(deck[14]), "true")
	equal(t, "eighteen add", g.Deal(deck[15:18]...), "true")
	take(t, g, deck[0], deck[1], deck[3])
	equal(t, "a wrong call going back adds", g.Deal(deck[0], deck[1], deck[3]), "false")
	g.Undeal(deck[17])
	equal(t, "a corrected card adds", g.Deal(deck[40]), "false")
	equal(t, "penalties", g.Penalties(), "2")
	for i, due := range []string{"0", "0", "3"} {
		take(t, g, deck[3*i:3*i+3]...)
		equal(t, "due", g.Due(), due)
	}
	left, _ := g.Deck()
	equal(t, "deck", left, "63")
}

func TestTheEnd(t *testing.T) {
	g := start(t, "Ana", "Bo", "Cy")
	g.Deal(deck...)
	for i, set := range slices.Collect(slices.Chunk(deck, 3)) {
		equal(t, "winners during play", g.Winners(), "[]")
		if i == 25 { // these leave no set behind, but may yet go back
			take(t, g, deck[75], deck[76], deck[78])
			equal(t, "over while a wrong call is held", g.Over(), "false")
			g.Deal(deck[75], deck[76], deck[78])
		}
		must(t, g.Assign(take(t, g, set...).Number, min(i/13, 2)))
	}
	equal(t, "those who tie", g.Winners(), "[0 1]")
}

func TestAGameJoinedMidwayEndsOnlyWhenTold(t *testing.T) {
	g := start(t, "Ana", "Bo")
	g.JoinMidway()
	g.Deal(deck[:3]...)
	must(t, g.Assign(take(t, g, deck[:3]...).Number, 1))
	if _, known := g.Deck(); known || g.Over() {
		t.Errorf("deck known %v, over %v", known, g.Over())
	}
	g.End()
	equal(t, "winners", g.Winners(), "[1]")
}

func TestImpossibleMovesChangeNothing(t *testing.T) {
	g := start(t, "Ana", "Bo")
	g.Deal(deck[:12]...)
	take(t, g, deck[:3]...)
	_, absent := g.Take([3]solver.Card{deck[3], deck[4], deck[40]})
	_, twice := g.Take([3]solver.Card{deck[3], deck[3], deck[4]})
	for i, err := range []error{absent, twice, g.Assign(2, 0), g.Assign(0, 0), g.Assign(1, 2), g.Charge(game.Nobody)} {
		if err == nil {
			t.Errorf("move %d was accepted", i)
		}
	}
	equal(t, "cards and scores", fmt.Sprint(len(g.Table()), g.Scores()), "9 [0 0]")
}

func TestATakeEqualsOneWrittenOutByItsFields(t *testing.T) {
	g := start(t, "Ana", "Bo")
	g.Deal(deck[:12]...)
	want := game.Take{Number: 1, Cards: [3]solver.Card(deck[:3]), Outcome: game.Won, Player: game.Nobody}
	if got := take(t, g, deck[:3]...); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
