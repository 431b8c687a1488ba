package stats_test

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/play/stats"
	"github.com/setcv/setcv/solver"
)

// Package report checks every figure against whole simulated games.

func TestALeaningNeedsEnoughSets(t *testing.T) {
	offered := stats.Kinds{10, 30, 40, 20}
	if got := (stats.Record{Found: stats.Kinds{19, 0, 0, 0}, Offered: offered}).Leanings(); got != nil {
		t.Errorf("19 sets give %v", got)
	}
	want := []stats.Leaning{{Differing: 1, Favoured: true}, {Differing: 4}}
	if got := (stats.Record{Found: stats.Kinds{12, 13, 15, 0}, Offered: offered}).Leanings(); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestChanceIsRarelyTakenForALeaning(t *testing.T) {
	const players = 2000
	dice, leaning := rand.New(rand.NewPCG(1, 2)), 0
	for range players {
		r := stats.Record{Offered: stats.Kinds{10, 30, 40, 20}}
		for range stats.FewestToJudge + dice.IntN(100) {
			r.Found[[]int{0, 1, 1, 1, 2, 2, 2, 2, 3, 3}[dice.IntN(10)]]++
		}
		leaning += min(len(r.Leanings()), 1)
	}
	if leaning == 0 || leaning > players/20 {
		t.Errorf("%d of %d players who pick by chance have a leaning", leaning, players)
	}
}

func TestNobodyMissesASetOfACardThatMayBeMisread(t *testing.T) {
	set := solver.Deck()[:3]
	h := game.History{Length: time.Minute, Tables: []game.Layout{{Cards: set[:2], Certain: true}, {At: time.Second, Cards: set}}}
	h.Added = []game.Addition{{At: time.Minute, Table: set}}
	if g := stats.Of(h); g.Missed.Total() != 0 || g.Longest != nil || g.Needless != nil {
		t.Errorf("got %+v", g)
	}
	h.Tables[1].Certain = true
	if g := stats.Of(h); g.Missed.Total() != 1 || g.Longest.Length() != 59*time.Second || len(g.Needless) != 1 {
		t.Errorf("got %+v", g)
	}
}

func TestAGameJoinedMidwayHasNoTimeForItsFirstTable(t *testing.T) {
	set := solver.Deck()[:3]
	h := game.History{Length: time.Minute, Tables: []game.Layout{{Cards: set, Certain: true}}}
	h.Takes = []game.Take{{At: time.Minute, Cards: [3]solver.Card(set), Verdict: solver.Stands, Outcome: game.Won, Player: game.Nobody}}
	for known, want := range map[bool]time.Duration{true: time.Minute, false: 0} {
		h.DeckKnown = known
		if stats.Of(h).Turns[0].FoundIn != want {
			t.Errorf("with the deck known %v: %+v", known, stats.Of(h).Turns[0])
		}
	}
}

func TestPracticeFavoursTheKindsThatThePersonMisses(t *testing.T) {
	easy := [3]solver.Card(solver.Deck()[:3])
	hard := [3]solver.Card{solver.Deck()[0], solver.Deck()[40], solver.Deck()[80]}
	g := stats.Game{
		Unseen:  []*stats.Stay{{Cards: easy}, {Cards: hard}},
		Records: []stats.Record{{Found: stats.Kinds{8, 0, 0, 0}, Offered: stats.Kinds{9, 0, 0, 9}}},
	}
	g.Players = []string{"Ana"}
	dice, hards := rand.New(rand.NewPCG(1, 2)), 0
	for range 1000 {
		if drawn, _ := stats.Practice([]stats.Game{g}, "ana", dice); drawn.Cards == hard {
			hards++
		}
	}
	if _, ok := stats.Practice([]stats.Game{g}, "Bo", dice); ok || hards < 870 || hards > 930 {
		t.Errorf("%d of 1000 are of the kind that is missed nine times as often; a stranger gets one: %v", hards, ok)
	}
}
