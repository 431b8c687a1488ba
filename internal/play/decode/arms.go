package decode

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/play/observation"
)

// Lengths in millimetres, and angles in degrees.
const (
	// seatRadius is how far from the middle of the cards a player's shoulder is.
	seatRadius = 650.0
	// fingerLength is how far beyond the place of its hand an arm holds a card.
	fingerLength = 45.0
	// touchSpread is the standard deviation of that. Raising it lets more arms claim a card.
	touchSpread = 55.0
	// underForearm is the likelihood that a card was picked up by an arm that seems to reach past it, by up to longestOvershoot.
	underForearm, longestOvershoot = 0.25, 200.0
	// elbowOffset leads from where a forearm points to its shoulder: an elbow sticks out, and most are right ones.
	elbowOffset = 14
	// armSpread is the standard deviation of the bearing that is found for an arm.
	armSpread = 12.0
	// missedArm is the chance that the arm on a card was not found.
	missedArm = 0.04
)

// Bearings holds a likelihood for each of the directions round the table, clockwise from the bottom of the picture.
type Bearings [36]float64

func bearingAt(i int) game.Bearing { return game.Bearing(360 * float64(i) / float64(len(Bearings{}))) }

// Around returns a bell curve with a peak of 1 and a standard deviation in degrees, above a floor.
func Around(peak game.Bearing, spread, floor float64) (b Bearings) {
	for i := range b {
		z := bearingAt(i).Apart(peak) / spread
		b[i] = floor + math.Exp(-z*z/2)
	}
	return b
}

func (b Bearings) times(other Bearings) Bearings {
	for i := range b {
		b[i] *= other[i]
	}
	return b
}

func (b Bearings) mean() (mean float64) {
	for _, likelihood := range b {
		mean += likelihood / float64(len(b))
	}
	return mean
}

// best returns the index of the likeliest direction.
func (b Bearings) best() int { return slices.Index(b[:], slices.Max(b[:])) }

// Peak returns the likeliest bearing, and whether it stands out from all that are far from it.
func (b Bearings) Peak() (peak game.Bearing, clear bool) {
	const far, lead = 50, 9 // the peak must be lead times as likely as any bearing that is far degrees away
	best := b.best()
	var sum geom.Point
	for i, likelihood := range b {
		if bearingAt(i).Apart(bearingAt(best)) < far {
			sum = sum.Add(towards(bearingAt(i)).Mul(likelihood))
		} else if lead*likelihood >= b[best] {
			return 0, false
		}
	}
	return game.Bearing(math.Round(float64(bearingOf(sum)))).Normal(), true
}

func bearingOf(p geom.Point) game.Bearing {
	return game.Bearing(math.Atan2(-p.X, p.Y) * 180 / math.Pi).Normal()
}

func towards(b game.Bearing) geom.Point {
	sin, cos := math.Sincos(float64(b) * math.Pi / 180)
	return geom.Pt(-sin, cos)
}

// arm is one reach over the table.
type arm struct {
	track []observation.Hand
	seat  Bearings
}

func armsOf(tracks [][]observation.Hand) []arm {
	arms := make([]arm, len(tracks))
	for i, track := range tracks {
		arms[i] = arm{track, Around(SeatOf(track), armSpread, 0)}
	}
	return arms
}

// SeatOf returns the direction of an arm's shoulder, from where its forearm leads.
func SeatOf(track []observation.Hand) game.Bearing {
	var sum geom.Point
	for _, hand := range track {
		if seen := hand.Forearm.Len(); seen > 0 {
			sum = sum.Add(toSeat(hand.Place, hand.Forearm).Mul(seen))
		}
	}
	return (bearingOf(sum) + elbowOffset).Normal()
}

// toSeat follows a direction from a place to the circle of the seats, and returns the unit step from the middle to there.
func toSeat(from, direction geom.Point) geom.Point {
	direction = direction.Mul(1 / direction.Len())
	along := from.Dot(direction)
	seat := from.Add(direction.Mul(math.Sqrt(max(0, along*along+seatRadius*seatRadius-from.Dot(from))) - along))
	return seat.Mul(1 / seat.Len())
}

