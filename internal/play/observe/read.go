package observe

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/play/observation"
	"github.com/setcv/setcv/internal/raster"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

const (
	// restTime is how long a thing must not move to be at rest. A hand that grips a card takes less.
	restTime = 350 * time.Millisecond
	// searchEvery is the time between reads while the table is not in view.
	searchEvery = 500 * time.Millisecond
	// busyEvery and idleEvery are the most time between reads, with motion and without.
	busyEvery, idleEvery = 4 * time.Second, 8 * time.Second
	// dealTime is how long what fills a gap must lie before it is read while hands move. It may be the first of three.
	dealTime = time.Second
	// retryAfter is the time to the next look at a doubt; it grows with each of maxRetries.
	retryAfter, maxRetries = 240 * time.Millisecond, 4
	// noticeable is the number of coarse pixels that a fingertip or a symbol fills.
	noticeable = 10
)

// detection is a card or an unreadable place in one read.
type detection struct {
	vision.Card
	readable bool
	known    bool // the reader was given it, and did not read it
	aside    vision.Reason
	pixels   geom.Quad
	onTable  geom.Quad
}

func (d *detection) sure() bool { return d.readable && !d.Doubtful() }

func (d *detection) whole() bool {
	return d.readable && d.Doubt != vision.Covered && d.Doubt != vision.CutOff
}

// readIsDue reports whether the newest frame is worth reading.
func (o *Observer) readIsDue() bool {
	since, anySpot := o.now-o.readAt, func(test func(*spot) bool) bool { return slices.ContainsFunc(o.spots, test) }
	switch {
	case !o.pose.holds:
		return since >= searchEvery || o.readAt <= o.pose.heldAt
	case anySpot(o.cannotWait), o.intervals[0] >= observation.LongGap:
		return true
	case o.now-o.movedAt < restTime:
		return min(since, o.now-o.restedAt) >= busyEvery
	case o.movedAt > o.readAt-restTime && (o.now-o.movedAt >= busyEvery/2 || anySpot(o.awaitsRead) || o.somethingNewLies()):
		return true
	case o.retries < maxRetries && anySpot((*spot).undecided):
		return since >= retryAfter*time.Duration(1+o.retries)
	}
	return since >= idleEvery
}

// awaitsRead reports whether it takes a read to say what lies in a place of the layout.
func (o *Observer) awaitsRead(s *spot) bool {
	return s.inLayout && !s.examined && !s.stay.OutOfFrame && !s.bare && (!s.explained || o.looksAltered(s))
}

// cannotWait reports whether a spot awaits a read, and shows well enough not to wait for all hands to rest.
func (o *Observer) cannotWait(s *spot) bool {
	return o.awaitsRead(s) && !s.explained && o.isOpen(s) && (s.stay.GoneLogOdds == 0 || o.now-s.changedAt >= dealTime)
}

// somethingNewLies reports whether more of the zone than slivers along edges has come to rest since the last read.
func (o *Observer) somethingNewLies() bool {
	f, width, resting := o.foreground, o.view.width, 0
	for _, i := range o.zone {
		if f.mask[i] && f.mask[i-1] && f.mask[i-width] && !o.arms.covered[i] && f.movedAt[i] > o.readAt-restTime {
			resting++
		}
	}
	return resting >= noticeable
}

// undecided reports whether more readings of an unchanged scene could help.
func (s *spot) undecided() bool {
	return !s.stay.Ended && s.explained && s.inPlay() &&
		(s.tentative() && (!s.touched || isSure(&s.stay)) || !s.touched && !isSure(&s.stay) && s.stay.Doubt != vision.CutOff)
}

// needsNoReading reports whether a card can be given to the reader as known. A sure one
// is read again at growing intervals, so that more frames can overturn it.
func (o *Observer) needsNoReading(s *spot) bool {
	const first, longest = 2 * idleEvery, 64 * time.Second
	interval := min(time.Duration(s.readings.agreeing*s.readings.agreeing)*first, longest)
	return s.holdsCard() && s.explained && !s.stale && isSure(&s.stay) && o.now-s.readAt < interval &&
		!slices.ContainsFunc(o.spots, func(other *spot) bool { return other.contests(s) })
}

// read runs the reader on all of a frame but the known cards.
func (o *Observer) read(frame raster.Image) ([]*detection, error) {
	var known []vision.Card
	// Known cards change where the reader looks, so what it could not make out among them gets a second look without.
	whole := !o.pose.holds || slices.ContainsFunc(o.spots, func(s *spot) bool { return s.tentative() && !s.stay.Readable && !s.touched })
	for _, s := range o.spots {
		if !whole && o.needsNoReading(s) {
			card := s.readings.last
			for i, corner := range o.view.toPicture.Quad(s.stay.Corners) {
				card.Corners[i] = vision.Point(corner)
			}
			known = append(known, card)
		}
	}
	table, err := o.reader.RereadImage(frame, known)
	if err != nil {
		return nil, err
	}
	o.retries++
	if o.movedAt > o.readAt-restTime {
		o.retries = 0
	}
	o.readBefore, o.readAt = o.readAt, o.now
	if len(table.Cards) > 0 || len(o.spots) == 0 { // the doubts of a covered lens are not about the cards behind it
		o.frame.Doubts = table.Doubts
	}
	detections := detectionsOf(table, known)
	o.voteOnEdition(table.Edition, detections)
	return detections, nil
}

func detectionsOf(table vision.Table, known []vision.Card) (detections []*detection) {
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
	return detections
}

// voteOnEdition weighs a read by the pixels of the diamonds that it really read, since a far one looks like a rectangle.
func (o *Observer) voteOnEdition(edition solver.Edition, detections []*detection) {
	for _, d := range detections {
		if d.sure() && !d.known && d.Face.Shape == solver.Diamond {
			o.editionVotes[edition] += math.Abs(d.pixels.Area())
		}
	}
	if o.editionVotes[edition] > o.editionVotes[o.frame.Edition] {
		o.frame.Edition = edition
	}
}
