package match

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/play/observation"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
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

func TestEachSetThatGoesWhileTheProgramIsStoppedIsATake(t *testing.T) {
	for sets := 1; sets <= 3; sets++ {
		tb := opened(t, "Ana", "Bo")
		tb.lift(cards[:3*sets]...)
		tb.lay(cards[12 : 12+3*sets]...)
		tb.restart()
		if tb.wantDeck(69 - 3*sets); len(tb.Snapshot().Questions) != sets {
			t.Errorf("after %d sets, told %q", sets, tb.story())
		}
	}
}

func TestCardsThatGoUnwatchedAndAreNoSetAreNoTake(t *testing.T) {
	for _, gone := range [][]int{{0, 4}, {4, 9}, {1, 7}, {0, 1, 3}, {0, 1, 9}, {0, 4, 9}} {
		tb := opened(t, "Ana")
		tb.lift(pick(gone...)...)
		tb.restart()
		tb.want("resumed [{Ana 0}] withdrawn")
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
		s.Hidden, s.Seen, s.Gone, s.GoneLogOdds, s.Ended = true, tb.now-2*time.Second, tb.now, 16, true
	})
	tb.showAgain(2)
	tb.want("amended withdrawn dealt [{Ana -1}]")
	tb.deal(cards[12:15]...)
	tb.wantDeck(66)
}

func TestAPlayersWordIsNeverOverruled(t *testing.T) {
	for name, vouch := range map[string]func(*table) ([]game.Event, error){
		"amended":  func(tb *table) ([]game.Event, error) { return tb.Amend(1, three(cards[0], cards[1], cards[50])) },
		"assigned": func(tb *table) ([]game.Event, error) { return tb.Assign(1, 1) },
	} {
		tb := opened(t, "Ana", "Bo")
		tb.seemGone(0, 1, 2)
		tb.do(vouch(tb))
		said := tb.Snapshot().Takes[0]
		tb.showAgain(2)
		tb.wait(hindsight)
		if now := tb.Snapshot().Takes[0]; now.Struck || now.Cards != said.Cards || now.Player != said.Player {
			t.Errorf("%s as %+v, the take became %+v", name, said, now)
		}
	}
	tb := opened(t, "Ana")
	tb.seemGone(0, 1, 2)
	tb.do(tb.Strike(1))
	tb.take(cards[:3]...)
	tb.wantScores(0)
}

func TestARealTakeSoonAfterAFalseOneOfItsCardsScores(t *testing.T) {
	tb := opened(t, "Ana")
	tb.seemGone(0, 1, 2)
	tb.showAgain(0, 1, 2)
	tb.take(cards[:3]...)
	tb.want("set [{Ana 1}] struck dealt [{Ana 0}] set [{Ana 1}]")
}

func TestATakeThatWasStruckOutIsRestoredWithHindsight(t *testing.T) {
	tb := opened(t, "Ana")
	tb.seemGone(0, 1, 2)
	tb.change(cards[2], func(s *observation.Stay) { s.Hidden, s.Seen, s.Gone, s.GoneLogOdds = false, 0, 0, 0 })
	tb.wait(time.Second)
	tb.take(cards[2])
	tb.want("set [{Ana 1}] struck dealt [{Ana 0}] restored withdrawn [{Ana 1}]")
	tb.wantDeck(69)
}

func TestCardsThatCouldBeEitherOfTwoSetsBecomeAQuestion(t *testing.T) {
	tb := opened(t, "Ana")
	tb.lift(pick(0, 1, 2, 3, 7)...)
	if tb.wait(2 * doubtPatience); len(tb.Snapshot().Unsettled) != 1 {
		t.Errorf("told %q", tb.story())
	}
}

func TestASetThatIsTakenWhileTheGameIsEndedByMistakeCounts(t *testing.T) {
	tb := opened(t, "Ana")
	tb.do(tb.Stop())
	tb.take(cards[:3]...)
	tb.do(tb.Undo())
	tb.wantScores(1)
	tb.wantDeck(69)
}

func TestOldArmsAreForgottenThoughNoCardMovesOrAPlaceStaysCovered(t *testing.T) {
	tb := opened(t, "Ana")
	tb.lift(cards[0], cards[1])
	tb.seemGone(2)
	for arm := range 1000 {
		tb.next.Hands = []observation.Hand{{Arm: arm, At: tb.now, Place: geom.Pt(0, 300), Forearm: geom.Pt(0, 300)}}
		tb.wait(time.Second)
	}
	if len(tb.window.Arms) > 100 {
		t.Errorf("%d tracks are kept", len(tb.window.Arms))
	}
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

func TestAnotherReasonForBlindnessIsTold(t *testing.T) {
	tb := opened(t, "Ana")
	for _, reason := range []observation.Blindness{observation.Sparse, observation.OutOfView} {
		tb.next.Blind = reason
		tb.wait(15 * time.Second)
		tb.wantNote(string(reason), blindTexts[reason])
	}
}

func TestATableThatIsSweptUnwatchedScoresNothing(t *testing.T) {
	for name, sweep := range map[string]struct {
		cards   int
		shuffle uint64
	}{"all cards": {12, 5}, "all but one": {11, 7}} {
		t.Run(name, func(t *testing.T) {
			for seed := range uint64(6) {
				deck, tb := solver.Deck(), begin(t, Options{Players: []string{"Ana"}})
				rand.New(rand.NewPCG(seed, sweep.shuffle)).Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })
				tb.deal(deck[:12]...)
				tb.lift(deck[:sweep.cards]...)
				tb.lay(deck[12:24]...)
				tb.restart()
				tb.wantScores(0)
			}
		})
	}
}

