package observe

import (
	"math"
	"slices"
	"time"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/play/observation"
)

// Likenesses to a card's template.
const (
	// sameFace is that from which a card shows. Raising it hides cards under mere shadows.
	sameFace = 0.8
	// unmoved is that below which a card may have been picked up and laid again, so that it is read.
	unmoved = 0.95
	// identical is that which no other card reaches in its place, but for one of another color.
	identical = 0.975
)

// Distances from a card's edge, in pixels of the coarse picture.
const (
	faceInset  = -1.0
	edgeMargin = 1.2 // the card, its shadow and the blur of its edge lie within this
	ringMargin = 3.5
)

const (
	// changedShare is the share of a face's pixels that must change for its look to have changed.
	changedShare = 0.1
	// speckShare is the share of a face's pixels that noise may change. A symbol of another color changes more.
	speckShare = 0.03
	// touchShare is the share of a ring that two fingers cover.
	touchShare = 0.05
	// besideHand is the most of a ring that a hand covers which is beside the place, and underArm the least for an arm across it.
	besideHand, underArm = 0.25, 0.5
	// inFrameShare is the share of a card that must be in the frame for it to be judged.
	inFrameShare = 0.85
	// furnitureTime is how long a thing must lie still to become part of the background.
	furnitureTime = 3 * time.Second
	// longestRest is how long an arm may lie still on the cards.
	longestRest = 30 * time.Second
)

// spot is a place on the table where a card lies, or lay. It is vacant once its stay has ended.
type spot struct {
	stay      observation.Stay // has no ID while the card is tentative
	published observation.Stay
	readings  readings
	inLayout  bool // a card in play has lain here
	dropped   bool // it is watched no more

	// Pixels of the coarse picture. Whatever covers a card is held from outside, and so crosses the ring.
	face, footprint, ring []int
	template              *template // of the card, or of the bare table once the spot is vacant

	// What the newest frame shows.
	match     correlation
	explained bool    // it is what is known to lie here
	bare      bool    // it looks like the table
	bareShare float64 // the share of its face that looks like the table
	table     color   // the brightest that the table nearby has
	touched   bool    // something crosses the ring

	explainedAt, bareAt time.Duration
	readAt              time.Duration
	verifiedAt          time.Duration // when it last was beyond doubt that this very card lay here
	changedAt           time.Duration // when its look last changed
	likenessThen        float64       // its likeness at changedAt
	examined            bool          // it has been read since changedAt, with the best view that was to be had
	stale               bool          // it may have been swapped since it was read
}

func (s *spot) tentative() bool { return s.stay.ID == 0 }

// holdsCard reports whether a card is believed to lie here.
func (s *spot) holdsCard() bool { return !s.tentative() && !s.stay.Ended }

func (s *spot) inPlay() bool { return s.inLayout || s.stay.InPlayLogOdds >= 0 }

func (s *spot) holdsCardInPlay() bool { return s.holdsCard() && s.inPlay() }

// moveTo gives the spot its corners on the table.
func (s *spot) moveTo(v *view, corners geom.Quad) {
	s.stay.Corners = corners
	s.face, s.footprint = v.pixels(corners, math.Inf(-1), faceInset), v.pixels(corners, math.Inf(-1), edgeMargin)
	s.ring = v.pixels(corners, edgeMargin, ringMargin)
}

// overlaps reports whether two cards lie in the same place, give or take a nudge.
func overlaps(a, b geom.Quad) bool { return a.Contains(b.Centre()) || b.Contains(a.Centre()) }

// matchSpots compares each spot with its template, and counts the cards of the layout that show.
func (o *Observer) matchSpots() (showing int) {
	for _, s := range o.spots {
		o.patch.sample(o.view, s.stay.Corners, 0)
		s.match = correlation{}
		if s.template != nil {
			s.match = o.patch.match(s.template, 0, 0)
		}
		if !s.stay.Ended {
			s.stay.OutOfFrame = o.patch.inFrame < inFrameShare && s.match.value() < sameFace
		}
		if s.landmark() && s.match.value() >= sameFace {
			showing++
		}
	}
	return showing
}

// watchSpots brings each spot up to date with the pixels of a frame, without the reader.
func (o *Observer) watchSpots() {
	o.foreground.update(o.view, o.spotAt, o.now)
	for _, s := range o.spots {
		o.compare(s)
	}
	o.excuseBareSpots()
	o.findTouched()
	o.findHands()
	for _, s := range o.spots {
		switch {
		case s.tentative():
			s.dropped = !s.explained
		case s.stay.Ended:
		case s.explained:
			o.show(s)
		default:
			o.hide(s)
			o.weighAbsence(s)
		}
	}
	o.admitTentative()
	o.noteMotion()
}

