package ledger_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/setcv/setcv/internal/play/ledger"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/solver/game"
	"github.com/setcv/setcv/vision"
)

// deck has a set in each three cards from its start.
var deck = solver.Deck()

func about(kind ledger.Kind, faces ...solver.Card) ledger.Event {
	e := ledger.Event{Kind: kind}
	for _, face := range faces {
		e.Cards = append(e.Cards, vision.Card{Face: face})
	}
	return e
}

// seated is a game of Ana, Bo and Cy, in which takes are credited as a match does it.
type seated struct {
	ledger.Ledger
	t *testing.T
}

var players = []string{"Ana", "Bo", "Cy"}

func sit(t *testing.T, seats ...ledger.Side) *seated {
	g := &seated{t: t}
	g.apply(ledger.Event{Kind: ledger.Start, Players: players, Seats: seats})
	g.apply(about(ledger.Dealt, deck[:12]...))
	return g
}

func (g *seated) apply(e ledger.Event) {
	g.t.Helper()
	if err := g.Apply(e); err != nil {
		g.t.Fatal(err)
	}
	if credits := g.Credits(); len(credits) > 0 {
		g.apply(ledger.Event{Kind: ledger.Assigned, Automatic: true, Take: credits[0].Take, Player: name(credits[0].Player)})
	}
}

func name(player int) string {
	if player == game.Nobody {
		return ""
	}
	return players[player]
}

func (g *seated) take(sides ...ledger.Side) {
	for _, side := range sides {
		n := 3 * (g.NextTake() - 1)
		e := about(ledger.Taken, deck[n:n+3]...)
		e.Side, e.Player = side, name(g.Owner(side))
		g.apply(e)
	}
}

func (g *seated) answer(take int, player string) {
	g.apply(ledger.Event{Kind: ledger.Assigned, Take: take, Player: player})
}

// want checks each take's player, with ? for an open one.
func (g *seated) want(want ...string) {
	g.t.Helper()
	var got []string
	for _, take := range g.Standing().Takes {
		got = append(got, map[bool]string{true: "?", false: name(take.Player)}[take.Asking])
	}
	if !slices.Equal(got, want) {
		g.t.Errorf("the takes are %q, want %q", got, want)
	}
}

func TestATakeGoesToTheOnePlayerSeatedAtItsSide(t *testing.T) {
	g := sit(t, "bottom", "top", "top")
	g.take("bottom", "top", "", "left")
	g.want("Ana", "?", "?", "?")
	g.answer(2, "Bo")
	g.answer(1, "Cy")
	g.take("top", "bottom")
	g.want("Cy", "Bo", "?", "?", "?", "Ana")
}

func TestASideIsLearnedFromOneAnswerAndUnlearnedWithIt(t *testing.T) {
	g := sit(t)
	g.take("left", "left", "top")
	g.answer(2, "Bo")
	g.take("left")
	g.want("Bo", "Bo", "?", "Bo")
	g.answer(2, "Cy")
	g.want("Cy", "Cy", "?", "Cy")
	g.apply(g.Undoing())
	g.apply(g.Undoing())
	g.want("?", "?", "?", "?")
}

func TestASideThatProvesToBeSharedIsAskedAboutAgain(t *testing.T) {
	g := sit(t)
	g.take("left")
	g.answer(1, "Ana")
	g.take("left", "left")
	g.answer(3, "Bo")
	g.take("left")
	g.want("Ana", "Ana", "Bo", "?")
}

func TestChangingSeatsLeavesEarlierTakesAlone(t *testing.T) {
	g := sit(t, "bottom", "top", "left")
	g.take("bottom")
	g.apply(ledger.Event{Kind: ledger.Seated, Seats: []ledger.Side{"top", "bottom", "left"}})
	g.take("bottom")
	g.want("Ana", "Bo")
}

func TestATakeFromBeforeAChangeOfSeatsIsNeitherCreditedNorLearnedFrom(t *testing.T) {
	g := sit(t)
	g.take("bottom", "left")
	g.apply(ledger.Event{Kind: ledger.Seated, Seats: []ledger.Side{"top", "bottom", ""}})
	g.answer(2, "Cy")
	g.take("left")
	g.want("?", "Cy", "?")
}

func TestAnArmThatDiscardsIsNotCharged(t *testing.T) {
	g := sit(t, "bottom", "top", "left")
	e := about(ledger.Taken, deck[0], deck[1], deck[3])
	e.Side, e.Player = "top", "Bo"
	g.apply(e)
	called := g.Standing().Scores
	g.apply(about(ledger.Dealt, deck[12:15]...))
	if got := fmt.Sprint(called, g.Standing().Scores); got != "[0 -1 0] [0 0 0]" {
		t.Errorf("the scores before and after the deal are %s", got)
	}
}

func TestSidesAsPeopleWriteThem(t *testing.T) {
	for text, want := range map[string]ledger.Side{"Top": "top", "left top": "top-left", "bottom_right": "bottom-right", "top-bottom": "", "": ""} {
		if got, err := ledger.ParseSide(text); got != want || (err == nil) != (want != "") {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
	if got := ledger.Side("top-left").Mirrored(); got != "top-right" {
		t.Errorf("top-left is mirrored as %s", got)
	}
}

func TestAHistoryHasEveryEditInForceOnOneClock(t *testing.T) {
	amended := about(ledger.Amended, deck[:3]...)
	amended.Take = 1
	var h ledger.Historian
	for _, step := range []struct {
		seconds int
		ledger.Event
	}{
		{10, ledger.Event{Kind: ledger.Start, Players: players[:2]}},
		{11, about(ledger.Dealt, slices.Concat(deck[:2], deck[80:], deck[3:12])...)},
		{20, about(ledger.Taken, deck[0], deck[1], deck[80])},
		{23, about(ledger.Dealt, deck[12:15]...)},
		{0, ledger.Event{Kind: ledger.Resumed}},
		{5, ledger.Event{Kind: ledger.Hinted, Reveal: solver.RevealCount}},
		{7, about(ledger.Dealt, deck[15:18]...)},
		{8, amended},
		{9, ledger.Event{Kind: ledger.Assigned, Take: 1, Player: "Bo"}},
		{9, ledger.Event{Kind: ledger.Start}},
	} {
		if step.Time = time.Duration(step.seconds) * time.Second; h.Apply(step.Event) != nil {
			t.Fatalf("%s was refused", step.Kind)
		}
	}
	games := h.Games()
	g := games[0]
	if got := fmt.Sprint(len(games), g.Length, g.Resumes, g.Hints, g.Timeline, g.Added[0].At, len(g.Added[0].Table)); got != "2 22s [13s] [{18s count}] [{10s [0 1]}] 20s 12" {
		t.Errorf("got %s", got)
	}
	if before, after := g.Tables[g.Takes[0].Table].Cards, g.Tables[2].Cards; !slices.Equal(before, deck[:12]) || !slices.Equal(after, slices.Concat(deck[12:15], deck[3:12])) {
		t.Errorf("the table was %v, and then %v", before, after)
	}
}
