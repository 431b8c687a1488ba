package match

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/play/observation"
)

// Bearings of seats.
const bottom, left, top, right = 0, 90, 180, 270

// takeInTurn plays the next sets, each from a bearing.
func (tb *table) takeInTurn(bearings ...float64) {
	for _, bearing := range bearings {
		n := 3 * len(tb.Snapshot().Takes)
		tb.takeFrom(bearing, cards[n:n+3]...)
		tb.deal(cards[n+12 : n+15]...)
	}
}

func (tb *table) wantScores(want ...int) {
	tb.t.Helper()
	if got := tb.Snapshot().Scores; !slices.Equal(got, want) {
		tb.t.Errorf("the scores are %v, want %v", got, want)
	}
}

func TestAnAnswerNamesTheArmOfEarlierAndLaterTakes(t *testing.T) {
	tb := opened(t, "Ana", "Bo")
	tb.takeInTurn(bottom, top, bottom+10)
	tb.wantScores(0, 0)
	tb.do(tb.Assign(3, 0))
	tb.wantScores(2, 0)
	tb.do(tb.Assign(2, 1))
	tb.restart()
	tb.takeInTurn(top-10, right)
	if tb.wantScores(2, 2); !slices.Equal(tb.Snapshot().Questions, []int{5}) {
		t.Errorf("the open takes are %v, want only the one from where nobody sits", tb.Snapshot().Questions)
	}
}

func TestATakeWhoseArmIsInDoubtIsStillAQuestionMuchLater(t *testing.T) {
	tb := openedWith(t, Options{Players: []string{"Ana", "Bo"}, Seats: []game.Side{"bottom", "left"}})
	tb.takeInTurn(45)
	tb.wait(2 * hindsight)
	tb.takeInTurn(top)
	tb.wantScores(0, 0)
}

func TestAnArmOnOneCardIsNotCreditedIfTheTakersMayHaveHiddenTheTable(t *testing.T) {
	for blind, want := range map[observation.Blindness]int{"": 1, observation.OutOfView: 0} {
		tb := openedWith(t, Options{Players: []string{"Ana", "Bo"}, Seats: []game.Side{"left", "right"}})
		tb.lift(cards[1:3]...)
		tb.reachFrom(right, cards[0])
		tb.lift(cards[0])
		tb.do(tb.Observe(observation.Frame{At: tb.now + time.Second/2, Blind: blind}))
		tb.wait(3 * time.Second)
		if tb.wantScores(0, want); len(tb.Snapshot().Questions) != 1-want {
			t.Errorf("%q: the open takes are %v", blind, tb.Snapshot().Questions)
		}
	}
}

func TestGivingATakeAwayChangesThatOneAloneUnlessItsSeatIsGiven(t *testing.T) {
	tb := opened(t, "Ana", "Bo", "Cy")
	tb.takeInTurn(bottom, top, bottom, bottom)
	tb.do(tb.Assign(1, 0))
	tb.do(tb.Assign(2, 1))
	tb.wantScores(3, 1, 0)
	tb.do(tb.Assign(1, 2))
	tb.wantScores(2, 1, 1)
	tb.do(tb.AssignSeat(1, 2))
	tb.wantScores(0, 1, 3)
	tb.do(tb.Undo())
	tb.wantScores(2, 1, 1)
}

func TestSeatsStayWithTheTableWhenThePictureTurns(t *testing.T) {
	tb := openedWith(t, Options{Players: []string{"Ana", "Bo", "Cy"}, Seats: []game.Side{"bottom", "left", "top"}})
	tb.takeInTurn(bottom)
	quarter := geom.Pose(geom.Point{}, math.Pi/2) // what was at the bottom is on the left
	for i := range tb.places {
		tb.places[i].Corners = quarter.Quad(tb.places[i].Corners)
	}
	tb.next.Remap = &quarter
	tb.wait(time.Second)
	tb.takeInTurn(left, right)
	tb.wantScores(2, 0, 1)
}

