package track

import (
	"cmp"
	"slices"
	"time"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/raster"
	"github.com/setcv/setcv/vision"
)

const (
	// restTime is how long a thing must not move to be at rest. A hand that grips a card takes less.
	restTime = 350 * time.Millisecond
	// searchEvery is the time between reads while the table is not in view.
	searchEvery = 500 * time.Millisecond
	// busyEvery and idleEvery are the most time between reads, with motion and without.
	busyEvery, idleEvery = 4 * time.Second, 8 * time.Second
	// retryAfter is the time to the next look at a doubt; it grows with each of maxRetries.
	retryAfter, maxRetries = 240 * time.Millisecond, 6
	// noticeable is the number of cells that a fingertip or a symbol fills.
	noticeable = 12
)

// detection is a card or an unreadable place in one read.
type detection struct {
	vision.Card
	readable bool
	known    bool // the reader was given it, and did not read it
	aside    vision.Reason
	pixels   geom.Quad
	outline  // on the table
}

func (d *detection) sure() bool  { return d.readable && !d.Doubtful() }
func (d *detection) whole() bool { return d.readable && !partial(d.Doubt) }

// due reports whether the newest frame is worth reading.
func (t *Tracker) due() bool {
	since := t.now - t.readAt
	switch {
	case !t.located:
		return since >= searchEvery || t.readAt <= t.locatedAt
	case slices.ContainsFunc(t.places, t.awaitsRead):
		return true
	case t.now-t.movedAt < restTime:
		return min(since, t.now-t.restedAt) >= busyEvery
	case t.movedAt > t.readAt-restTime && (t.now-t.movedAt >= busyEvery/2 || t.cover.settled >= noticeable ||
		slices.ContainsFunc(t.places, func(p *place) bool { return !p.explained && !p.examined })):
		return true
	case t.retries < maxRetries && t.count((*card).undecided) > 0:
		return since >= retryAfter*time.Duration(1+t.retries)
	}
	return since >= idleEvery
}

// unclear reports whether it takes a read to say what lies in a place.
func (p *place) unclear() bool { return !p.explained || p.card != nil && p.altered }

// awaitsRead reports whether a place is unclear and cannot wait for all hands to rest. Most urgent is where a card
// went that has just left, and then a card in plain view that looks otherwise. What fills a vacancy may be the first of three.
func (t *Tracker) awaitsRead(p *place) bool {
	const dealTime = time.Second
	if !p.unclear() || p.examined || share(p.face, t.view.inSight) < sightShare {
		return false
	}
	if t.count(func(c *card) bool { return c.firm() && !c.won && c.status == Gone && t.now-c.seen < busyEvery }) > 0 {
		return t.isOpen(p) || t.now-max(p.movedAt, p.shownAt) >= restTime
	}
	return !p.explained && t.isOpen(p) && (p.card != nil || t.now-p.movedAt >= dealTime)
}

// undecided reports whether more readings of an unchanged scene could help.
func (c *card) undecided() bool {
	if c.status == Tentative {
		return !c.sure()
	}
	return c.status == Visible && c.inPlay() && !c.named() &&
		(!c.sure() && !partial(c.evidence.doubt) || c.evidence.agreeing == 0 && c.readable() || c.misses > 0)
}

// trusted reports whether a card needs no reading this time. A sure one is read
// again at growing intervals, so that more frames can overturn it.
func (t *Tracker) trusted(c *card) bool {
	const first, longest = 2 * idleEvery, 64 * time.Second
	interval := min(time.Duration(c.evidence.agreeing*c.evidence.agreeing)*first, longest)
	return c.status == Visible && !c.stale && c.evidence.sure && t.now-c.readAt < interval
}

// read runs the reader on all of a frame but the trusted cards.
func (t *Tracker) read(frame raster.Image) ([]*detection, error) {
	var known []vision.Card
	// Known cards change where the reader looks, so only a whole read can confirm a doubtful find.
	if t.located && t.count(func(c *card) bool { return c.status == Tentative && !c.sure() && c.place != nil }) == 0 {
		for _, p := range t.places {
			if c := p.card; c != nil && t.trusted(c) {
				card := c.evidence.card()
				card.Corners = cornersOf(t.view.toPicture.Quad(p.quad))
				known = append(known, card)
			}
		}
	}
	table, err := t.reader.RereadImage(frame, known)
	if err != nil {
		return nil, err
	}
	if t.retries++; t.movedAt > t.readAt-restTime {
		t.retries = 0
	}
	t.readAt, t.picture = t.now, vision.Table{Width: table.Width, Height: table.Height, Edition: table.Edition, Doubts: table.Doubts}

	var detections []*detection
	add := func(card vision.Card, readable bool, aside vision.Reason) {
		d := &detection{Card: card, readable: readable, aside: aside, pixels: geom.QuadOf(card.Corners)}
		d.known = slices.ContainsFunc(known, func(c vision.Card) bool { return c.Corners == card.Corners })
		if card.Doubt == vision.MaybeAside {
			d.Doubt, d.Alternatives = "", nil // its face is beyond doubt
		}
		if d.pixels.Convex() {
			detections = append(detections, d)
		}
	}
	for _, c := range table.Cards {
		add(c, true, "")
	}
	for _, u := range table.Unreadable {
		add(vision.Card{ID: u.ID, Corners: u.Corners, Doubt: u.Reason}, false, "")
	}
	for _, a := range table.Aside {
		card := *cmp.Or(a.Card, &vision.Card{Doubt: vision.Unclear})
		card.ID, card.Corners = a.ID, a.Corners
		add(card, a.Card != nil, a.Reason)
	}
	slices.SortStableFunc(detections, func(a, b *detection) int { return a.ID - b.ID })
	return detections, nil
}
