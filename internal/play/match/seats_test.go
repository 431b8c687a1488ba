package match

import (
	"testing"

	"github.com/setcv/setcv/internal/play/ledger"
	"github.com/setcv/setcv/internal/play/referee"
)

// The bearings of arms, clockwise from the right.
const fromRight, fromBottom, fromLeft referee.Bearing = 0, 90, 180

// reach takes the deck's next set with some arms.
func (tb *table) reach(arms ...referee.Bearing) {
	n := 3 * len(tb.standing.Takes)
	f := tb.lift(referee.Taken, deck[n:n+3]...)
	f.Arms = arms
	tb.find(f, tb.lay(referee.Dealt, deck[n+12:n+15]...))
}

func TestSeatsCreditOnlyAnArmThatIsClearlyOnePlayers(t *testing.T) {
	tb := begin(t, Options{Players: []string{"Ana", "Bo"}, Seats: []ledger.Side{"bottom", "left"}})
	tb.deal(deck[:12]...)
	tb.reach(fromBottom + 30)
	tb.want("start dealt set dealt [{Ana 1} {Bo 0}]")
	for _, arms := range [][]referee.Bearing{nil, {fromBottom, fromLeft}, {fromBottom + 35}, {fromRight}} {
		tb.reach(arms...)
		tb.want("set dealt")
	}
	tb.restart()
	tb.reach(fromLeft)
	tb.want("resumed [{Ana 1} {Bo 0}] set dealt [{Ana 1} {Bo 1}]")
}

func TestEachSideIsAskedAboutOnceButNotTheCornerBetweenTwo(t *testing.T) {
	tb := opened(t, "Ana", "Bo")
	for take, step := range []struct {
		arm    referee.Bearing
		player int
		asks   bool
	}{
		{fromBottom, 0, true}, {fromBottom, 0, false}, {fromLeft, 1, true}, {fromLeft - 30, 1, false},
		{fromRight, 0, true}, {fromRight, 0, false}, {fromBottom + 45, 1, true}, {fromBottom + 45, 0, true},
	} {
		if tb.reach(step.arm); tb.standing.Takes[take].Asking != step.asks {
			t.Fatalf("take %d: %+v", take+1, tb.standing.Takes[take])
		}
		if step.asks {
			tb.do(tb.Assign(take+1, step.player))
		}
		if tb.restart(); tb.standing.Takes[take].Player != step.player {
			t.Fatalf("take %d: %+v", take+1, tb.standing.Takes[take])
		}
	}
}