func TestUndoingTwoAnswersTakesBackAllThatFollowedFromThem(t *testing.T) {
	tb := opened(t, "Ana", "Bo")
	tb.takeInTurn(bottom)
	tb.do(tb.Assign(1, 0))
	tb.takeInTurn(bottom, top)
	tb.do(tb.Assign(3, 1))
	tb.do(tb.Undo())
	tb.do(tb.Undo())
	tb.wantScores(0, 0)
}

func TestSeatsOnResumingAfterThePictureTurned(t *testing.T) {
	o, half := Options{Players: []string{"Ana", "Bo"}, Seats: []game.Side{"bottom", "top"}}, geom.Pose(geom.Point{}, math.Pi)
	for name, resume := range map[string]func(*table){
		"the same command, after a turn in mid-game": func(tb *table) {
			tb.next.Remap = &half
			tb.wait(time.Second)
			tb.open(o)
		},
		"the same command, in the next game after a turn": func(tb *table) {
			tb.next.Remap = &half
			tb.wait(time.Second)
			tb.do(tb.Stop())
			tb.take(cards[:12]...)
			tb.wait(2 * time.Second)
			tb.deal(cards[:12]...)
			tb.open(o)
		},
		"the same command, after the players changed seats": func(tb *table) {
			tb.do(tb.Seat([]game.Side{"top", "bottom"}))
			tb.open(o)
		},
		"new seats, for a turn while it was stopped": func(tb *table) {
			tb.open(Options{Seats: []game.Side{"top", "bottom"}})
			tb.next.Remap = &half
		},
	} {
		t.Run(name, func(t *testing.T) {
			tb := openedWith(t, o)
			resume(tb)
			tb.wait(4 * time.Second)
			tb.takeInTurn(top)
			tb.wantScores(1, 0)
		})
	}
}

func withCalls(t *testing.T) *table {
	t.Helper()
	return openedWith(t, Options{Players: []string{"Ana", "Bo"}, Seats: []game.Side{"bottom", "top"}, Rules: game.HouseRules{CallTime: 5 * time.Second}})
}

func TestTheFirstCallerHasTheTableAndTheTake(t *testing.T) {
	tb := withCalls(t)
	tb.do(tb.Call(1))
	tb.refused(tb.Call(0))
	tb.takeInTurn(bottom)
	tb.wait(time.Minute)
	tb.want("called set [{Ana 0} {Bo 1}] dealt")
	opened(t, "Ana", "Bo").refused(tb.Call(2))
}

func TestACallThatIsNotPickedUpCostsAPointWhichCanBeUndone(t *testing.T) {
	tb := withCalls(t)
	tb.do(tb.Call(0))
	tb.wait(5 * time.Second)
	tb.want("called")
	tb.wait(time.Second)
	tb.do(tb.Undo())
	tb.want("charged [{Ana -1} {Bo 0}] reverted [{Ana 0} {Bo 0}]")
}

func TestATakeThatBeganInTimeCountsHoweverLateItIsTold(t *testing.T) {
	tb := withCalls(t)
	tb.do(tb.Call(0))
	tb.wait(3 * time.Second)
	for _, face := range cards[:3] {
		tb.change(face, func(s *observation.Stay) { s.Hidden, s.Seen = true, tb.now })
	}
	tb.wait(6 * time.Second)
	tb.want("called")
	tb.wait(20 * time.Second)
	for _, face := range cards[:3] {
		tb.change(face, func(s *observation.Stay) { s.Gone, s.GoneLogOdds, s.Ended = tb.now, 16, true })
	}
	tb.wait(2 * time.Second)
	tb.wantScores(1, 0)
}

func TestACameraThatStandsAskewShiftsAllSeatsAlike(t *testing.T) {
	tb := openedWith(t, Options{Players: []string{"Ana", "Bo", "Cy"}, Seats: []game.Side{"left", "top", "right"}})
	const askew = 38
	tb.takeInTurn(left+askew, right+askew, left+askew, top+askew)
	tb.wantScores(2, 1, 1)
}
