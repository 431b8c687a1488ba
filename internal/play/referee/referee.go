// Package referee decides what happened on a table that package track follows:
// which cards were dealt, taken, put back or cleared away, and from which side.
// It knows no players, score or log. docs/tracking.md has its rules.
package referee

import (
	"slices"
	"time"

	"github.com/setcv/setcv/internal/play/fix"
	"github.com/setcv/setcv/internal/play/track"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// Tracker is what the referee needs of a *track.Tracker.
type Tracker interface {
	State() track.State
	Retire(taken bool, ids ...int)
}

// Referee watches one table. It is not safe for use by several goroutines at once.
type Referee struct {
	tracker Tracker
	state   track.State
	busyAt  time.Duration // when the table was last unsettled

	cards    []*card // in play, as far as has been decided
	last     *take   // while it may be retracted
	findings []Finding
	lastID   int
}

// New returns a referee that expects an empty table.
func New(tracker Tracker) *Referee { return &Referee{tracker: tracker} }

// Resume says which cards lay on the table when it was last watched.
func (r *Referee) Resume(table []solver.Card) {
	r.cards, r.last = nil, nil
	for _, face := range table {
		r.cards = append(r.cards, &card{Card: fix.Card(0, face, vision.Quad{}), dealt: true})
	}
}

// Observe returns what has happened since it was last called, in order.
func (r *Referee) Observe() []Finding {
	if r.state = r.tracker.State(); !r.state.Settled {
		r.busyAt = r.state.At
	}
	r.review()
	r.follow()
	for r.judge() {
	}
	if r.state.Settled {
		r.dismiss()
		if count(r.cards, (*card).surelyAway) == 0 { // replacements wait until it is known what they replace
			r.deal(func(c *card) bool { return !c.Doubtful() })
		}
	}
	findings := r.findings
	r.findings = nil
	return findings
}

// tell adds a finding about some cards, and returns it to be filled in.
func (r *Referee) tell(kind Kind, cards []*card) *Finding {
	r.lastID++
	f := Finding{ID: r.lastID, Kind: kind, At: r.state.At}
	for _, c := range cards {
		f.Cards = append(f.Cards, c.Card)
	}
	slices.SortStableFunc(f.Cards, func(a, b vision.Card) int { return a.ID - b.ID })
	r.findings = append(r.findings, f)
	return &r.findings[len(r.findings)-1]
}

// deal tells of the new cards that pass a test.
func (r *Referee) deal(test func(*card) bool) {
	fresh := where(r.cards, func(c *card) bool { return !c.dealt && test(c) })
	if len(fresh) == 0 {
		return
	}
	r.tell(Dealt, fresh)
	for _, c := range fresh {
		c.dealt = true
	}
}

// lose takes cards out of play, and tells of those that were dealt.
func (r *Referee) lose(kind Kind, cards []*card) {
	r.cards = where(r.cards, func(c *card) bool { return !slices.Contains(cards, c) })
	if dealt := where(cards, func(c *card) bool { return c.dealt }); len(dealt) > 0 {
		r.tell(kind, dealt)
	}
}

func where(cards []*card, test func(*card) bool) []*card {
	return slices.DeleteFunc(slices.Clone(cards), func(c *card) bool { return !test(c) })
}

func count(cards []*card, test func(*card) bool) int { return len(where(cards, test)) }
