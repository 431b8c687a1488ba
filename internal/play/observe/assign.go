package observe

import (
	"math"
	"slices"
	"time"

	"github.com/setcv/setcv/internal/geom"
)

const (
	// nudge is how far a card's corners must shift, in millimetres, for it to have moved. The reader's jitter is less.
	nudge = 1.5
	// stillTime is how long a card must lie still, if something touches it, to be more than held.
	stillTime = 600 * time.Millisecond
	// phantomMisses is how many reads in a row must miss what was never sure before it is dropped.
	phantomMisses = 2
)

// assign gives each detection to the card in its place, or else to a new, tentative one.
func (o *Observer) assign(detections []*detection) {
	toTable := o.view.toPicture.Inverse()
	for _, d := range detections {
		d.onTable = toTable.Quad(d.pixels)
		if d.sure() && o.isOnTable(d) { // a card is no hand beside its neighbours
			for _, i := range o.view.pixels(d.onTable, math.Inf(-1), edgeMargin) {
				o.foreground.mask[i] = false
			}
		}
	}
	detections = slices.DeleteFunc(detections, func(d *detection) bool { return !o.isOnTable(d) })
	o.findTouched()
	found := map[*spot]bool{}
	for _, d := range detections {
		s := o.owner(d)
		switch {
		case s != nil && !found[s]:
			o.reread(s, d)
		case !d.known && (d.whole() || !o.anyCardAt(d.onTable)):
			s = o.propose(d)
		}
		found[s] = true
	}
	o.findTouched()
	for _, s := range o.spots {
		s.examined = o.isOpen(s) || o.now-s.changedAt >= restTime
		if !found[s] && !slices.ContainsFunc(detections, func(d *detection) bool { return d.whole() && !s.tentative() && overlaps(d.onTable, s.stay.Corners) }) {
			o.miss(s)
		}
	}
	expected := o.count((*spot).holdsCardInPlay)
	o.admitTentative()
	if o.pose.anchoredAt == o.now && o.count(func(s *spot) bool { return s.holdsCardInPlay() && s.explained }) >= expected {
		o.giveUpOutOfFrame()
	}
	o.measurePaper()
}

// isOnTable tells a card from what a low camera sees of the room.
func (o *Observer) isOnTable(d *detection) bool {
	const reach = 900 // millimetres from the middle of the cards
	at := d.onTable.Centre()
	return o.pose.fitted < wellFitted || at.Len() < reach && o.arms.lens.point(at, 0)[2] > 0
}

// giveUpOutOfFrame ends the stays outside the frame. If a table is found again with as many
// cards as it had, it is likelier that they were shifted than that the camera has lost some.
func (o *Observer) giveUpOutOfFrame() {
	for _, s := range o.spots {
		if s.holdsCard() && s.stay.OutOfFrame {
			o.end(s)
			s.dropped = true
		}
	}
}

// owner returns the spot whose card a detection is a reading of, right or wrong.
func (o *Observer) owner(d *detection) *spot {
	var misread *spot
	for _, s := range slices.Backward(o.spots) { // the tentative first
		if s.dropped || s.stay.GoneLogOdds >= seemsGone || !overlaps(s.stay.Corners, d.onTable) {
			continue
		}
		if mayBe(d, &s.stay) {
			return s
		}
		unchanged := s.explained && (!s.stale || !d.sure())
		recounted := d.Face
		recounted.Count = s.stay.Face().Count // a finger can hide a symbol, and the rest then read surely as another card
		maybeUnderHand := s.touched && isSure(&s.stay) && !s.tentative() && (!d.sure() || recounted == s.stay.Face())
		if misread == nil && (unchanged || maybeUnderHand) {
			misread = s
		}
	}
	return misread
}

func (o *Observer) anyCardAt(corners geom.Quad) bool {
	return slices.ContainsFunc(o.spots, func(s *spot) bool { return s.holdsCard() && overlaps(s.stay.Corners, corners) })
}

// reread takes a detection as one more reading of a spot's card.
func (o *Observer) reread(s *spot, d *detection) {
	agrees := mayBe(d, &s.stay)
	if agrees && (d.whole() || s.tentative()) {
		o.noteInPlay(s, d)
	}
	if d.known && s.explained || isSure(&s.stay) && (!d.whole() || s.touched && (!agrees || !d.sure())) {
		return
	}
	if !d.known {
		if !agrees && isSure(&s.stay) {
			o.retries = 0
		}
		s.readings.add(d, &s.stay)
		s.readAt = o.now
	}
	if s.tentative() {
		return
	}
	// A template that still fits is kept, or the pose would drift with each new one. Nor must a finger get into it.
	if likeness := s.match.value(); likeness < unmoved && (!s.touched || likeness < sameFace) {
		if displacement(d.onTable, s.stay.Corners) > nudge {
			o.foreground.learn(s.footprint...)
			s.moveTo(o.view, facing(d.onTable, s.stay.Corners))
		}
		o.learn(s)
	}
	if !s.touched {
		o.foreground.learn(s.footprint...)
	}
	s.examined, s.stale = true, false
	o.show(s)
}

