package match

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/setcv/setcv/internal/dev/film"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/play/referee"
	"github.com/setcv/setcv/internal/play/track"
	"github.com/setcv/setcv/internal/present/events"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// deck has a set in each three cards from its start, and 0, 1 and 3 are none.
var deck = film.Deck()

// table plays the parts of the tracker and the referee.
type table struct {
	*Match
	t       *testing.T
	log     bytes.Buffer
	lying   []vision.Card
	piles   []vision.Aside
	serial  int // of the last card or finding
	history []game.Event
	checked int // events of history
}

func begin(t *testing.T, o Options) *table {
	t.Helper()
	tb := &table{t: t}
	tb.open(o)
	return tb
}

// opened returns an attended game whose first twelve cards lie on the table.
func opened(t *testing.T, players ...string) *table {
	t.Helper()
	tb := begin(t, Options{Players: players, Attended: true})
	tb.deal(deck[:12]...)
	tb.want("start dealt")
	return tb
}

// open starts the program on the table's log.
func (tb *table) open(o Options) {
	tb.t.Helper()
	var err error
	if o.Past, err = events.Read(bytes.NewReader(tb.log.Bytes())); err != nil {
		tb.t.Fatal(err)
	}
	o.Log, o.Now = events.NewLog(&tb.log), func() time.Time { return time.Date(2026, 3, 14, 19, 30, 0, 0, time.UTC) }
	var told []game.Event
	tb.Match, told, err = New(nil, o)
	tb.do(told, err)
}

func (tb *table) restart() {
	tb.t.Helper()
	tb.open(Options{Attended: true})
	tb.find()
}

func (tb *table) do(told []game.Event, err error) {
	tb.t.Helper()
	if err != nil {
		tb.t.Fatal(err)
	}
	tb.history = append(tb.history, told...)
}

// refused checks that a request came to nothing.
func (tb *table) refused(told []game.Event, err error) {
	tb.t.Helper()
	if err == nil || len(told) > 0 {
		tb.t.Errorf("not refused: %v, %v", told, err)
	}
}

// find lets two seconds pass, in which the referee finds some things.
func (tb *table) find(findings ...referee.Finding) {
	tb.t.Helper()
	tb.now += 2 * time.Second
	tb.absorb(track.State{Settled: true, Table: vision.Table{Cards: slices.Clone(tb.lying), Aside: tb.piles}}, findings)
	tb.do(tb.flush())
}

func (tb *table) lay(kind referee.Kind, faces ...solver.Card) referee.Finding {
	f := referee.Finding{Kind: kind}
	for _, face := range faces {
		tb.serial++
		f.Cards = append(f.Cards, vision.Card{ID: tb.serial, Face: face, Confidence: 0.99, Corners: vision.Quad{{}, {X: 88}, {X: 88, Y: 56}, {Y: 56}}})
	}
	tb.lying = append(tb.lying, f.Cards...)
	return f
}

func (tb *table) lift(kind referee.Kind, faces ...solver.Card) referee.Finding {
	tb.serial++
	f := referee.Finding{ID: tb.serial, Kind: kind}
	for _, face := range faces {
		i := slices.Index(game.Faces(tb.lying), face)
		f.Cards = append(f.Cards, tb.lying[i])
		tb.lying = slices.Delete(tb.lying, i, i+1)
	}
	return f
}

func (tb *table) deal(faces ...solver.Card) { tb.find(tb.lay(referee.Dealt, faces...)) }
func (tb *table) take(faces ...solver.Card) { tb.find(tb.lift(referee.Taken, faces...)) }

// doubt lets a card on the table be read in doubt.
func (tb *table) doubt(face solver.Card, alternatives ...solver.Card) {
	card := &tb.lying[slices.Index(game.Faces(tb.lying), face)]
	card.Doubt, card.Alternatives, card.Confidence = vision.Covered, alternatives, 0.6
}

// playOut takes the sets in the deck's order from one card on, and refills the table, until three cards are left.
func (tb *table) playOut(from int, after func()) {
	for n := from; n < solver.DeckSize-3; n += 3 {
		tb.take(deck[n : n+3]...)
		if next := n + 3 + len(tb.lying); len(tb.lying) < 12 && next < solver.DeckSize {
			tb.deal(deck[next : next+3]...)
		}
		after()
	}
	tb.checked = len(tb.history)
}

// want checks the events since the last call, but for tables.
func (tb *table) want(want string) {
	tb.t.Helper()
	var got []string
	for _, e := range tb.history[tb.checked:] {
		switch e.Kind {
		case game.Table:
		case game.Taken:
			got = append(got, map[solver.Outcome]string{solver.Stands: "set", solver.Fails: "wrong", solver.CannotTell: "unsure"}[e.Verdict.Outcome])
		case game.Scored:
			got = append(got, fmt.Sprint(e.Scores))
		case game.Ended:
			got = append(got, "("+e.Text+")")
		default:
			got = append(got, string(e.Kind))
		}
	}
	if tb.checked = len(tb.history); strings.Join(got, " ") != want {
		tb.t.Errorf("events: %q, want %q", strings.Join(got, " "), want)
	}
}

func (tb *table) wantDeck(want int) {
	tb.t.Helper()
	if s := tb.Snapshot(); s.Undealt != want || !s.DeckKnown {
		tb.t.Errorf("the deck has %d cards (known: %v), want %d", s.Undealt, s.DeckKnown, want)
	}
}
