package running

import (
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"github.com/setcv/setcv/internal/dev/film"
	"github.com/setcv/setcv/internal/play/fix"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/play/match"
	"github.com/setcv/setcv/internal/play/observation"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// Each three cards of the deck are a set.
var deck = film.Deck()

func cardsOf(faces []solver.Card) (cards []vision.Card) {
	for _, face := range faces {
		cards = append(cards, fix.Card(0, face, vision.Quad{}))
	}
	return cards
}

// afterTakes resumes a game of Ana and Bo in which some sets were taken, and nobody has said by whom.
func afterTakes(t *testing.T, takes int) *Game {
	var o Options
	o.Attended = true
	o.Past = []game.Event{{Kind: game.Start, Players: []string{"Ana", "Bo"}}, {Kind: game.Dealt, Cards: cardsOf(deck[:12])}}
	for i := range takes {
		o.Past = append(o.Past, game.Event{Kind: game.Taken, Take: i + 1, Cards: cardsOf(deck[3*i : 3*i+3]), Verdict: &solver.Verdict{Outcome: solver.Stands}})
	}
	g, err := Start(nil, o)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func (g *Game) mustMake(t *testing.T, move Move) {
	t.Helper()
	if err := g.Make(move); err != nil {
		t.Fatal(err)
	}
}

func (g *Game) wantBanner(t *testing.T, want string) {
	t.Helper()
	if b := g.Status().View().Banner; fmt.Sprint(b.Kind, " ", b.Take, " ", b.Asks) != want {
		t.Errorf("got %+v, want %q", b, want)
	}
}

func TestNewsComesBeforeAQuestionOnlyWhileItIsFresh(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := afterTakes(t, 2)
		g.wantBanner(t, "take 2 whose")
		g.mustMake(t, Move{Do: "no-set"})
		g.wantBanner(t, "news 0 ")
		time.Sleep(freshTime)
		g.wantBanner(t, "take 2 whose")
		g.mustMake(t, Move{Do: "assign", Take: 2, Player: new(1)})
		g.wantBanner(t, "take 1 whose")
		g.mustMake(t, Move{Do: "assign", Take: 1})
		g.wantBanner(t, "take 2 ")
	})
}

func TestEndingWithAQuestionOpenSaysSoAndTheAnswerNamesTheWinner(t *testing.T) {
	g := afterTakes(t, 1)
	g.mustMake(t, Move{Do: "stop"})
	g.wantBanner(t, "take 1 whose")
	if s := g.Status(); s.View().Notes[0].Key != "over-but-open" || s.NewsSince(0)[0].Say.Key != "over-but-open" {
		t.Errorf("got %+v and %+v", s.View().Notes, s.NewsSince(0))
	}
	g.mustMake(t, Move{Do: "assign", Take: 1, Player: new(1)})
	if title := g.Status().View().Banner.Title; fmt.Sprint(title) != "{result-won map[names:[Bo]]}" {
		t.Errorf("got %v", title)
	}
}

func TestPlayersHearOfARevisionOnlyIfItChangesAScore(t *testing.T) {
	g := afterTakes(t, 1)
	open := g.Status().Standing
	g.mustMake(t, Move{Do: "assign", Take: 1, Player: new(0)})
	anas := g.Status().Standing
	g.mustMake(t, Move{Do: "assign", Take: 1, Player: new(1)})
	revisions := []game.Event{{Kind: game.Seated, Automatic: true}, {Kind: game.Assigned, Take: 1, Automatic: true}}
	for want, before := range map[string]game.Standing{
		"[]": g.Status().Standing,
		"[{revised map[scores:[{player-score map[name:Bo score:1]}]]}]":                                      open,
		"[{revised map[scores:[{player-score map[name:Ana score:0]} {player-score map[name:Bo score:1]}]]}]": anas,
	} {
		s := *g.Status()
		s.news = nil
		s.announce(revisions, before)
		said := []any{}
		for _, news := range s.NewsSince(0) {
			said = append(said, news.Say)
		}
		if fmt.Sprint(said) != want {
			t.Errorf("got %v, want %s", said, want)
		}
	}
}

func TestAMissedTakeIsGuessedFromTheCardsThatLeftInNone(t *testing.T) {
	loose := []solver.Card{deck[7], deck[0], deck[1], deck[2]}
	if got := missedTake(loose); fmt.Sprint(got) != fmt.Sprint(deck[:3]) {
		t.Errorf("got %v", got)
	}
	if got := missedTake(loose[:2]); len(got) != 2 {
		t.Errorf("of two cards it makes %v, which may give a set away", got)
	}
}

func TestASoloClockRunsFromTheFirstDealAcrossAResume(t *testing.T) {
	past := []game.Event{
		{Kind: game.Start, Players: []string{"Ana"}}, {Kind: game.Dealt, Time: 5 * time.Second, Cards: cardsOf(deck[:12])},
		{Kind: game.Taken, Time: 25 * time.Second, Take: 1, Cards: cardsOf(deck[:3])},
	}
	m, _, err := match.New(nil, match.Options{Past: past}) // a camera's time begins anew
	if err != nil {
		t.Fatal(err)
	}
	dealt := observation.Stay{ID: 99, From: 3 * time.Second, FaceLogProb: film.Reading(deck[12], deck[12], 0), Readable: true, InPlayLogOdds: 6}
	for _, frame := range []observation.Frame{{At: dealt.From, Stays: []observation.Stay{dealt}}, {At: 9 * time.Second}} {
		if _, err := m.Observe(frame); err != nil {
			t.Fatal(err)
		}
	}
	s := Status{Snapshot: m.Snapshot()}
	if got := *s.soloClock(); got != (ClockView{Elapsed: 29, Pace: 6}) {
		t.Errorf("got %+v", got)
	}
}

func TestAHintOffersOnlyTheLevelsThatItCanMoveTo(t *testing.T) {
	g := afterTakes(t, 0)
	if v := g.Status().View(); v.MoreHint != "" || v.LessHint != "" {
		t.Errorf("with no card in view: %q and %q", v.MoreHint, v.LessHint)
	}
	status := *g.Status()
	status.State.Table.Cards = cardsOf(deck[:12])
	for level, want := range map[solver.Reveal]string{solver.RevealNone: " count", solver.RevealOne: "count two", solver.RevealAll: "set "} {
		status.Reveal = level
		if v := status.View(); v.LessHint+" "+v.MoreHint != want {
			t.Errorf("at %v: %q and %q", level, v.LessHint, v.MoreHint)
		}
	}
}

func TestTheLastCardIsToldWithWhatThatAssumes(t *testing.T) {
	status := *afterTakes(t, 0).Status()
	status.announce([]game.Event{{Kind: game.LastCard, Cards: cardsOf(deck[:1]), Verdict: &solver.Verdict{Outcome: solver.Stands}}}, status.Standing)
	if b := status.View().Banner; b.Title.Key != "last-card-makes-set" || b.Line.Key != "last-card-assumes" {
		t.Errorf("got %+v", b)
	}
}
