package track

import (
	"slices"
	"time"
)

const (
	// restTime is how long a place must not change to count as at rest. A hand
	// that turns round in the air takes less.
	restTime = 240 * time.Millisecond
	// lingerTime is how long a layout at rest waits for the rest of the frame,
	// where a hand is on its way out or a card on its way to a pile.
	lingerTime = 620 * time.Millisecond
	// restlessAfter is how long motion may put off a read. A take or a deal is
	// over sooner; past it, hands may never rest, and reads come every restlessEvery.
	restlessAfter = 2500 * time.Millisecond
	restlessEvery = 360 * time.Millisecond
	// elsewhereEvery is the least time between reads for changes away from the layout.
	elsewhereEvery = time.Second
	// retryAfter is the time to the next look at a doubt; it grows with each of maxRetries.
	retryAfter = 240 * time.Millisecond
	maxRetries = 6
	oddRetries = 3
)

// schedule remembers what decides when to read.
type schedule struct {
	started bool
	read    time.Duration // when the last read was
	rested  time.Duration // when the layout was last at rest
	steady  time.Duration // when the camera was last steady
	retries int           // reads since the layout last changed
}

// due reports whether the newest frame is worth reading.
func (t *Tracker) due() bool {
	if !t.clock.started {
		t.clock = schedule{started: true, read: t.now, rested: t.now, steady: t.now}
		return true
	}
	moved, since := t.layoutMoved(), t.now-t.clock.read
	if t.now-moved < restTime {
		if !t.cameraMoves() {
			t.clock.steady = t.now
		}
		restless := t.now-t.clock.rested >= restlessAfter || t.now-t.clock.steady >= restlessEvery || len(t.places()) == 0 && since >= elsewhereEvery
		return restless && since >= restlessEvery
	}
	t.clock.rested, t.clock.steady = t.now, t.now
	frameRests := t.now-t.motion.latest >= restTime
	switch {
	case moved > t.clock.read-restTime: // the last read was before this rest
		return frameRests || t.now-moved >= lingerTime
	case t.motion.latest > t.clock.read-restTime:
		return frameRests && since >= elsewhereEvery || since >= restlessAfter
	default:
		return t.wantsEvidence() && t.clock.retries < maxRetries && since >= retryAfter*time.Duration(1+t.clock.retries)
	}
}

// layoutMoved returns when anything last changed on the layout, or anywhere if there is none.
func (t *Tracker) layoutMoved() time.Duration {
	places := t.places()
	if len(places) == 0 {
		return t.motion.latest
	}
	last := t.motion.lastMoved(places[0])
	for _, p := range places[1:] {
		last = max(last, t.motion.lastMoved(p))
	}
	return last
}

// cameraMoves reports whether every card is changing at once, which no hand can bring about.
func (t *Tracker) cameraMoves() bool {
	const fewest = 3
	return len(t.cards) >= fewest && !slices.ContainsFunc(t.cards, func(c *card) bool { return t.atRest(c.place) })
}

func (t *Tracker) atRest(p place) bool { return t.now-t.motion.lastMoved(p) >= restTime }

// wantsEvidence reports whether another look at the same scene may settle something.
func (t *Tracker) wantsEvidence() bool {
	// Cards come and go in threes, so any other number may mean that the reader overlooked one.
	odd := len(t.state.Table.Cards)%3 != 0 && len(t.state.Covered) == 0
	return odd && t.clock.retries < oddRetries || slices.ContainsFunc(t.cards, (*card).undecided)
}