// touches returns how likely it is that a card was picked up from each direction: by an arm whose hand was on it
// while it was hidden. It also returns when a hand from each was last on it.
func touches(arms []arm, stay *observation.Stay, toPicture geom.Homography) (b Bearings, last [len(Bearings{})]time.Duration) {
	const onIt = 0.3 // the likelihood from which a hand is on the card
	card := stay.Corners.Centre()
	// From a low camera, a hand that is higher looks further away. So distance counts mostly as the picture shows it.
	right, down := toPicture.Steps(card)
	scale := max(right.Len(), down.Len())
	closeness := func(step geom.Point) float64 {
		const onTable = 0.12 // the share of the distance on the table, squared
		shown := right.Mul(step.X / scale).Add(down.Mul(step.Y / scale))
		return math.Exp(-(onTable*step.Dot(step) + (1-onTable)*shown.Dot(shown)) / (2 * touchSpread * touchSpread))
	}
	for _, a := range arms {
		for _, hand := range a.track {
			if hand.At < stay.Seen || hand.At > stay.Gone {
				continue
			}
			forwards := hand.Forearm.Mul(-1 / max(hand.Forearm.Len(), 1))
			step := hand.Place.Add(forwards.Mul(fingerLength)).Sub(card)
			// Where two arms meet, one seems to reach on into the other, so its hand may be anywhere along it.
			nearest := step.Sub(forwards.Mul(min(max(step.Dot(forwards), 0), longestOvershoot)))
			touch := max(closeness(step), underForearm*closeness(nearest))
			for i := range b {
				b[i] = max(b[i], a.seat[i]*touch)
				if a.seat[i]*touch > onIt {
					last[i] = max(last[i], hand.At)
				}
			}
		}
	}
	return b.plus(missedArm), last
}

// carriers returns how likely each direction is for a take, by the hands that held a card as its last one left.
func carriers(arms []arm, stays []*stay) Bearings {
	const (
		plainly = 0.12 // the share of paper round the fingers that is surely a card
		unseen  = 0.25 // the chance that no card shows in the hand that carries it
		wayOut  = 700 * time.Millisecond
	)
	var b Bearings
	last := slices.MaxFunc(stays, func(a, b *stay) int { return cmp.Compare(a.Seen, b.Seen) })
	for _, a := range arms {
		paper := 0.0
		for _, hand := range a.track {
			if last.Seen < hand.At && hand.At <= last.Gone+wayOut {
				paper += hand.Paper / plainly
			}
		}
		for i := range b {
			b[i] = max(b[i], a.seat[i]*min(1, paper*paper))
		}
	}
	return b.plus(unseen)
}

// withdrawals returns how likely each direction is for a take, by the arms that are still over the cards
// a while after it. Whoever took them has gone by then.
func withdrawals(arms []arm, lastSeen time.Duration) Bearings {
	const (
		from, to = time.Second, 1600 * time.Millisecond
		layout   = 200 // millimetres from the middle
		plainly  = 3   // frames
		takerToo = 0.2 // the likelihood that the taker's stays all the same
	)
	b := flat
	for _, a := range arms {
		frames := 0.0
		for _, hand := range a.track {
			if after := hand.At - lastSeen; from < after && after < to && hand.Place.Len() < layout && a.track[0].At < lastSeen {
				frames++
			}
		}
		for i := range b {
			b[i] = min(b[i], 1-(1-takerToo)*min(frames/plainly, 1)*a.seat[i])
		}
	}
	return b
}

// together returns how likely it is that one arm from each direction picked up some cards.
func together(stays []*stay) Bearings {
	b := stays[0].arms
	for _, st := range stays[1:] {
		b = b.times(st.arms)
	}
	return b
}

// unseenTaker returns the likelihood that the arm which took some cards was missed on all of them. That happens when
// the table cannot be followed, as behind an arm close to the lens. The first card vanished at one time, and the last at the other.
func (s *search) unseenTaker(first, last time.Duration) float64 {
	const (
		whileBlind = 0.03                   // about that of an arm which was missed on one card of the three
		pickingUp  = 600 * time.Millisecond // longer than a frame of a slow camera
	)
	if s.wasBlind(first, last+pickingUp) {
		return whileBlind
	}
	return 0
}

// oneArm returns 1 if one arm explains some cards at least as well as an arm for each, and less if not.
func oneArm(stays []*stay) float64 {
	b, apart := together(stays), 1.0
	for _, st := range stays {
		apart *= slices.Max(st.arms[:])
	}
	const slack = 5 // for hands that are found a little off
	return min(1, slack*slices.Max(b[:])/apart)
}
