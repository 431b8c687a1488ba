package track

import (
	"math"
	"slices"
	"time"
)

const (
	// changedShare is the share of a place's cells that must change for the place to have changed.
	changedShare = 0.1
	// sightShare is the share of a place that must be in the frame for it to be judged.
	sightShare = 0.85
	// underHand is the share of a ring that a hand on the place covers. Less is a hand beside it.
	underHand = 0.3
	// layTime is how long a card must lie still, if something touches it, to be more than held.
	layTime = 600 * time.Millisecond
	// furnitureTime is how long a thing must lie still to become part of the table.
	furnitureTime = 4 * time.Second
)

// look brings each place up to date with the pixels of a frame, without the reader.
func (t *Tracker) look() {
	t.cover.update(t.view, t.now)
	for _, p := range t.places {
		const speck, otherLook = 0.03, 0.12
		explained := t.showsAsKnown(p)
		if share(p.face, t.cover.moving) > changedShare || p.card != nil && math.Abs(p.likeness-p.examinedAs) > otherLook || p.card == nil && explained != p.explained {
			p.movedAt, p.examined, p.examinedAs = t.now, false, p.likeness
		}
		p.altered = !p.examined && (p.likeness < untouched || share(p.face, t.cover.mask) > speck)
		if p.explained = explained; explained {
			p.shownAt = t.now
		}
		if p.bare = !explained && p.card != nil && share(p.face, t.view.inSight) >= sightShare && t.looksBare(p); p.bare {
			t.cover.excuse(p.footprint) // a bare place is no arm
		}
	}
	t.findTouched()
	for _, p := range slices.Clone(t.places) {
		if p.card != nil {
			t.judge(p)
		}
	}
	t.learnFurniture()
}

func (t *Tracker) showsAsKnown(p *place) bool {
	if p.card != nil {
		return p.likeness >= sameFace && !p.card.lifted
	}
	// On a white table a new card may show by nothing but its symbols.
	const busier, noise = 1.6, 50
	detail := p.match(t.view, 0)
	return p.template != nil && share(p.face, t.cover.mask) <= changedShare && detail.bb <= busier*busier*detail.aa+noise*noise*float32(len(p.face))
}

// judge gives a card the status that its place shows.
func (t *Tracker) judge(p *place) {
	switch c := p.card; {
	case c.status == Tentative && !p.explained:
		t.drop(p)
	case c.status == Tentative:
	case p.explained:
		c.stale = p.altered || c.stale && p.likeness < identical
		t.show(c)
	case share(p.face, t.view.inSight) < sightShare:
		t.hide(c, OutOfView)
	case p.bare && t.mayBeHidden(p):
		t.hide(c, Covered)
	case p.bare && !p.touched:
		t.vacate(p)
		t.learn(p)
	case p.bare && share(p.ring, t.cover.mask) < underHand, c.status == Missing && p.examined:
		t.hide(c, Missing)
	default:
		t.hide(c, Covered)
	}
}

func (t *Tracker) show(c *card) {
	c.status, c.seen, c.lifted = Visible, t.now, false
	c.won, c.place.explained = c.won && !c.place.inLayout, true
}

// hide notes that a card does not show, and from where it may have been reached.
func (t *Tracker) hide(c *card, status Status) {
	first := c.status == Visible
	if first {
		c.absence = Absence{Since: c.seen, Hand: t.now}
	}
	if status != OutOfView && (first || status == Covered || share(c.place.ring, t.cover.mask) >= underHand) {
		c.absence.add(t.reach(c.place), t.now)
	}
	c.status, c.stale, c.lifted = status, true, c.lifted || status == Missing
}

// vacate makes a place's card gone. Only the layout's places are kept without one.
func (t *Tracker) vacate(p *place) {
	t.hide(p.card, Gone)
	p.card.place, p.card, p.template, p.explained, p.vacatedAt = nil, nil, nil, false, t.now
	if !p.inLayout {
		t.drop(p)
	}
}

func (t *Tracker) drop(p *place) {
	if p.card != nil {
		p.card.place = nil
	}
	t.places = slices.DeleteFunc(t.places, func(other *place) bool { return other == p })
}

// learn takes what a place now shows for its true look.
func (t *Tracker) learn(p *place) {
	p.learnTemplate(t.view)
	t.cover.learn(t.view, p.footprint...)
	p.shownAt = t.now
}

// learnFurniture lets into the background what has long lain still, such as a
// glass, or the table where an arm lay in the first frame. What hides a card stays out.
func (t *Tracker) learnFurniture() {
	const reach = 2 * ringWidth
	for i, masked := range t.cover.mask {
		if masked && t.now-t.cover.movedAt[i] > furnitureTime && !slices.ContainsFunc(t.places, func(p *place) bool {
			return !p.explained && p.card != nil && p.card.inPlay() && p.distance(t.view.centre(i)) < reach
		}) {
			t.cover.learn(t.view, i)
		}
	}
}
