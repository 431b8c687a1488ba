package track

import (
	"math"
	"slices"
	"time"

	"github.com/setcv/setcv/internal/read/deck"
)

const (
	// nudge is how far a card's corners must shift, in millimetres, for it to have moved. The reader's jitter by less.
	nudge = 1.5
	// phantomMisses is how many reads in a row must miss what was never firm before it is dropped.
	phantomMisses = 2
	// memory is how long a card that is gone keeps its id and its correction.
	memory = time.Minute
)

// assign gives each detection to the card in its place, or else to a new, tentative one.
func (t *Tracker) assign(detections []*detection) {
	toTable := t.view.toPicture.Inverse()
	for _, d := range detections {
		if d.outline = newOutline(toTable.Quad(d.pixels)); d.sure() { // a card is no hand beside its neighbours
			t.cover.excuse(t.view.cells(d.outline, math.Inf(-1), cardMargin))
		}
	}
	t.findTouched()
	found := map[*place]*detection{}
	for _, d := range detections {
		if p := t.owner(d); p != nil && found[p] == nil {
			found[p] = d
			t.reread(p, d)
		} else if !d.known && (d.whole() || !t.isPiece(d)) {
			found[t.propose(d)] = d
		}
	}
	t.findTouched()
	for _, p := range slices.Clone(t.places) {
		p.examined, p.examinedAs = t.isOpen(p) || t.now-p.movedAt >= restTime, p.likeness
		// What another card is read over leaves when that one is admitted, unless it may never have been a card.
		replaced := slices.ContainsFunc(detections, func(d *detection) bool { return d.whole() && d.holds(p.outline) })
		if found[p] == nil && (!replaced || p.card != nil && !p.card.firm()) {
			t.miss(p)
		}
	}
	t.confirm()
	t.sortOut(found)
}

// owner returns the place whose card a detection is a reading of, right or wrong.
func (t *Tracker) owner(d *detection) *place {
	for _, p := range slices.Backward(t.places) { // the tentative first
		c := p.card
		if c == nil || !p.holds(d.outline) {
			continue
		}
		unchanged := p.explained && (!c.stale || c.status == Tentative)
		if c.answersTo(d) || unchanged || p.explained && !d.sure() || c.fingered() || t.isMisreading(p, d) {
			return p
		}
	}
	return nil
}

// fingered reports whether a hand may be on a sure card, which can then surely read as another.
func (c *card) fingered() bool { return c.place.touched && !c.lifted && c.sure() && c.id != 0 }

// isMisreading reports whether a detection is a near miss of a card that still shows, if only a cell off.
func (t *Tracker) isMisreading(p *place, d *detection) bool {
	_, shows := p.find(t.view, 1)
	return shows && d.readable && (!p.card.lifted || !d.sure()) && slices.Contains(deck.Neighbours(p.card.evidence.face, deck.Prob{}), d.Face) &&
		t.count(func(other *card) bool {
			return other.status != Visible && !other.won && other.firm() && other.answersTo(d)
		}) == 0
}

// isPiece reports whether a detection is part of a card that is known better.
func (t *Tracker) isPiece(d *detection) bool {
	return slices.ContainsFunc(t.places, func(p *place) bool { return p.card != nil && p.card.firm() && p.holds(d.outline) })
}

// reread takes a detection as one more reading of a place's card.
func (t *Tracker) reread(p *place, d *detection) {
	c := p.card
	if c.misses = 0; d.known && p.explained || c.fingered() && !c.answersTo(d) {
		return
	}
	if !d.known && (d.whole() || d.readable && !c.firm()) { // a known card gets here if the read has changed the pose
		if p.unclear() && d.sure() && !c.answersTo(d) { // it may well be another card
			c.evidence.weaken()
		}
		c.evidence.add(d.Card)
		c.readAt, c.stale, c.lifted = t.now, false, c.lifted && !c.answersTo(d)
	} else if !c.readable() {
		c.evidence.doubt = d.Doubt
	}
	if c.status == Tentative || p.touched && (p.likeness >= sameFace || !d.sure()) {
		return // a finger must not get into the template
	}
	if p.likeness < untouched { // a template that still fits is kept, or the pose would drift with each new one
		if displacement(d.quad, p.quad) > nudge {
			t.cover.learn(t.view, p.footprint...)
			p.moveTo(t.view, d.quad)
			c.lieAt(d.quad)
		}
		p.learnTemplate(t.view)
	}
	t.cover.learn(t.view, p.footprint...)
	t.show(c)
}