// noteInPlay takes in what a reading says of a card's being in play. A card that was surely in play
// stays so, since the last few of a game lie as far apart as any pile.
func (o *Observer) noteInPlay(s *spot, d *detection) {
	const nextPlace, furthest = 130, 260 // from the middle of the nearest place of the layout, in millimetres
	if s.stay.InPlayLogOdds >= surelyInPlay {
		return
	}
	s.stay.InPlayLogOdds, s.stay.Aside = d.inPlayLogOdds(), d.aside
	nearest := math.Inf(1)
	for _, other := range o.spots {
		if other != s && other.inLayout {
			nearest = min(nearest, other.stay.Corners.Centre().Sub(s.stay.Corners.Centre()).Len())
		}
	}
	switch {
	case o.count(func(s *spot) bool { return s.inLayout }) < wellFitted:
	case nearest > furthest:
		s.stay.InPlayLogOdds = outOfPlay
	case nearest > nextPlace:
		s.stay.InPlayLogOdds = min(s.stay.InPlayLogOdds, likelyInPlay)
	}
	s.inLayout = s.inLayout || !s.tentative() && s.stay.InPlayLogOdds >= surelyInPlay
}

func (o *Observer) propose(d *detection) *spot {
	s := &spot{readAt: o.now, changedAt: o.now}
	s.stay.After, s.stay.From = o.readBefore, o.now
	s.moveTo(o.view, d.onTable)
	s.readings.add(d, &s.stay)
	o.noteInPlay(s, d)
	o.learn(s)
	o.spots = append(o.spots, s)
	return s
}

// miss deals with a spot in which the reader found no card.
func (o *Observer) miss(s *spot) {
	const mostly = 0.5
	open := o.isOpen(s) && !s.stay.OutOfFrame
	switch {
	case s.tentative():
		s.dropped = true
	case s.stay.Ended && open:
		o.vacate(s)
	case s.stay.Ended:
	case s.stay.InPlayLogOdds < surelyInPlay && (s.explained || open || !s.inPlay()):
		s.readings.misses++
		if s.readings.misses >= phantomMisses {
			o.end(s)
			s.dropped = true
		}
	case (open || o.isLeftAlone(s)) && !s.explained && share(s.face, o.foreground.mask) > mostly && (o.isBlank(s) || !o.showsPaper(s)):
		o.vacate(s) // on a patterned table no place looks bare
	}
}

// admitTentative makes stays of the tentative cards that lie on the table, and are not held over it.
func (o *Observer) admitTentative() {
	for _, s := range o.spots {
		if !s.tentative() || s.dropped {
			continue
		}
		sure, readTwice := s.readings.agreeing > 0, s.readAt > s.stay.From
		if slices.ContainsFunc(o.spots, func(old *spot) bool {
			return s.contests(old) && old.explained && sure && old.stay.Face() == s.stay.Face()
		}) {
			s.dropped = true // it was a misreading
			continue
		}
		if s.readings.agreeing < 2 && slices.ContainsFunc(o.spots, func(old *spot) bool { return s.contests(old) && (old.explained || old.touched) }) {
			continue // one reading is not enough against a card that seems to show, or may be under a hand
		}
		if o.pose.anchoredAt == o.now || o.isOpen(s) && (sure || readTwice) || sure && o.now-s.stay.From >= stillTime {
			o.admit(s)
		}
	}
}

// contests reports whether a tentative card lies just where another is believed to, so that one of them is wrong.
func (s *spot) contests(old *spot) bool {
	const samePlace = 20 // millimetres
	return s.tentative() && !s.dropped && old.holdsCard() && old.stay.GoneLogOdds < seemsGone &&
		old.stay.Corners.Centre().Sub(s.stay.Corners.Centre()).Len() < samePlace
}

// admit begins a stay. Whatever lay in its place is gone, unless it still shows.
func (o *Observer) admit(s *spot) {
	nearest := math.Inf(1)
	for _, old := range o.spots {
		if old == s || old.tentative() || old.dropped || !overlaps(old.stay.Corners, s.stay.Corners) || old.holdsCard() && old.explained && !old.stale && !s.contests(old) {
			continue
		}
		if !old.stay.Ended {
			o.end(old)
			old.stay.Gone, old.stay.Seen = min(old.stay.Gone, s.stay.From), min(old.stay.Seen, s.stay.From-time.Millisecond)
		}
		if distance := old.stay.Corners.Centre().Sub(s.stay.Corners.Centre()).Len(); distance < nearest {
			nearest, s.stay.Replaces, s.stay.After = distance, old.stay.ID, min(s.stay.From, max(old.bareAt, old.stay.Seen))
		}
		s.inLayout, old.dropped = s.inLayout || old.inLayout, true
		if !s.touched {
			o.foreground.learn(old.footprint...)
		}
	}
	o.lastID++
	s.stay.ID, s.inLayout, s.examined = o.lastID, s.inLayout || s.stay.InPlayLogOdds >= surelyInPlay, true
	o.foreground.learn(s.footprint...)
	o.show(s)
}

// facing returns a card's corners, turned half round if that brings them nearer another's.
func facing(q, other geom.Quad) geom.Quad {
	if q[1].Sub(q[0]).Dot(other[1].Sub(other[0])) < 0 {
		return q.Rolled(2)
	}
	return q
}

// displacement returns the mean distance between the corners of two cards.
func displacement(a, b geom.Quad) (mean float64) {
	for i, corner := range facing(a, b) {
		mean += corner.Sub(b[i]).Len() / 4
	}
	return mean
}
