package referee

import (
	"slices"
	"time"

	"github.com/setcv/setcv/internal/play/track"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

const (
	// takeTime is how long a player may need to pick up three cards one at a time.
	takeTime = 15 * time.Second
	// returnTime is how long a card that lies elsewhere in the layout may yet prove to have been taken and put back.
	returnTime = 3 * time.Second
)

// whereabouts is where a card is, compared with its place in the layout.
type whereabouts int

const (
	home      whereabouts = iota
	nudged                // it lies otherwise in its own place, which was never seen without it
	relaid                // it has been away, and lies in the layout again
	hidden                // it is covered or out of view
	missing               // its place looks bare
	gone                  // surely: or it lies apart, or on a pile
	untracked             // it went unseen, or never was
)

// card is a card in play.
type card struct {
	vision.Card
	dealt        bool
	arrived      time.Duration
	place, moves int // at home, as in track.Track
	now          track.Track
	whereabouts  whereabouts
	departure    departure
	glimpsed     bool // its place has looked bare since it last showed
}

// departure is a card's leaving of its place.
type departure struct {
	track.Absence
	noticed time.Duration
	sudden  bool          // it was not covered first
	back    time.Duration // when it was found in the layout again
}

func (c *card) away() bool { return c.whereabouts >= missing }

func (c *card) surelyAway() bool { return c.whereabouts >= gone }

// vanished reports whether a card was there in one frame and gone in the next.
func (c *card) vanished() bool { return c.departure.sudden && c.whereabouts == gone }

func (c *card) back() bool { return c.whereabouts == nudged || c.whereabouts == relaid }

// away returns the cards that have left, the first to go first.
func (r *Referee) away() []*card {
	cards := where(r.cards, (*card).away)
	slices.SortStableFunc(cards, func(a, b *card) int { return int((a.departure.noticed - b.departure.noticed).Milliseconds()) })
	return cards
}

func (r *Referee) track(id int) (track.Track, bool) {
	i := slices.IndexFunc(r.state.Tracks, func(t track.Track) bool { return t.ID == id })
	if i < 0 {
		return track.Track{}, false
	}
	return r.state.Tracks[i], true
}

// follow brings the cards up to date with their tracks.
func (r *Referee) follow() {
	for _, t := range r.state.Tracks {
		if t.Status == track.Visible && !t.Aside && !slices.ContainsFunc(r.cards, func(c *card) bool { return c.ID == t.ID }) {
			r.admit(t)
		}
	}
	for _, c := range r.cards {
		if t, ok := r.track(c.ID); ok {
			c.follow(t, r.state.At)
		} else if c.whereabouts < gone && r.state.Settled && len(r.state.Table.Cards) > 0 {
			c.whereabouts, c.departure = untracked, departure{Absence: track.Absence{Since: r.state.At, Hand: r.state.At}, noticed: r.state.At}
		}
	}
	for _, c := range r.cards {
		r.reread(c)
	}
}

// admit adds a card, unless it is one that was lost track of.
func (r *Referee) admit(t track.Track) {
	c := &card{Card: t.Card, arrived: r.state.At, place: t.Place, moves: t.Moves}
	for _, old := range r.cards {
		if _, tracked := r.track(old.ID); !tracked && old.Face == t.Face {
			c.dealt, c.arrived = old.dealt, old.arrived
			*old = *c
			return
		}
	}
	r.cards = append(r.cards, c)
}

func (c *card) follow(t track.Track, now time.Duration) {
	before, moved := c.whereabouts, t.Moves != c.moves
	switch visible := t.Status == track.Visible; {
	case t.Status == track.Gone, t.Aside, t.Apart && moved:
		c.whereabouts = gone
	case t.Status == track.Missing:
		c.whereabouts = missing
	case !visible && c.back():
	case !visible:
		c.whereabouts = hidden
	case !moved:
		c.whereabouts = home
	case t.Place != c.place, before == gone, before == relaid:
		c.whereabouts = relaid
	default:
		c.whereabouts = nudged
	}
	c.glimpsed = c.whereabouts == missing || c.glimpsed && c.whereabouts == hidden
	wasBack := before == nudged || before == relaid
	switch {
	case c.away() && (before < missing), c.back() && !wasBack && before < missing:
		c.departure = departure{Absence: t.Absence, noticed: now, sudden: before == home}
	case before == missing && c.away():
		c.departure.Reach = t.Absence.Reach
	}
	if c.back() && !wasBack {
		c.departure.back = now
	}
	if c.back() && now-c.departure.back > returnTime || t.Apart && !t.Aside && t.Status == track.Visible && now-c.departure.noticed > takeTime {
		c.whereabouts, c.place, c.moves = home, t.Place, t.Moves
	}
	if c.now = t; t.Face == c.Face || !c.dealt {
		c.Card = t.Card
	}
}

// reread deals with a card that now surely reads otherwise than it was dealt.
func (r *Referee) reread(c *card) {
	t, tracked := r.track(c.ID)
	if !tracked || t.Face == c.Face || t.Doubtful() && !c.away() {
		return
	}
	// A replacement that differs in one feature passes for a misreading, until the other two of its take are gone.
	if away := r.away(); len(away) == 2 && !t.Named && (c.back() || !c.away() && solver.IsSet(away[0].Face, away[1].Face, c.Face)) {
		c.whereabouts, c.departure = gone, departure{Absence: t.Absence, noticed: r.state.At}
		r.take(append(away, c))
		r.admit(t)
		return
	}
	was := c.Face
	c.Card = t.Card
	r.tell(Reread, []*card{c}).Was = was
}
