package match

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

func three(cards ...solver.Card) [3]solver.Card { return [3]solver.Card(cards) }

// misread returns a game in which the deck's third card was read as its last, and taken with the first two.
func misread(t *testing.T) *table {
	t.Helper()
	tb := begin(t, Options{Players: []string{"Ana"}, Attended: true})
	tb.deal(slices.Concat(cards[:2], cards[80:], cards[3:12])...)
	tb.take(cards[0], cards[1], cards[80])
	tb.deal(cards[12:15]...)
	tb.want("start dealt wrong [{Ana -1}] dealt discarded [{Ana 0}]")
	return tb
}

func TestTheVerdictScoreAndDeckFollowACorrectedTake(t *testing.T) {
	tb := misread(t)
	tb.refused(tb.Amend(1, three(cards[0], cards[1], cards[1])))
	tb.do(tb.Amend(1, three(cards[:3]...)))
	tb.want("amended [{Ana 1}]")
	tb.do(tb.Undo())
	tb.want("reverted [{Ana 0}]")
	tb.do(tb.Amend(1, three(cards[:3]...)))
	tb.restart()
	tb.playOut(3, func() {})
	tb.take(cards[78:]...)
	tb.want("set [{Ana 27}] (game over: Ana wins)")
}

func TestAGameEndsThoughACardIsThereTwice(t *testing.T) {
	for name, tb := range map[string]*table{"misread": misread(t), "miscorrected": misread(t)} {
		if name == "miscorrected" {
			tb.do(tb.Amend(1, three(cards[0], cards[1], cards[7])))
		}
		tb.playOut(3, func() {})
		tb.take(cards[78:]...)
		tb.want("set [{Ana 26}] (game over: Ana wins)")
	}
}

func TestASetThatWasPutBackForAMisreadingCostsNothingOnceCorrected(t *testing.T) {
	tb := opened(t, "Ana")
	tb.take(cards[0], cards[1], cards[3])
	tb.deal(cards[0], cards[1], cards[3])
	tb.do(tb.Amend(1, three(cards[:3]...)))
	tb.want("wrong [{Ana -1}] dealt returned amended [{Ana 0}]")
	tb.wantDeck(69)
}

func TestATakeThatCannotBeToldScoresNothingUntilItIsSettled(t *testing.T) {
	read := recolored(cards[2])
	for _, test := range []struct {
		isSet bool
		want  solver.Card
		score int
	}{{true, cards[2], 1}, {false, read, -1}} {
		tb := begin(t, Options{Players: []string{"Ana"}, Attended: true})
		tb.deal(slices.Concat(cards[:2], []solver.Card{read}, cards[3:12])...)
		tb.doubt(read, cards[2], 0.02) // about as likely as a wrong call is
		tb.skip()
		tb.take(cards[0], cards[1], read)
		tb.restart()
		tb.want("unsure withdrawn resumed [{Ana 0}]")
		if s := tb.Snapshot(); !slices.Equal(s.Unsettled, []int{1}) || slices.IndexFunc(s.Takes[0].Readings, vision.Card.Doubtful) != 2 {
			t.Errorf("unsettled are %v, and the take is %+v", s.Unsettled, s.Takes[0])
		}
		tb.do(tb.Settle(1, test.isSet))
		if s := tb.Snapshot(); s.Takes[0].Cards[2] != test.want || s.Scores[0] != test.score || len(s.Unsettled) > 0 {
			t.Errorf("%+v: the take is %+v, and the score %v", test, s.Takes[0], s.Scores)
		}
		tb.refused(tb.Settle(1, true))
	}
}

func TestATakeCannotBeCorrectedToACardThatAnotherHas(t *testing.T) {
	tb := opened(t, "Ana")
	tb.take(cards[:3]...)
	tb.take(cards[3:6]...)
	if _, err := tb.Amend(2, three(cards[0], cards[4], cards[5])); err == nil || !strings.Contains(err.Error(), "take 1 has "+cards[0].String()) {
		t.Errorf("got %v", err)
	}
}

func TestATakeIsStruckOutAndRestoredAndAScoreAdjusted(t *testing.T) {
	tb := opened(t, "Ana")
	tb.take(cards[:3]...)
	tb.do(tb.Strike(1))
	tb.refused(tb.Strike(1))
	tb.refused(tb.Assign(1, 0))
	tb.do(tb.Restore(1))
	tb.do(tb.Adjust(0, 3))
	tb.refused(tb.Adjust(0, 0))
	tb.want("set [{Ana 1}] struck [{Ana 0}] restored [{Ana 1}] adjusted [{Ana 4}]")
	tb.restart()
	for range 3 {
		tb.do(tb.Undo())
	}
	tb.refused(tb.Undo())
	tb.want("resumed [{Ana 4}] reverted [{Ana 1}] reverted [{Ana 0}] reverted [{Ana 1}]")
	tb.wantDeck(69)
}

func TestATakeAddedByHandCountsOnce(t *testing.T) {
	tb := opened(t, "Ana", "Bo")
	for _, face := range cards[:3] { // too far apart to be a take
		tb.lift(face)
		tb.wait(2 * hindsight)
	}
	tb.do(tb.AddTake(three(tb.Snapshot().Loose...), 1))
	tb.refused(tb.AddTake(three(cards[:3]...), 0))
	tb.want("removed removed removed set [{Ana 0} {Bo 1}]")
	tb.wantDeck(69)

	tb.do(tb.AddTake(three(cards[3:6]...), 0)) // before the cards are picked up
	tb.take(cards[3:6]...)
	tb.want("set [{Ana 1} {Bo 1}]")
	tb.do(tb.Undo())
	tb.want("reverted set [{Ana 0} {Bo 1}]") // the camera saw them go, but not to whom
	tb.wantDeck(69)
}

func TestAWrongCallAddedByHandLeavesItsCardsInPlay(t *testing.T) {
	tb := opened(t, "Ana", "Bo")
	tb.do(tb.AddTake(three(noSet...), 1))
	tb.want("wrong dealt returned [{Ana 0} {Bo -1}]")
	if s := tb.Snapshot(); len(s.Table) != 12 || s.Due != 0 {
		t.Errorf("%d cards are on the table, and %d are due", len(s.Table), s.Due)
	}
	tb.do(tb.Undo())
	tb.want("reverted [{Ana 0} {Bo 0}]")
	tb.wantDeck(69)
}

func TestEveryRecordHasTheNewestVersionAndTheFirstADate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // whose clock stands still
		tb := opened(t, "Ana", "Bo")
		tb.take(cards[:3]...)
		if log := tb.log.String(); strings.Contains(log, `"version":1`) || !strings.Contains(log, `"date":"`+time.Now().Format(time.RFC3339)) {
			t.Errorf("the log is %s", log)
		}
	})
}

func TestASetAddedByHandCountsOnceThoughOneOfItsCardsIsMisread(t *testing.T) {
	tb := begin(t, Options{Players: []string{"Ana"}})
	tb.deal(append(pick(0, 1, 50), cards[3:12]...)...)
	tb.do(tb.AddTake(three(cards[:3]...), 0))
	tb.take(pick(0, 1, 50)...)
	tb.deal(cards[12:15]...)
	tb.wantScores(1)
	tb.wantDeck(66)
}
