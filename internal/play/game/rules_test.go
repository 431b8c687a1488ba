package game

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// In this order each three cards from the start are a set, and cards 0, 1 and 3 are none.
var deck = solver.Deck()

func about(kind Kind, faces ...solver.Card) Event {
	e := Event{Kind: kind}
	for _, face := range faces {
		e.Cards = append(e.Cards, vision.Card{Face: face})
	}
	return e
}

// played is a game whose events must all be accepted.
type played struct {
	Ledger
	t *testing.T
}

func begin(t *testing.T, e Event) *played {
	g := &played{t: t}
	e.Kind = Start
	g.apply(e)
	return g
}

func start(t *testing.T, players ...string) *played { return begin(t, Event{Players: players}) }

func (g *played) apply(e Event) {
	g.t.Helper()
	if err := g.Apply(e); err != nil {
		g.t.Fatal(err)
	}
}

func (g *played) deal(faces ...solver.Card) (added bool) {
	g.apply(about(Dealt, faces...))
	return g.Standing().JustAdded
}

func (g *played) take(faces ...solver.Card) { g.apply(about(Taken, faces...)) }

func (g *played) assign(take int, player string) {
	g.apply(Event{Kind: Assigned, Take: take, Player: player})
}

func equal(t *testing.T, what string, got any, want string) {
	t.Helper()
	if fmt.Sprint(got) != want {
		t.Errorf("%s: got %v, want %s", what, got, want)
	}
}

func TestABadSetupIsRefused(t *testing.T) {
	twenty, two := strings.Split("abcdefghijklmnopqrsж", ""), []string{"Ana", "Bo"}
	start(t, twenty...)
	for _, e := range []Event{
		{Players: append(twenty, "z")}, {Players: []string{"Ana", " "}}, {Players: []string{"Ana", "Bo", "Ana"}},
		{Players: two, Rules: HouseRules{HeadStart: []int{1}}}, {Players: two, Rules: HouseRules{HeadStart: []int{0, -1}}},
		{Players: two, Rules: HouseRules{CallTime: time.Hour}},
	} {
		if e.Kind = Start; new(Ledger).Apply(e) == nil {
			t.Errorf("%q with %v was accepted", e.Players, e.Rules)
		}
	}
}

func TestSetsWrongCallsAndCharges(t *testing.T) {
	g := start(t, "Ana", "Bo")
	g.deal(deck[:12]...)
	g.take(deck[0], deck[1], deck[3])
	g.deal(deck[0])
	g.deal(deck[1], deck[3])
	g.take(deck[:3]...)
	equal(t, "scores before anyone answers", g.Standing().Scores, "[0 0]")
	g.assign(2, "Bo")
	g.assign(1, "Ana")
	equal(t, "scores", g.Standing().Scores, "[-1 1]")
	equal(t, "the wrong call went back", g.Standing().Takes[0].Outcome == Returned, "true")
	g.apply(Event{Kind: Charged, Player: "Bo"})
	equal(t, "scores after a charge", g.Standing().Scores, "[-1 0]")
	g.deal(deck[:3]...)
	equal(t, "scores after the set went back", g.Standing().Scores, "[-1 -1]")
}

func TestHouseRulesGiveAHeadStartAndSpareAWrongCall(t *testing.T) {
	g := begin(t, Event{Players: []string{"Ana", "Bo"}, Rules: HouseRules{NoPenalty: true, HeadStart: []int{0, 3}}})
	g.deal(deck[:12]...)
	g.take(deck[0], deck[1], deck[3])
	equal(t, "questions", g.Standing().Questions, "[]")
	g.assign(1, "Bo")
	equal(t, "scores", g.Standing().Scores, "[0 3]")
}

func TestTheChargeForACallCanBeUndoneAndLapsesIfItsTakeIsToldLate(t *testing.T) {
	g := start(t, "Ana", "Bo")
	g.deal(deck[:12]...)
	for call := 1; call <= 2; call++ {
		g.apply(Event{Kind: Called, Player: "Ana"})
		g.apply(Event{Kind: Charged, Player: "Ana", Call: call, Automatic: true})
	}
	equal(t, "scores", g.Standing().Scores, "[-2 0]")
	taken := about(Taken, deck[:3]...)
	taken.Player, taken.Call = "Ana", 2
	g.apply(taken)
	equal(t, "scores after the late take", g.Standing().Scores, "[0 0]")
	g.apply(Event{Kind: Reverted})
	equal(t, "scores after an undo", g.Standing().Scores, "[1 0]")
}

func TestADiscardCostsOnlyIfAssigned(t *testing.T) {
	for _, players := range [][]string{{"Ana"}, {"Ana", "Bo"}} {
		g := start(t, players...)
		g.deal(deck[:12]...)
		taken := about(Taken, deck[0], deck[1], deck[3])
		taken.Player = "Ana"
		g.apply(taken)
		equal(t, "score while the cards are held", g.Standing().Scores[0], "-1")
		g.deal(deck[12:15]...)
		equal(t, "discarded, and the score", fmt.Sprint(g.Standing().Takes[0].Outcome == Discarded, g.Standing().Scores[0]), "true 0")
		g.assign(1, "Ana")
		equal(t, "score once assigned", g.Standing().Scores[0], "-1")
	}
}