// compare says whether a spot shows what is known to lie there, or the bare table.
func (o *Observer) compare(s *spot) {
	const otherLook = 0.12 // a change of likeness
	was, likeness := s.explained, s.match.value()
	if s.stay.Ended {
		s.explained = o.showsNoNewCard(s)
		s.bare = s.explained
	} else {
		// A card that seemed gone must prove itself, since the next one may look much like it.
		neverLeft := likeness >= identical && s.stay.GoneLogOdds < surelyGone || likeness >= unmoved && o.now-s.stay.Gone < secondThoughts
		s.explained = likeness >= sameFace && s.stay.GoneLogOdds < seemsGone || neverLeft && share(s.face, o.foreground.mask) <= speckShare
		s.bareShare = 0
		s.bare = !s.explained && !s.stay.OutOfFrame && o.looksBare(s)
	}
	if share(s.face, o.foreground.moving) > changedShare || s.explained != was || !s.stay.Ended && math.Abs(likeness-s.likenessThen) > otherLook {
		s.changedAt, s.likenessThen, s.examined = o.now, likeness, false
	}
	if s.explained {
		s.explainedAt = o.now
	}
}

// excuseBareSpots takes the gaps that cards have left out of the foreground. An arm may have the table's
// color, so a place is not bare after all if the foreground goes on all round it.
func (o *Observer) excuseBareSpots() {
	mask := o.foreground.mask
	for _, s := range o.spots {
		ring := slices.DeleteFunc(slices.Clone(s.ring), func(i int) bool { return o.spotAt[i] != nil && o.spotAt[i].bare })
		if s.bare && share(ring, mask) >= underArm {
			s.bare, s.bareShare = false, 0
		}
	}
	for _, s := range o.spots {
		if s.bare {
			s.bareAt = o.now
			for _, i := range s.footprint {
				mask[i] = false
			}
		}
	}
}

// looksAltered reports whether a card that shows may be a little askew, or its like.
func (o *Observer) looksAltered(s *spot) bool {
	return !s.examined && (s.match.value() < unmoved || share(s.face, o.foreground.mask) > speckShare)
}

func (o *Observer) show(s *spot) {
	s.stale = o.looksAltered(s) || s.stale && s.match.value() < identical
	s.stay.Hidden, s.stay.Seen, s.stay.Gone, s.stay.GoneLogOdds = false, 0, 0, 0
	s.explained, s.explainedAt = true, o.now
	if !s.stale {
		s.verifiedAt = o.now
	}
}

func (o *Observer) hide(s *spot) {
	s.stay.Hidden, s.stay.Seen, s.explained, s.stale = true, s.explainedAt, false, true
}

// findTouched notes the spots that something reaches into: across the open table, over a touched
// neighbour, or on the move. Any other change on a neighbour is its own card's coming or going.
func (o *Observer) findTouched() {
	clear(o.spotAt)
	for _, s := range o.spots {
		s.touched = false
		for _, i := range s.footprint {
			if !s.dropped && !o.onShowingCard(i) {
				o.spotAt[i] = s
			}
		}
	}
	for spreading := true; spreading; {
		spreading = false
		for _, s := range o.spots {
			crossed := 0.0
			for _, i := range s.ring {
				if under := o.spotAt[i]; o.foreground.mask[i] && (under == nil || under.touched || o.now-o.foreground.movedAt[i] < restTime) {
					crossed++
				}
			}
			if !s.touched && crossed > touchShare*float64(len(s.ring)) {
				s.touched, spreading = true, true
			}
		}
	}
}

func (o *Observer) onCard(pixel int) bool {
	s := o.spotAt[pixel]
	return s != nil && !s.stay.Ended && !s.bare
}

func (o *Observer) onShowingCard(pixel int) bool { return o.onCard(pixel) && o.spotAt[pixel].explained }

// isOpen reports whether what a spot shows lies there, with no hand on it.
func (o *Observer) isOpen(s *spot) bool {
	return !s.touched && (o.intervals[0] >= observation.LongGap || share(s.face, o.foreground.moving) <= changedShare)
}

// learn takes what a spot now shows for its true look.
func (o *Observer) learn(s *spot) {
	o.patch.sample(o.view, s.stay.Corners, 0)
	s.template = new(o.patch.detail(0, 0))
	s.match, s.likenessThen, s.explained, s.explainedAt = o.patch.match(s.template, 0, 0), 1, true, o.now
}

// noteMotion times the motion among the cards, and lets what has long lain still become background.
func (o *Observer) noteMotion() {
	f := o.foreground
	if share(o.zone, f.moving)*float64(len(o.zone)) >= noticeable {
		o.movedAt = o.now
	} else if o.now-o.movedAt >= restTime {
		o.restedAt = o.now
	}
	// What hides a place of the layout must not pass for the table: neither what is on it, nor for a while the arm that it is part of.
	var hiding, reaching []int
	for _, s := range o.spots {
		if s.inLayout && !s.explained && !s.bare && s.touched {
			hiding = append(append(hiding, s.footprint...), s.ring...)
			if o.now-s.explainedAt < longestRest {
				reaching = append(reaching, s.ring...)
			}
		}
	}
	for _, i := range append(hiding, floodFill(reaching, f.mask, o.view.width)...) {
		f.movedAt[i] = max(f.movedAt[i], o.now-furnitureTime/2)
	}
	for i, masked := range f.mask {
		if masked && o.now-f.movedAt[i] >= furnitureTime {
			f.learn(i)
		}
	}
}