func TestStrikingARevisedTakeKeepsItsCardsOutOfTheDeck(t *testing.T) {
	tb := opened(t, "Ana")
	tb.seemGone(0, 1, 2)
	tb.change(cards[2], func(s *observation.Stay) { s.Hidden, s.Seen, s.Gone, s.GoneLogOdds = false, 0, 0, 0 })
	tb.wait(time.Second)
	tb.take(cards[2])
	tb.do(tb.Strike(1))
	tb.wantDeck(69)
}

func TestASetThatIsShownBesideTheLayoutScoresHoweverLongItLies(t *testing.T) {
	tb := opened(t, "Ana")
	tb.lift(cards[:3]...)
	tb.lay(cards[12:15]...)
	tb.deal(cards[:3]...)
	tb.wait(2 * hindsight)
	tb.take(cards[3:6]...)
	tb.wantScores(2)
	tb.wantDeck(66)
}

func TestACardThatIsMisreadAsAWonOneMakesNoSetWithOthers(t *testing.T) {
	tb, misread := opened(t, "Ana"), solver.Third(cards[4], cards[9])
	tb.deal(cards[24:27]...) // which have that face
	tb.take(cards[24:27]...)
	tb.wait(2 * hindsight)
	for _, swap := range [][2]solver.Card{{cards[11], misread}, {misread, cards[11]}} {
		tb.lift(swap[0])
		tb.lay(swap[1])
		tb.wait(time.Second)
	}
	tb.take(pick(0, 4, 9)...)
	tb.wait(doubtPatience)
	if tb.story() != "taken 24 25 26, taken 0 4 9" {
		t.Errorf("told %q", tb.story())
	}
}

func TestCardsThatACorrectionDropsFromATakeStayOutOfTheDeck(t *testing.T) {
	for name, then := range map[string]func(*table){
		"as it is":  func(*table) {},
		"undone":    func(tb *table) { tb.do(tb.Undo()) },
		"restarted": (*table).restart,
		"struck":    func(tb *table) { tb.do(tb.Strike(1)) },
	} {
		for _, after := range []time.Duration{6 * time.Second, removalTime + 10*time.Second} {
			t.Run(fmt.Sprint(name, " after ", after), func(t *testing.T) {
				tb := opened(t, "Ana")
				tb.lift(pick(0, 1, 2, 3, 7)...)
				tb.wait(after)
				other := three(pick(0, 1, 2)...)
				if sameFaces(other, tb.Snapshot().Takes[0].Cards) {
					other = three(pick(2, 3, 7)...)
				}
				tb.do(tb.Amend(1, other))
				tb.wait(5 * time.Second)
				then(tb)
				tb.deal(cards[12:17]...)
				tb.wait(hindsight + 10*time.Second)
				tb.wantDeck(64)
			})
		}
	}
}

func TestACardOfAStruckTakeCanStillBeCorrected(t *testing.T) {
	tb := opened(t, "Ana")
	tb.take(cards[:3]...)
	tb.deal(cards[:3]...)
	tb.do(tb.Strike(1))
	tb.wait(2 * hindsight)
	tb.do(tb.Correct(1, &cards[40]))
	tb.wait(5 * time.Second)
	if tb.wantDeck(69); tb.isOnTable(cards[0]) {
		t.Error("the card has its old name")
	}
}

func TestTheCorrectionOfACutOffCardLeavesWithIt(t *testing.T) {
	for _, readable := range []bool{true, false} {
		tb := opened(t, "Ana")
		tb.change(cards[0], func(s *observation.Stay) { s.Doubt, s.Readable = vision.CutOff, readable })
		tb.wait(time.Second)
		tb.do(tb.Correct(1, &cards[0]))
		tb.take(cards[:3]...)
		tb.deal(cards[12:15]...)
		tb.take(cards[12:15]...)
		tb.wantScores(2)
	}
}

func TestATakeKeepsItsPlayerThoughItsPlacesStayHidden(t *testing.T) {
	tb := openedWith(t, Options{Players: []string{"Ana", "Bo", "Cy", "Di"}, Seats: []game.Side{"bottom", "left", "top", "right"}})
	tb.takeFrom(bottom, cards[:3]...)
	for i := range 3 {
		tb.places[i].Ended = false
		tb.next.Stays = append(tb.next.Stays, tb.places[i])
	}
	tb.wait(hindsight + 10*time.Second)
	tb.doubt(cards[5], recolored(cards[5]), 0.001) // so that the window is decoded again
	tb.wait(time.Second)
	tb.wantScores(1, 0, 0, 0)
}
