package match

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/play/observation"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

var noSet = []solver.Card{cards[3], cards[4], cards[6]}

func TestWhoseIsAnsweredAtLeisureAndCanBeUndone(t *testing.T) {
	tb := opened(t, "Ana", "Bo")
	tb.take(cards[:3]...)
	tb.deal(cards[12:15]...)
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

func TestAWrongCallIsToldWithItsReason(t *testing.T) {
	tb := opened(t, "Ana")
	tb.take(cards[0], cards[1], cards[3])
	taken := tb.history[slices.IndexFunc(tb.history, func(e game.Event) bool { return e.Kind == game.Taken })]
	const reason = "count: two have 1 symbol and one does not"
	if !strings.Contains(taken.Text, reason) {
		t.Errorf("the event is %q", taken.Text)
	}
}

func TestADiscardIsNobodysUnlessAssigned(t *testing.T) {
	tb := opened(t, "Ana", "Bo")
	tb.take(noSet...)
	tb.deal(cards[12:15]...)
	tb.take(cards[:3]...)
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
	tb.take(cards[78:]...)
	tb.want("set")
	tb.wantNote(EndWaits, "1 take without a player")
	tb.do(tb.Assign(27, game.Nobody))
	tb.want("assigned (game over: Ana and Bo tie)")
	tb.do(tb.Assign(27, 1))
	tb.want("assigned [{Ana 13} {Bo 14}] (game over: Bo wins)")
	tb.deal(cards[:12]...)
	tb.want("start dealt")
	tb.wantDeck(69)
	if s := tb.Snapshot(); s.Scores[1] != 0 || s.End != nil || len(s.Takes) != 0 {
		t.Errorf("the new game stands at %+v", s)
	}
}

func TestAGameWithOpenTakesNamesAWinnerOnlyIfTheyCannotMatter(t *testing.T) {
	tb := begin(t, Options{Players: []string{"Ana", "Bo"}})
	tb.deal(cards[:12]...)
	tb.playOut(0, func() {})
	tb.take(cards[78:]...)
	tb.want("set (game over, with no winner yet: 27 takes without a player)")
	if end := tb.history[len(tb.history)-1]; len(end.Winners) > 0 || end.Unassigned != 27 {
		t.Errorf("the end is %+v", end)
	}
	for take := range 13 {
		tb.do(tb.Assign(take+1, 0))
	}
	tb.skip()
	tb.do(tb.Assign(14, 0))
	tb.want("assigned [{Ana 14} {Bo 0}] (game over: Ana wins, even with 13 takes without a player)")
}

func TestAWholeDeckShuffledAgainIsANewGame(t *testing.T) {
	tb := opened(t, "Ana")
	tb.take(cards[:3]...)
	tb.take(cards[3:12]...)
	tb.deal(cards[20:32]...)
	tb.want("set [{Ana 1}] cleared dealt")
	tb.take(cards[20:32]...)
	tb.deal(cards[:12]...)
	tb.want("cleared start dealt")
}

func TestSolo(t *testing.T) {
	tb := opened(t, "Ana")
	tb.deal(cards[12:15]...)
	tb.want("dealt added [{Ana -1}]")
	tb.playOut(0, func() {})
	tb.take(cards[78:]...)
	tb.want("set [{Ana 27}] (game over: Ana wins)")

	tb = opened(t, "Ana")
	tb.deal(cards[12:15]...)
	tb.do(tb.Stop())
	tb.take(cards[:3]...)
	tb.want("dealt added [{Ana -1}] stopped (game over, unfinished: Ana stopped before the last set) removed")
}

func TestSignsOfAGameUnderWay(t *testing.T) {
	for want, play := range map[string]func(*table){
		"start midway dealt":     func(tb *table) { tb.deal(cards[:15]...) },
		"start dealt midway set": func(tb *table) { tb.deal(cards[:9]...); tb.take(cards[:3]...) },
		"start dealt dealt set":  func(tb *table) { tb.deal(cards[:9]...); tb.deal(cards[9:12]...); tb.take(cards[:3]...) },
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
	if tb.take(cards[:3]...); tb.Snapshot().Reveal != solver.RevealNone {
		t.Errorf("after a set, %v is revealed", tb.Snapshot().Reveal)
	}
}

// capSet returns twelve cards with no set among them.
func capSet() (table []solver.Card) {
	for _, card := range cards {
		if more := append(slices.Clone(table), card); len(table) < 12 && len(solver.Sets(more)) == 0 {
			table = more
		}
	}
	return table
}

func TestHintsAtATableWithNoSetDoNotSpoilTheNext(t *testing.T) {
	tb, faces := begin(t, Options{Players: []string{"Ana", "Bo"}}), capSet()
	tb.deal(faces...)
	tb.do(tb.Hint(+4))
	if tb.deal(solver.Third(faces[0], faces[1])); tb.Snapshot().Reveal != solver.RevealNone {
		t.Errorf("%v is revealed", tb.Snapshot().Reveal)
	}
}

func TestNoCardsAreDueForAWrongCall(t *testing.T) {
	for due, call := range map[int][]solver.Card{3: cards[:3], 0: {cards[0], cards[1], cards[3]}} {
		tb := begin(t, Options{Players: []string{"Ana"}})
		tb.deal(cards[:12]...)
		if tb.take(call...); tb.Snapshot().Due != due {
			t.Errorf("%d cards are due for %v, want %d", tb.Snapshot().Due, call, due)
		}
	}
}

func TestNoSetMakesThreeCardsDueOnlyIfThereIsNone(t *testing.T) {
	for due, faces := range map[int][]solver.Card{0: cards[:12], 3: capSet()} {
		tb := begin(t, Options{Players: []string{"Ana"}})
		tb.deal(faces...)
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
		tb.take(cards[n : n+3]...)
		tb.deal(cards[n+12 : min(n+15, 80)]...)
	}
	told, err := tb.LastCard()
	if err != nil || told[0].Cards[0].Face != cards[80] || told[0].Verdict.Outcome != solver.Stands {
		t.Errorf("got %+v, %v; want %v, which makes a set", told, err, cards[80])
	}
}

func TestACardOfAnotherDeckIsPointedOut(t *testing.T) {
	tb := begin(t, Options{Deck: game.Junior})
	tb.deal(append(game.Junior.Cards()[:8], solver.Card{Shading: solver.Open})...)
	tb.wantNote(ForeignCard, "is not of the junior deck")
}

func TestADoubtAboutShadingIsNoneInJunior(t *testing.T) {
	tb, junior := begin(t, Options{Deck: game.Junior}), game.Junior.Cards()
	tb.deal(junior[:9]...)
	tb.doubt(junior[0], solver.Card{Shading: solver.Striped}, 0.4)
	tb.take(junior[0], junior[1], junior[3])
	tb.want("start dealt wrong")
}

func TestPilesBesideTheFirstTableMeanAGameUnderWay(t *testing.T) {
	tb := begin(t, Options{})
	tb.lay(cards[:13]...)
	tb.change(cards[12], func(s *observation.Stay) { s.InPlayLogOdds, s.Aside = -5, vision.OnPile })
	tb.deal()
	tb.want("start midway dealt")
}

// playToNoSet plays a Junior game in which Bo takes every set, and returns once some cards are left with none among them.
func playToNoSet(tb *table, stock []solver.Card) {
	rand.New(rand.NewPCG(2, 2)).Shuffle(len(stock), func(i, j int) { stock[i], stock[j] = stock[j], stock[i] })
	for {
		lying := tb.lying()
		switch sets := solver.Sets(lying); {
		case len(stock) > 0 && (len(lying) < 9 || len(sets) == 0):
			n := min(len(stock), max(3, 9-len(lying)))
			tb.deal(stock[:n]...)
			stock = stock[n:]
		case len(sets) > 0:
			tb.take(lying[sets[0][0]], lying[sets[0][1]], lying[sets[0][2]])
		default:
			tb.skip()
			return
		}
	}
}

func TestTidyingUpCostsNothingWhileTheEndWaitsForAnswers(t *testing.T) {
	tb := begin(t, Options{Players: []string{"Ana", "Bo"}, Deck: game.Junior, Attended: true})
	playToNoSet(tb, game.Junior.Cards())
	tb.take(tb.lying()[:3]...)
	tb.want("")
	takes := len(tb.Snapshot().Takes)
	for take := range takes {
		tb.do(tb.Assign(take+1, 1))
	}
	if s := tb.Snapshot(); s.End == nil || !slices.Equal(s.Scores, []int{0, takes}) {
		t.Errorf("after %d sets the scores are %v, and the end is %v", takes, s.Scores, s.End)
	}
}

func TestADeckThatLacksACardAsksWhetherTheGameIsOverAndNamesIt(t *testing.T) {
	tb, junior := begin(t, Options{Players: []string{"Ana"}, Deck: game.Junior, Attended: true}), game.Junior.Cards()
	playToNoSet(tb, slices.Clone(junior[1:]))
	tb.wait(5 * time.Second)
	tb.wantNote(NoCardsCome, "Never dealt: "+junior[0].String())
	tb.skip()
	if tb.do(tb.Stop()); tb.Snapshot().End == nil || tb.Snapshot().End.Unfinished {
		t.Errorf("the end is %+v", tb.Snapshot().End)
	}
}

func TestAGameJoinedMidwayWithNoFlagAsksWhetherItIsOver(t *testing.T) {
	tb := begin(t, Options{Players: []string{"Ana"}, Deck: game.Junior, Attended: true})
	playToNoSet(tb, game.Junior.Cards()[9:])
	tb.wait(shortTablePatience)
	tb.wantNote(NoCardsCome, "9 cards never came")
}

func TestAFewCardsAfterTheEndAreNoNewGame(t *testing.T) {
	tb := opened(t, "Ana", "Bo")
	tb.take(cards[:3]...)
	tb.do(tb.Stop())
	tb.take(cards[3:12]...)
	tb.skip()
	tb.deal(cards[20:23]...)
	tb.do(tb.Assign(1, 1))
	tb.want("assigned [{Ana 0} {Bo 1}] (game over: Bo wins)")
	tb.deal(cards[23:32]...)
	tb.want("start dealt")
	tb.wantDeck(69)
}

func TestTwoSpellingsOfANameAreRefusedInANewGameButNotInAnOldLog(t *testing.T) {
	for _, players := range [][]string{{"Mama", "mama"}, {"Zo\u00eb", "Zoe\u0308"}} {
		if _, _, err := New(nil, Options{Players: players}); err == nil || !strings.Contains(err.Error(), "one name") {
			t.Errorf("%q: got %v", players, err)
		}
		m, _, err := New(nil, Options{Players: players, Past: []game.Event{{Kind: game.Start, Players: players}}})
		if err != nil || !slices.Equal(m.Snapshot().Players, players) {
			t.Errorf("%q in a log: got %v", players, err)
		}
	}
}
