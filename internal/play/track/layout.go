package track

import (
	"math"
	"slices"
	"time"

	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

const (
	// TakeTime is how long a player may need to pick up three cards one at a time.
	TakeTime = 15 * time.Second
	// leaverMemory is how long a card that left is remembered while it is not in sight.
	leaverMemory = time.Minute
	// fullTable is the number of cards from which a layout has no gaps to fill.
	fullTable = 12

	// A card belongs with another if the gap between them is at most reachFactor
	// times the layout's usual gap. Reach stays within these millimetres: about
	// half a card's width, and a card's length.
	reachFactor           = 1.7
	leastReach, mostReach = 30.0, 90.0
)

// layout is what the cards on the table do not tell: its gaps, and who has left.
type layout struct {
	vacant  []place
	leavers []leaver
}

// leaver is a card that left the layout. Beside it, it lies on a pile, however near.
type leaver struct {
	*card
	left, sighted time.Duration
	inTake        bool // two others left with it
}

func (l *layout) leave(c *card, now time.Duration) {
	if !c.strayed {
		l.vacant = append(l.vacant, c.place)
	}
	l.leavers = append(l.leavers, leaver{card: c, left: now, sighted: now})
}

// loose returns the one or two cards that have just left, and wait for the rest of their take.
func (l *layout) loose(now time.Duration) (faces []solver.Card) {
	for _, leaver := range l.leavers {
		if !leaver.inTake && now-leaver.left < TakeTime {
			faces = append(faces, leaver.face())
		}
	}
	return faces
}

func (l *layout) leaver(s *sighting) int {
	return slices.IndexFunc(l.leavers, func(leaver leaver) bool { return leaver.answersTo(s) })
}

// tidy forgets the gaps that were filled and the cards that are long gone.
func (l *layout) tidy(cards []*card, aside []vision.Card, now time.Duration) {
	taken := len(l.loose(now)) >= 3
	for i := range l.leavers {
		leaver := &l.leavers[i]
		leaver.inTake = leaver.inTake || taken
		if slices.ContainsFunc(aside, func(c vision.Card) bool { return c.Face == leaver.evidence.face }) {
			leaver.sighted = now
		}
	}
	// After a clearing, any card may be dealt anywhere.
	l.leavers = slices.DeleteFunc(l.leavers, func(leaver leaver) bool { return now-leaver.sighted > leaverMemory || len(cards) == 0 })

	inPlace := slices.DeleteFunc(slices.Clone(cards), func(c *card) bool { return c.strayed })
	l.vacant = slices.DeleteFunc(l.vacant, func(p place) bool {
		full := len(inPlace) >= fullTable && len(l.loose(now)) == 0 && !taken
		return full || slices.ContainsFunc(cards, func(c *card) bool { return c.place.holds(p) })
	})
	l.vacant = l.vacant[max(0, len(l.vacant)-2*fullTable):]
	for _, c := range cards {
		c.strayed = c.strayed && now-c.strayedAt < TakeTime
	}
}

// places returns where the layout's cards lie and have lain. What is unreadable
// is left out, or a patterned cloth would carry the layout across the whole table.
func (t *Tracker) places() []place {
	places := slices.Clone(t.layout.vacant)
	for _, c := range t.cards {
		if !c.strayed && c.readable() {
			places = append(places, c.place)
		}
	}
	return places
}

// beside reports whether a card is within reach of the layout.
func (t *Tracker) beside(p place, reach float64) bool {
	return slices.ContainsFunc(t.places(), func(other place) bool { return p.gap(other) <= reach })
}

func (t *Tracker) reach() float64 { return reachAmong(t.places()) }

// reachAmong measures the usual gap as that to each card's third nearest
// neighbour, since rows often lie further apart than the cards within them.
func reachAmong(places []place) float64 {
	const fewest = 6
	if len(places) < fewest {
		return mostReach * 2 / 3
	}
	usual := make([]float64, len(places))
	for i, p := range places {
		gaps := make([]float64, len(places))
		for j, other := range places {
			gaps[j] = p.gap(other)
		}
		slices.Sort(gaps)
		usual[i] = gaps[3] // the nearest is itself
	}
	slices.Sort(usual)
	return min(max(reachFactor*usual[len(usual)/3], leastReach), mostReach)
}

// encloses reports whether a card's centre lies in the convex hull of some places:
// seen from there, their corners leave no half of the horizon empty.
func encloses(places []place, p place) bool {
	var bearings []float64
	for _, other := range places {
		for _, corner := range other.quad {
			towards := corner.Sub(p.centre())
			bearings = append(bearings, math.Atan2(towards.Y, towards.X))
		}
	}
	if len(bearings) == 0 {
		return false
	}
	slices.Sort(bearings)
	before := bearings[len(bearings)-1] - 2*math.Pi
	for _, bearing := range bearings {
		if bearing-before >= math.Pi {
			return false
		}
		before = bearing
	}
	return true
}
