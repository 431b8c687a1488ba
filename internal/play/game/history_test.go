package game

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/setcv/setcv/solver"
)

func TestAHistoryHasEveryEditInForceOnOneClock(t *testing.T) {
	amended := about(Amended, deck[:3]...)
	amended.Take = 1
	var l Ledger
	for _, step := range []struct {
		seconds int
		Event
	}{
		{10, Event{Kind: Start, Players: []string{"Ana", "Bo"}}},
		{11, about(Dealt, slices.Concat(deck[:2], deck[80:], deck[3:12])...)},
		{20, about(Taken, deck[0], deck[1], deck[80])},
		{23, about(Dealt, deck[12:15]...)},
		{0, Event{Kind: Resumed}},
		{5, Event{Kind: Hinted, Reveal: solver.RevealCount}},
		{7, about(Dealt, deck[15:18]...)},
		{8, amended},
		{9, Event{Kind: Assigned, Take: 1, Player: "Bo"}},
	} {
		if step.Time = time.Duration(step.seconds) * time.Second; l.Apply(step.Event) != nil {
			t.Fatalf("%s was refused", step.Kind)
		}
	}
	g := l.History()
	if got := fmt.Sprint(g.Length, g.Resumes, g.Hints, g.Timeline, g.Added[0].At, len(g.Added[0].Table)); got != "22s [13s] [{18s count}] [{10s [0 1]}] 20s 12" {
		t.Errorf("got %s", got)
	}
	if before, after := g.Tables[g.Takes[0].Table].Cards, g.Tables[2].Cards; !slices.Equal(before, deck[:12]) || !slices.Equal(after, slices.Concat(deck[12:15], deck[3:12])) {
		t.Errorf("the table was %v, and then %v", before, after)
	}
}
