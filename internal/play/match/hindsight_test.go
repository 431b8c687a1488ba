package match

import (
	"slices"
	"testing"
	"time"

	"github.com/setcv/setcv/internal/play/observation"
	"github.com/setcv/setcv/solver"
)

func TestASetThatGoesCardByCardIsOneTake(t *testing.T) {
	for want, between := range map[string]func(tb *table, n int){
		"set [{Ana 1}]":             func(tb *table, _ int) { tb.wait(10 * time.Second) },
		"set dealt [{Ana 1}] dealt": func(tb *table, n int) { tb.deal(cards[12+n]) },
	} {
		tb := opened(t, "Ana")
		for n, face := range cards[:3] {
			tb.take(face)
			between(tb, n)
		}
		tb.want(want)
	}
}

func TestTwoSetsThatGoWhileTheProgramIsStoppedAreTwoTakes(t *testing.T) {
	tb := opened(t, "Ana", "Bo")
	tb.lift(cards[:6]...)
	tb.lay(cards[12:18]...)
	tb.restart()
	tb.wait(doubtPatience)
	tb.want("resumed [{Ana 0} {Bo 0}] set set dealt")
	if tb.wantDeck(63); len(tb.Snapshot().Questions) != 2 {
		t.Errorf("the open takes are %v", tb.Snapshot().Questions)
	}
}

func TestCardsThatOnlyMoveAreNoTake(t *testing.T) {
	for _, moved := range [][]solver.Card{pick(0, 1, 2), pick(0, 1, 3), pick(2, 4, 9), pick(3, 7), cards[:6]} {
		tb := opened(t, "Ana")
		tb.lift(moved...)
		tb.deal(append(slices.Clone(moved[1:]), moved[0])...)
		tb.wait(doubtPatience)
		tb.want("")
	}
}

func TestASetIsFavouredOverADoubtfulReading(t *testing.T) {
	tb := opened(t, "Ana")
	tb.doubt(cards[2], recolored(cards[2]), 0.6)
	tb.deal()
	tb.skip()
	tb.take(cards[0], cards[1], recolored(cards[2]))
	if take, _ := tb.Snapshot().Take(1); !sameFaces(take.Cards, three(cards[:3]...)) || take.Points != 1 {
		t.Errorf("the take is %+v", take)
	}
}

// seemGone lets the places of some cards look bare, though the cards lie there.
func (tb *table) seemGone(faces ...int) {
	for _, i := range faces {
		tb.change(cards[i], func(s *observation.Stay) {
			s.Hidden, s.Seen, s.Gone, s.GoneLogOdds = true, tb.now, tb.now+time.Second, 5
		})
	}
	tb.wait(2 * time.Second)
}

func (tb *table) showAgain(faces ...int) {
	for _, i := range faces {
		tb.change(cards[i], func(s *observation.Stay) { s.Hidden, s.Seen, s.Gone, s.GoneLogOdds = false, 0, 0, 0 })
	}
	tb.wait(2 * time.Second)
}

func TestATakeThatDidNotHappenIsStruckOutAndKeepsItsNumber(t *testing.T) {
	tb := opened(t, "Ana")
	tb.seemGone(0, 1, 2)
	tb.showAgain(0, 1, 2)
	tb.want("set [{Ana 1}] struck dealt [{Ana 0}]")
	tb.refused(tb.Undo())
	if tb.take(cards[3:6]...); tb.Snapshot().Takes[1].Number != 2 {
		t.Errorf("the takes are %+v", tb.Snapshot().Takes)
	}
}

func TestATakeIsGivenOtherCardsWithHindsight(t *testing.T) {
	tb := opened(t, "Ana")
	tb.lift(cards[0], cards[1])
	tb.seemGone(2)
	tb.want("set [{Ana 1}]")
	tb.change(cards[3], func(s *observation.Stay) {
		s.Hidden, s.Seen, s.Gone, s.GoneLogOdds = true, tb.now-2*time.Second, tb.now, 16
	})
	tb.showAgain(2)
	tb.want("amended dealt [{Ana -1}]")
}

func TestAPlayersWordIsNeverOverruled(t *testing.T) {
	tb := opened(t, "Ana")
	tb.take(cards[:3]...)
	tb.do(tb.Amend(1, three(cards[0], cards[1], cards[50])))
	tb.take(cards[3:6]...)
	tb.do(tb.Strike(2))
	tb.wait(hindsight + time.Second)
	tb.want("set [{Ana 1}] amended [{Ana -1}] set discarded [{Ana 1}] struck [{Ana -1}]")
}

func TestABlindCameraIsToldAndTheSetIsFoundAfterwards(t *testing.T) {
	for _, blindness := range []observation.Blindness{observation.Blurred, observation.Dark, observation.OutOfView} {
		tb := opened(t, "Ana")
		tb.next.Blind = blindness
		tb.lift(cards[:3]...)
		gone := tb.next.Stays
		tb.next.Stays = nil
		tb.wait(8 * time.Second)
		tb.wantNote(string(blindness), string(blindness))
		for i := range gone {
			gone[i].Gone = tb.now + time.Second
		}
		tb.next = observation.Frame{Stays: gone}
		tb.deal(cards[12:15]...)
		tb.want("blind sighted set dealt [{Ana 1}]")
	}
}
