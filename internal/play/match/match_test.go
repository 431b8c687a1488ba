package match

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/play/referee"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

var noSet = []solver.Card{deck[3], deck[4], deck[6]}

func TestWhoseIsAnsweredAtLeisureAndCanBeUndone(t *testing.T) {
	tb := opened(t, "Ana", "Bo")
	tb.take(deck[:3]...)
	tb.deal(deck[12:15]...)
	tb.take(noSet...)
	tb.deal(noSet...)
	tb.want("set dealt wrong dealt returned")
	if open := tb.Snapshot().Questions; !slices.Equal(open, []int{2, 1}) {
		t.Errorf("the open takes are %v", open)
	}
	tb.do(tb.Assign(1, 1))
	tb.do(tb.Assign(2, 1))
	tb.do(tb.Undo())
	tb.do(tb.Assign(2, 0))
	tb.do(tb.Charge(1))
	tb.want("assigned [{Ana 0} {Bo 1}] assigned [{Ana 0} {Bo 0}] reverted [{Ana 0} {Bo 1}] assigned [{Ana -1} {Bo 1}] charged [{Ana -1} {Bo 0}]")
	tb.refused(tb.Assign(3, 0))
	tb.refused(tb.Assign(1, 2))
	tb.refused(tb.Charge(game.Nobody))
}

func TestAWrongCallIsAnnouncedWithItsReason(t *testing.T) {
	tb := opened(t, "Ana")
	tb.take(deck[0], deck[1], deck[3])
	taken := tb.history[tb.checked]
	said, _ := Announce(taken)
	const reason = "count: two have 1 symbol and one does not"
	if said.Sound != Buzz || !strings.HasPrefix(said.Words, "Not a set, Ana. "+reason) || !strings.Contains(taken.Text, reason) {
		t.Errorf("the event is %q, and is announced as %+v", taken.Text, said)
	}
}

func TestADiscardIsNobodysUnlessAssigned(t *testing.T) {
	tb := opened(t, "Ana", "Bo")
	tb.take(noSet...)
	tb.deal(deck[12:15]...)
	tb.take(deck[:3]...)
	tb.want("wrong dealt discarded set")
	if open := tb.Snapshot().Questions; !slices.Equal(open, []int{2}) {
		t.Errorf("the open takes are %v", open)
	}
	tb.do(tb.Assign(1, 1))
	tb.want("assigned [{Ana 0} {Bo -1}]")
}

func TestTheEndWaitsForTheLastAnswerAndANewDealIsANewGame(t *testing.T) {
	tb := opened(t, "Ana", "Bo")
	take := 0
	tb.playOut(0, func() { take++; tb.do(tb.Assign(take, take%2)) })
	tb.take(deck[78:]...)
	tb.want("set")
	if notes := tb.Snapshot().Notes; len(notes) != 1 || !strings.Contains(notes[0], "1 take without a player") {
		t.Errorf("the notes are %q", notes)
	}
	tb.do(tb.Assign(27, game.Nobody))
	tb.want("assigned (game over: Ana and Bo tie)")
	tb.do(tb.Assign(27, 1))
	tb.want("assigned [{Ana 13} {Bo 14}] (game over: Bo wins)")
	tb.deal(deck[:12]...)
	tb.want("start dealt")
	tb.wantDeck(69)
	if s := tb.Snapshot(); s.Scores[1] != 0 || s.End != nil || s.Game != 2 {
		t.Errorf("the new game stands at %+v", s)
	}
}

func TestAGameWithOpenTakesNamesAWinnerOnlyIfTheyCannotMatter(t *testing.T) {
	tb := begin(t, Options{Players: []string{"Ana", "Bo"}})
	tb.deal(deck[:12]...)
	tb.playOut(0, func() {})
	tb.take(deck[78:]...)
	tb.want("set (game over, with no winner yet: 27 takes without a player)")
	if end := tb.history[len(tb.history)-1]; len(end.Winners) > 0 || end.Unassigned != 27 {
		t.Errorf("the end is %+v", end)
	}
	for take := range 13 {
		tb.do(tb.Assign(take+1, 0))
	}
	tb.checked = len(tb.history)
	tb.do(tb.Assign(14, 0))
	tb.want("assigned [{Ana 14} {Bo 0}] (game over: Ana wins, even with 13 takes without a player)")
}

