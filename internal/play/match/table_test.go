package match

import (
	"bytes"
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/setcv/setcv/internal/dev/film"
	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/play/fix"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/play/observation"
	"github.com/setcv/setcv/internal/present/events"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// cards has a set in each three from its start, and 0, 1 and 3 are none.
var cards = film.Deck()

// table plays the part of an observer that never errs, unless it is told to.
type table struct {
	*Match
	t       *testing.T
	log     bytes.Buffer
	history []game.Event
	checked int // events of history

	places  []observation.Stay // the last stay in each place of the layout
	lastID  int
	reaches int
	next    observation.Frame // what the next frame will tell
}

func begin(t *testing.T, o Options) *table {
	t.Helper()
	tb := &table{t: t}
	tb.open(o)
	t.Cleanup(func() {
		for _, e := range tb.history {
			if t.Failed() && testing.Verbose() && e.Kind != game.Table {
				t.Log(e.Time, e.Kind, e.Text)
			}
		}
	})
	return tb
}

// opened returns an attended game whose first twelve cards lie on the table.
func opened(t *testing.T, players ...string) *table {
	t.Helper()
	return openedWith(t, Options{Players: players, Attended: true})
}

func openedWith(t *testing.T, o Options) *table {
	t.Helper()
	tb := begin(t, o)
	tb.deal(cards[:12]...)
	tb.want("start dealt")
	return tb
}

// open starts the program on the table's log. As an observer does, it first tells the cards that the log expects.
func (tb *table) open(o Options) {
	tb.t.Helper()
	var err error
	if o.Past, err = events.Read(bytes.NewReader(tb.log.Bytes())); err != nil {
		tb.t.Fatal(err)
	}
	var told []game.Event
	tb.Match, told, err = New(nil, o)
	tb.do(told, err)

	lying := tb.lying()
	tb.places, tb.lastID, tb.next = nil, 0, observation.Frame{}
	tb.lay(tb.standing.Table...)
	tb.lift(slices.DeleteFunc(tb.lying(), func(face solver.Card) bool { return slices.Contains(lying, face) })...)
	for i := range tb.next.Stays {
		stay := &tb.next.Stays[i]
		stay.From = -time.Hour
		if stay.InPlayLogOdds = 12; stay.Hidden {
			stay.Seen = -time.Hour
		}
	}
	tb.lay(slices.DeleteFunc(lying, tb.isOnTable)...)
}

func (tb *table) restart() {
	tb.t.Helper()
	tb.open(Options{Attended: true})
	tb.wait(doubtPatience + time.Second)
}

func (tb *table) do(told []game.Event, err error) {
	tb.t.Helper()
	if err := cmp.Or(err, events.NewLog(&tb.log).Append(told)); err != nil {
		tb.t.Fatal(err)
	}
	tb.history = append(tb.history, told...)
}

// Correct names a card, or with nil says that it is none.
func (tb *table) Correct(id int, face *solver.Card) ([]game.Event, error) {
	if face == nil {
		return tb.Fix(fix.Fix{ID: id, Action: fix.Remove})
	}
	return tb.Fix(fix.Fix{ID: id, Face: *face})
}

func (tb *table) SetAside(id int) ([]game.Event, error) {
	return tb.Fix(fix.Fix{ID: id, Action: fix.OutOfPlay})
}

// refused checks that a request came to nothing.
func (tb *table) refused(told []game.Event, err error) {
	tb.t.Helper()
	if err == nil || len(told) > 0 {
		tb.t.Errorf("not refused: %v, %v", told, err)
	}
}

// wait lets time pass. Its first frame tells what has been laid and lifted.
func (tb *table) wait(d time.Duration) {
	tb.t.Helper()
	const period = time.Second
	for range d / period {
		f := tb.next
		f.At, f.Width, f.Height, f.ToPicture, f.Settled = tb.now+period, 1000, 600, geom.Shift(geom.Pt(500, 300)), f.Blind == ""
		tb.next = observation.Frame{Blind: f.Blind}
		tb.do(tb.Observe(f))
	}
}

func (tb *table) lying() (faces []solver.Card) {
	for _, stay := range tb.places {
		if !stay.Ended {
			faces = append(faces, stay.Face())
		}
	}
	return faces
}

// change alters the stay of a card on the table.
func (tb *table) change(face solver.Card, alter func(*observation.Stay)) {
	stay := &tb.places[slices.IndexFunc(tb.places, func(s observation.Stay) bool { return !s.Ended && s.Face() == face })]
	alter(stay)
	tb.next.Stays = append(tb.next.Stays, *stay)
}

// lay puts cards in the first places that are free.
func (tb *table) lay(faces ...solver.Card) {
	for _, face := range faces {
		place := slices.IndexFunc(tb.places, func(s observation.Stay) bool { return s.Ended })
		if place < 0 {
			place, tb.places = len(tb.places), append(tb.places, observation.Stay{})
		}
		tb.lastID++
		askew := 5 * float64(tb.lastID%2)
		middle := geom.Pt(float64(place/3)*100-150+askew, float64(place%3)*70-70)
		tb.places[place] = observation.Stay{
			ID: tb.lastID, Replaces: tb.places[place].ID, Corners: geom.Shift(middle).Quad(geom.Box(geom.Pt(44, 28))),
			After: tb.now, From: tb.now + time.Second, FaceLogProb: film.Reading(face, face, 0), Readable: true, InPlayLogOdds: 6,
		}
		tb.next.Stays = append(tb.next.Stays, tb.places[place])
	}
}

func (tb *table) lift(faces ...solver.Card) {
	for _, face := range faces {
		tb.change(face, func(s *observation.Stay) {
			s.Hidden, s.Seen, s.Gone, s.GoneLogOdds, s.Ended = true, tb.now, tb.now+time.Second, 16, true
		})
	}
}

func (tb *table) deal(faces ...solver.Card) { tb.lay(faces...); tb.wait(2 * time.Second) }
func (tb *table) take(faces ...solver.Card) { tb.lift(faces...); tb.wait(3 * time.Second) }

// takeFrom takes cards with an arm that is seen to come from a bearing.
func (tb *table) takeFrom(bearing float64, faces ...solver.Card) {
	tb.reachFrom(bearing, faces...)
	tb.take(faces...)
}

// reachFrom shows one arm's hand on each of some cards.
func (tb *table) reachFrom(bearing float64, faces ...solver.Card) {
	sin, cos := math.Sincos((bearing - 14) * math.Pi / 180) // an elbow sticks out
	tb.reaches++
	for _, face := range faces {
		tb.change(face, func(s *observation.Stay) {
			forearm := geom.Pt(-sin, cos).Mul(650).Sub(s.Corners.Centre()).Mul(0.5)
			hand := observation.Hand{Arm: tb.reaches, At: tb.now + time.Second/2, Place: s.Corners.Centre().Add(forearm.Mul(0.14)), Forearm: forearm}
			tb.next.Hands = append(tb.next.Hands, hand)
		})
	}
}

// doubt gives a card on the table some probability of being another.
func (tb *table) doubt(face, other solver.Card, prob float64) {
	tb.change(face, func(s *observation.Stay) { s.FaceLogProb, s.Doubt = film.Reading(face, other, prob), vision.Unclear })
}

// recolored returns the card that differs from one in color alone.
func recolored(face solver.Card) solver.Card {
	face.Color = (face.Color + 1) % 3
	return face
}

// playOut takes the sets in the order of cards from one on, and refills the table, until three are left.
func (tb *table) playOut(from int, after func()) {
	for n := from; n < solver.DeckSize-3; n += 3 {
		tb.take(cards[n : n+3]...)
		if next := n + 3 + len(tb.lying()); len(tb.lying()) < 12 && next < solver.DeckSize {
			tb.deal(cards[next : next+3]...)
		}
		after()
	}
	tb.skip()
}

// skip leaves the events so far unchecked.
func (tb *table) skip() { tb.checked = len(tb.history) }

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
	if tb.skip(); strings.Join(got, " ") != want {
		tb.t.Errorf("events: %q, want %q", strings.Join(got, " "), want)
	}
}

func (tb *table) wantDeck(want int) {
	tb.t.Helper()
	if s := tb.Snapshot(); s.Undealt != want || !s.DeckKnown {
		tb.t.Errorf("the deck has %d cards (known: %v), want %d", s.Undealt, s.DeckKnown, want)
	}
}

func (tb *table) wantNote(kind, words string) {
	tb.t.Helper()
	if notes := tb.Snapshot().Notes; len(notes) != 1 || notes[0].Kind != kind || !strings.Contains(notes[0].Text, words) {
		tb.t.Errorf("the notes are %+v, want a %s with %q", notes, kind, words)
	}
}