func TestTheTableIsRefilledOnlyToTwelve(t *testing.T) {
	g := start(t, "Ana")
	equal(t, "the first deal adds", g.deal(deck[:12]...), "false")
	equal(t, "two more cards add", g.deal(deck[12:14]...), "false")
	equal(t, "the third adds", g.deal(deck[14]), "true")
	equal(t, "eighteen add", g.deal(deck[15:18]...), "true")
	g.take(deck[0], deck[1], deck[3])
	equal(t, "a wrong call going back adds", g.deal(deck[0], deck[1], deck[3]), "false")
	g.apply(about(Withdrawn, deck[17]))
	equal(t, "a corrected card adds", g.deal(deck[40]), "false")
	equal(t, "penalties", g.Standing().Penalties, "2")
	for i, due := range []string{"0", "0", "3"} {
		g.take(deck[3*i : 3*i+3]...)
		equal(t, "due", g.Standing().Due, due)
	}
	equal(t, "deck", g.Standing().Undealt, "63")
}

func TestTheEnd(t *testing.T) {
	players := []string{"Ana", "Bo", "Cy"}
	g := start(t, players...)
	g.deal(deck...)
	for i, set := range slices.Collect(slices.Chunk(deck, 3)) {
		if i == 25 { // these leave no set behind, but may yet go back
			g.take(deck[75], deck[76], deck[78])
			equal(t, "over while a wrong call is held", g.Standing().Over, "false")
			g.assign(g.NextTake()-1, "")
			g.deal(deck[75], deck[76], deck[78])
		}
		g.take(set...)
		g.assign(g.NextTake()-1, players[min(i/13, 2)])
	}
	equal(t, "over, and those who tie", fmt.Sprint(g.Standing().Over, g.Standing().Result().Winners), "true [0 1]")
}

func TestASoloGameThatIsStoppedEarlyIsUnfinished(t *testing.T) {
	for want, table := range map[string][]solver.Card{"true []": deck[:12], "false [0]": {deck[0], deck[1], deck[3]}} {
		g := start(t, "Ana")
		g.deal(table...)
		g.apply(Event{Kind: Stalled})
		g.apply(Event{Kind: Stopped})
		end := g.Standing().Result()
		equal(t, "unfinished, and the winners", fmt.Sprint(end.Unfinished, end.Winners), want)
	}
}

func TestAGameJoinedMidwayEndsOnlyWhenTold(t *testing.T) {
	g := start(t, "Ana", "Bo")
	g.apply(Event{Kind: Midway})
	g.deal(deck[:3]...)
	g.take(deck[:3]...)
	g.assign(1, "Bo")
	if s := g.Standing(); s.DeckKnown || s.Over {
		t.Errorf("deck known %v, over %v", s.DeckKnown, s.Over)
	}
	g.apply(Event{Kind: Stopped})
	equal(t, "winners", g.Standing().Result().Winners, "[1]")
}

func TestImpossibleMovesChangeNothing(t *testing.T) {
	g := start(t, "Ana", "Bo")
	g.deal(deck[:12]...)
	g.take(deck[:3]...)
	for i, e := range []Event{
		about(Taken, deck[3], deck[3], deck[4]), about(Taken, deck[3]), {Kind: Assigned, Take: 2}, {Kind: Struck},
		{Kind: Charged}, {Kind: Called, Player: "Cy"}, {Kind: Reverted},
	} {
		if g.Apply(e) == nil {
			t.Errorf("move %d was accepted", i)
		}
	}
	equal(t, "cards and scores", fmt.Sprint(len(g.Standing().Table), g.Standing().Scores), "9 [0 0]")
}

func TestJuniorHasNineOfItsTwentySevenCardsOnTheTable(t *testing.T) {
	g, cards := begin(t, Event{Players: []string{"Ana"}, Deck: Junior}), Junior.Cards()
	if len(cards) != 27 || slices.ContainsFunc(cards, func(c solver.Card) bool { return c.Shading != solver.Solid }) {
		t.Fatalf("the cards are %v", cards)
	}
	g.deal(cards[:9]...)
	equal(t, "twelve cards add, and the penalties", fmt.Sprint(g.deal(cards[9:12]...), g.Standing().Penalties), "true 1")
	g.deal(cards[12:]...)
	for set := range slices.Chunk(cards, 3) {
		equal(t, "deck, and over", fmt.Sprint(g.Standing().Undealt, g.Standing().Over), "0 false")
		g.take(set...)
	}
	equal(t, "over", g.Standing().Over, "true")
}

func TestACardUnderTheNameOfAWonOneStillLeavesTheDeck(t *testing.T) {
	g := start(t)
	g.deal(deck[:12]...)
	g.take(deck[:3]...)
	g.deal(deck[12], deck[13], deck[0])
	equal(t, "deck", g.Standing().Undealt, "66")
	g.apply(about(Withdrawn, deck[0]))
	equal(t, "deck without the twin", g.Standing().Undealt, "67")
}

func TestTheLatestDiamondSaysWhichEditionIsPlayed(t *testing.T) {
	g, diamond := start(t), solver.Card{Shape: solver.Diamond}
	misread := about(Dealt, diamond)
	misread.Edition = solver.European
	g.apply(misread)
	g.deal(solver.Card{Shape: solver.Oval})
	equal(t, "European", g.Standing().Edition == solver.European, "true")
	g.apply(about(Withdrawn, diamond))
	equal(t, "standard", g.Standing().Edition == solver.Standard, "true")
}