func TestAWholeDeckShuffledAgainIsANewGame(t *testing.T) {
	tb := opened(t, "Ana")
	tb.take(deck[:3]...)
	tb.find(tb.lift(referee.Cleared, deck[3:12]...), tb.lay(referee.Dealt, deck[20:32]...))
	tb.want("set [{Ana 1}] cleared dealt")
	tb.find(tb.lift(referee.Cleared, deck[20:32]...), tb.lay(referee.Dealt, deck[:12]...))
	tb.want("cleared start dealt")
}

func TestSolo(t *testing.T) {
	tb := opened(t, "Ana")
	tb.deal(deck[12:15]...)
	tb.want("dealt added [{Ana -1}]")
	tb.playOut(0, func() {})
	tb.take(deck[78:]...)
	tb.want("set [{Ana 27}] (game over: Ana wins)")

	tb = opened(t, "Ana")
	tb.deal(deck[12:15]...)
	tb.do(tb.Stop())
	tb.take(deck[:3]...)
	tb.want("dealt added [{Ana -1}] stopped (game over, unfinished: Ana stopped before the last set) removed")
}

func TestSignsOfAGameUnderWay(t *testing.T) {
	for want, play := range map[string]func(*table){
		"start midway dealt":     func(tb *table) { tb.deal(deck[:15]...) },
		"start dealt midway set": func(tb *table) { tb.deal(deck[:9]...); tb.take(deck[:3]...) },
		"start dealt dealt set":  func(tb *table) { tb.deal(deck[:9]...); tb.deal(deck[9:12]...); tb.take(deck[:3]...) },
	} {
		tb := begin(t, Options{})
		play(tb)
		tb.want(want)
		if known := tb.Snapshot().DeckKnown; known == strings.Contains(want, "midway") {
			t.Errorf("after %s the deck is known: %v", want, known)
		}
	}
}

func TestOnlyItsOwnPlayersAndDeckResumeAGameThatIsNotOver(t *testing.T) {
	tb := opened(t, "Ana", "Bo")
	for _, other := range []Options{{Players: []string{"Cy"}}, {Deck: game.Junior}, {Seats: []game.Side{"top"}}} {
		other.Past = tb.history
		if _, _, err := New(nil, other); err == nil {
			t.Errorf("%v, %v and %v took over the game", other.Players, other.Deck, other.Seats)
		}
	}
	tb.do(tb.Stop())
	tb.open(Options{Players: []string{"Cy"}, Deck: game.Junior})
	tb.want("stopped (game over: Ana and Bo tie) start")
	tb.open(Options{})
	tb.wantDeck(27)
}

func TestAHintLastsUntilTheNextSetAndThroughARestart(t *testing.T) {
	tb := opened(t, "Ana", "Bo")
	tb.do(tb.Hint(+1))
	tb.do(tb.Hint(+1))
	tb.take(noSet...)
	if tb.restart(); tb.Snapshot().Reveal != solver.RevealOne {
		t.Errorf("after a wrong call and a restart, %v is revealed", tb.Snapshot().Reveal)
	}
	if tb.take(deck[:3]...); tb.Snapshot().Reveal != solver.RevealNone {
		t.Errorf("after a set, %v is revealed", tb.Snapshot().Reveal)
	}
}

// capSet returns twelve cards with no set among them.
func capSet() (cards []solver.Card) {
	for _, card := range deck {
		if more := append(slices.Clone(cards), card); len(cards) < 12 && len(solver.Sets(more)) == 0 {
			cards = more
		}
	}
	return cards
}

func TestHintsAtATableWithNoSetDoNotSpoilTheNext(t *testing.T) {
	tb, cards := begin(t, Options{Players: []string{"Ana", "Bo"}}), capSet()
	tb.deal(cards...)
	tb.do(tb.Hint(+4))
	if tb.deal(solver.Third(cards[0], cards[1])); tb.Snapshot().Reveal != solver.RevealNone {
		t.Errorf("%v is revealed", tb.Snapshot().Reveal)
	}
}

func TestNoCardsAreDueForAWrongCall(t *testing.T) {
	for due, call := range map[int][]solver.Card{3: deck[:3], 0: {deck[0], deck[1], deck[3]}} {
		tb := begin(t, Options{Players: []string{"Ana"}})
		tb.deal(deck[:12]...)
		if tb.take(call...); tb.Snapshot().Due != due {
			t.Errorf("%d cards are due for %v, want %d", tb.Snapshot().Due, call, due)
		}
	}
}

