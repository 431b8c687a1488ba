package track

import (
	"cmp"
	"slices"

	"github.com/setcv/setcv/vision"
)

// sighting is a card or an unreadable place in one read.
type sighting struct {
	vision.Card
	readable bool
	place    place
	owner    *card // the card of the layout that it is
}

func (s *sighting) sure() bool { return s.readable && !s.Doubtful() }

// fate is what one read says of a card of the layout.
type fate int

const (
	unmatched fate = iota
	present
	covered
	// probablyGone looks taken, but a shadow, an arm of the table's color or a
	// misreading could look the same. It counts only if it completes a take.
	probablyGone
	gone
	// withdrawn is no longer followed, and was not seen to leave.
	withdrawn
)

// round is one read being reconciled with the layout.
type round struct {
	*Tracker
	picture   picture
	sightings []*sighting
	read      []place        // of the sure sightings
	occupied  []place        // those, and the places of the layout's cards
	bare      map[*card]bool // its place has the table's colors
	fates     map[*card]fate
	// rivals holds, for a card that may be gone, the other card that is now read in its place.
	rivals map[*card]*sighting
}

func (t *Tracker) newRound(table vision.Table, picture picture) *round {
	t.whole = table
	r := &round{Tracker: t, picture: picture, bare: map[*card]bool{}, fates: map[*card]fate{}, rivals: map[*card]*sighting{}}
	for _, c := range table.Cards {
		r.sightings = append(r.sightings, &sighting{Card: c, readable: true, place: placeOf(c.Corners)})
		if !c.Doubtful() {
			r.read = append(r.read, placeOf(c.Corners))
		}
	}
	for _, u := range table.Unreadable {
		r.sightings = append(r.sightings, &sighting{Card: vision.Card{ID: u.ID, Corners: u.Corners, Doubt: u.Reason}, place: placeOf(u.Corners)})
	}
	slices.SortStableFunc(r.sightings, func(a, b *sighting) int { return cmp.Compare(a.ID, b.ID) })
	return r
}

// with returns the cards that have one of the fates.
func (r *round) with(fates ...fate) []*card {
	return slices.DeleteFunc(slices.Clone(r.cards), func(c *card) bool { return !slices.Contains(fates, r.fates[c]) })
}

// free returns the first sighting that no card owns and that passes a test, or nil.
func (r *round) free(test func(*sighting) bool) *sighting {
	for _, s := range r.sightings {
		if s.owner == nil && test(s) {
			return s
		}
	}
	return nil
}

// finish carries out the fates, and remembers how the table looks.
func (r *round) finish() {
	var places, hidden []place
	for _, s := range r.sightings {
		if s.owner != nil || s.sure() {
			places = append(places, s.place)
		}
	}
	for _, c := range r.with(covered, probablyGone) {
		places, hidden = append(places, c.place), append(hidden, c.place)
	}
	r.cards = slices.DeleteFunc(r.cards, func(c *card) bool { return !r.settle(c, places, hidden) })

	r.aside = nil
	for _, s := range r.sightings {
		if s.owner == nil && s.readable {
			r.aside = append(r.aside, s.Card)
		}
	}
	r.layout.tidy(r.cards, r.aside, r.now)
	r.calm = r.isCalm()
	r.clock.retries++
	if r.layoutMoved() > r.clock.read-restTime {
		r.clock.retries = 0
	}
	r.clock.read = r.now
}

// settle applies a card's fate, and reports whether it stays in the layout.
func (r *round) settle(c *card, places, hidden []place) bool {
	switch r.fates[c] {
	case present:
		c.hidden, c.leaving, c.awaited, c.seen = false, false, false, r.now
		if c.surround[0].light != nil && slices.ContainsFunc(hidden, func(p place) bool { return adjoins(p, c.place) }) {
			return true // what hides its neighbour must not be remembered as table
		}
		if latest := c.surround[0]; !latest.clear(r.picture, places, sameLight) {
			c.surround[1] = latest // a hand lies beside the card in one of the two, and it is not known which
		}
		c.surround[0] = r.picture.surround(c.place, places)
		return true
	case covered, probablyGone:
		c.hide(r.now)
		c.leaving, c.awaited = r.fates[c] == probablyGone, false
		return true
	case gone:
		if !r.confirmed(c) {
			c.hide(r.now)
			c.leaving, c.awaited = true, true
			return true
		}
		r.gone = append(r.gone, c.reading(c.shown))
		r.layout.leave(c, r.now)
	}
	return false
}

// confirmed reports whether a card's leaving can be believed: one read at rest, or two in motion.
func (r *round) confirmed(c *card) bool { return c.leaving || r.atRest(c.place) }

// isCalm reports whether nobody is at work on the layout. A hand may fidget at its edge.
func (r *round) isCalm() bool {
	if slices.ContainsFunc(r.cards, func(c *card) bool { return !c.admitted() || c.awaited }) {
		return false
	}
	if r.cameraMoves() {
		return true
	}
	moving := 0
	for _, c := range r.cards {
		if !r.atRest(c.place) {
			moving++
		}
	}
	return 4*moving <= len(r.cards) && !slices.ContainsFunc(r.layout.vacant, func(p place) bool { return !r.atRest(p) })
}