func (t *Tracker) propose(d *detection) *place {
	p := &place{card: &card{seen: t.now, readAt: t.now, quad: d.quad}}
	p.moveTo(t.view, d.quad)
	p.learnTemplate(t.view)
	if p.card.place, p.card.evidence.doubt = p, d.Doubt; d.readable {
		p.card.evidence.add(d.Card)
	}
	t.places, t.cards = append(t.places, p), append(t.cards, p.card)
	return p
}

// miss deals with a place in which the reader found no card.
func (t *Tracker) miss(p *place) {
	const mostly = 0.4
	c, open := p.card, t.isOpen(p) && share(p.face, t.view.inSight) >= sightShare
	switch {
	case c == nil && open:
		t.learn(p)
	case c == nil:
	case c.status == Tentative:
		t.drop(p)
	case !c.firm() && !c.dismissed() && (p.explained || open):
		if c.misses++; c.misses >= phantomMisses {
			t.drop(p)
		}
	case p.explained || !open || t.mayBeHidden(p):
	case share(p.face, t.cover.mask) > mostly: // on a patterned table no place looks bare
		t.vacate(p)
		t.learn(p)
	default:
		t.hide(c, Missing)
	}
}

// isOpen reports whether what a place shows lies there, with no hand on it.
func (t *Tracker) isOpen(p *place) bool {
	return !p.touched && share(p.face, t.cover.moving) <= changedShare
}

// confirm admits the tentative cards that lie on the table.
func (t *Tracker) confirm() {
	for _, p := range slices.Clone(t.places) {
		c := p.card
		if c == nil || c.status != Tentative {
			continue
		}
		// A doubtful one must be read again, and one that is touched may be in a hand.
		confirmed := c.sure() || t.readAt == t.now && c.seen < t.now
		if t.anchoredAt == t.now || t.isOpen(p) && confirmed || c.sure() && t.now-c.seen >= layTime {
			t.admit(p)
		}
	}
}

// admit makes a tentative card one of the table. If it has the face of a card
// that does not show, it is that card. Whatever lay in its place is gone.
func (t *Tracker) admit(p *place) {
	c := p.card
	if i := slices.IndexFunc(t.cards, func(old *card) bool {
		return old.status != Tentative && old.status != Visible && old.recognizable() && c.readable() && old.evidence.face == c.evidence.face
	}); i >= 0 {
		old := t.cards[i]
		if old.place != nil {
			t.vacate(old.place)
		}
		old.lieAt(p.quad)
		old.evidence.add(c.evidence.last)
		c.place, c, p.card = nil, old, old
		c.place, c.readAt, c.stale, p.apart = p, t.now, false, slices.ContainsFunc(t.places, func(p *place) bool { return p.inLayout })
	} else if i := slices.IndexFunc(t.cards, func(old *card) bool {
		return old.id != 0 && old.place != nil && !old.firm() && !old.dismissed() && old.place.holds(p.outline)
	}); i >= 0 {
		guess := t.cards[i] // it is the same card, now read better
		c.id, guess.id = guess.id, 0
		guess.place.card, guess.place = nil, nil
	} else {
		t.lastID++
		c.id = t.lastID
	}
	t.lastPlace++
	p.id = t.lastPlace
	for _, old := range slices.Clone(t.places) {
		if old == p || !old.holds(p.outline) || old.card != nil && (old.card.status == Tentative || old.explained && !old.card.stale) {
			continue
		}
		if p.id, p.inLayout = old.id, p.inLayout || old.inLayout; old.card != nil {
			t.vacate(old)
		}
		t.cover.learn(t.view, old.footprint...)
		t.drop(old)
	}
	p.apart = p.apart && !p.inLayout && !t.adjoinsLayout(p)
	if c.dismissed() && p.inLayout && p.id != c.home { // it has been dealt, as from the top of a face-up deck
		if c.correction = (&correction{face: c.correction.face}); !c.named() {
			c.correction = nil
		}
	}
	if c.home = p.id; p.inLayout {
		c.aside, c.mayBeAside = "", false
	}
	t.learn(p)
	t.show(c)
}