func TestNoSetMakesThreeCardsDueOnlyIfThereIsNone(t *testing.T) {
	for due, cards := range map[int][]solver.Card{0: deck[:12], 3: capSet()} {
		tb := begin(t, Options{Players: []string{"Ana"}})
		tb.deal(cards...)
		tb.do(tb.NoSet())
		if tb.restart(); tb.Snapshot().Due != due {
			t.Errorf("%d cards are due, want %d", tb.Snapshot().Due, due)
		}
	}
}

func TestTheLastCardIsNamedOnRequest(t *testing.T) {
	tb := opened(t, "Ana")
	tb.refused(tb.LastCard())
	for n := 0; n < 69; n += 3 {
		tb.take(deck[n : n+3]...)
		tb.deal(deck[n+12 : min(n+15, 80)]...)
	}
	told, err := tb.LastCard()
	if err != nil || told[0].Cards[0].Face != deck[80] || told[0].Verdict.Outcome != solver.Stands {
		t.Errorf("got %+v, %v; want %v, which makes a set", told, err, deck[80])
	}
}

func TestACardOfAnotherDeckIsPointedOut(t *testing.T) {
	tb := begin(t, Options{Deck: game.Junior})
	tb.deal(append(game.Junior.Cards()[:8], solver.Card{Shading: solver.Open})...)
	if notes := tb.Snapshot().Notes; len(notes) != 1 || !strings.Contains(notes[0], "card 9 is not of the junior deck") {
		t.Errorf("the notes are %q", notes)
	}
}

func TestADoubtAboutShadingIsNoneInJunior(t *testing.T) {
	tb, cards := begin(t, Options{Deck: game.Junior}), game.Junior.Cards()
	tb.deal(cards[:9]...)
	tb.doubt(cards[0], solver.Card{Shading: solver.Striped})
	tb.take(cards[:3]...)
	tb.want("start dealt set")
}

func TestPilesBesideTheFirstTableMeanAGameUnderWay(t *testing.T) {
	tb := begin(t, Options{})
	tb.piles = []vision.Aside{{ID: 13}}
	tb.deal(deck[:12]...)
	tb.want("start midway dealt")
}

// fullLog refuses events while it is full.
type fullLog struct {
	full bool
	kept []game.Kind
}

func (l *fullLog) Append(told []game.Event) error {
	if l.full {
		return errors.New("no space")
	}
	for _, e := range told {
		l.kept = append(l.kept, e.Kind)
	}
	return nil
}

func TestPlayGoesOnWhileTheLogIsFullAndNothingIsLeftOut(t *testing.T) {
	log := &fullLog{full: true}
	m, _, err := New(nil, Options{Players: []string{"Ana"}, Log: log})
	if _, ok := errors.AsType[*LogError](err); !ok {
		t.Fatalf("got %v", err)
	}
	log.full = false
	if _, err := m.Charge(0); err != nil || !slices.Equal(log.kept, []game.Kind{game.Start, game.Charged, game.Scored}) {
		t.Errorf("the log has %v, and the error is %v", log.kept, err)
	}
}

func TestTidyingUpCostsNothingWhileTheEndWaitsForAnswers(t *testing.T) {
	tb := begin(t, Options{Players: []string{"Ana", "Bo"}, Deck: game.Junior, Attended: true})
	cards := game.Junior.Cards()
	tb.deal(cards[:9]...)
	tb.take(cards[:3]...)
	tb.deal(cards[9:]...)
	tb.find(tb.lift(referee.Removed, slices.Concat(cards[5:6], cards[7:])...))
	tb.checked = len(tb.history)
	tb.take(cards[3], cards[4], cards[6])
	tb.do(tb.Assign(1, 1))
	tb.want("removed assigned [{Ana 0} {Bo 1}] (game over: Bo wins)")
}

func TestAFewCardsAfterTheEndAreNoNewGame(t *testing.T) {
	tb := opened(t, "Ana", "Bo")
	tb.take(deck[:3]...)
	tb.do(tb.Stop())
	tb.find(tb.lift(referee.Cleared, deck[3:12]...))
	tb.checked = len(tb.history)
	tb.deal(deck[20:23]...)
	tb.do(tb.Assign(1, 1))
	tb.want("assigned [{Ana 0} {Bo 1}] (game over: Bo wins)")
	tb.deal(deck[23:32]...)
	tb.want("start dealt")
	tb.wantDeck(69)
}
