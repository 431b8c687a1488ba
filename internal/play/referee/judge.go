package referee

import (
	"slices"
	"time"

	"github.com/setcv/setcv/internal/play/track"
	"github.com/setcv/setcv/solver"
)

const (
	// twoTakes is the most cards that can leave at once in play; more are a clearing.
	twoTakes = 6
	// glance is how long a doubtful sign must last to be believed.
	glance = 350 * time.Millisecond
	// patience is how long a wrong call waits for a sight of something that could explain it away.
	patience = 2500 * time.Millisecond
	// reviewTime is how soon a card must show again, just as it lay, to prove that it never left.
	reviewTime = time.Second
)

// take is three cards that were told as taken.
type take struct {
	id    int
	at    time.Duration
	cards []*card
}

// judge tells one take, if the cards that have left make one.
func (r *Referee) judge() bool {
	away := r.away()
	if len(away) > twoTakes {
		return false
	}
	cards := r.findSet(away)
	if cards == nil {
		cards = r.findWrongCall(away)
	}
	// If frames were lost, more may have happened in them than shows yet.
	if cards == nil || !r.handsOff() && r.since(cards) < reviewTime && count(cards, (*card).vanished) == 3 {
		return false
	}
	r.take(cards)
	return true
}

// findSet needs little proof, since three cards are a set by chance once in 79 times.
func (r *Referee) findSet(away []*card) []*card {
	for _, indices := range solver.Sets(faces(away)) {
		set := []*card{away[indices[0]], away[indices[1]], away[indices[2]]}
		rest := where(away, func(c *card) bool { return !slices.Contains(set, c) })
		switch {
		case count(set, is(untracked)) > 0 && (len(rest) > 0 || !r.state.Table.Certain() && r.since(set) < patience):
		case count(set, is(missing)) == 3: // an arm of the table's color could lie on them all
		// Among more cards a set is no surprise, unless the rest are one too, or were only swapped.
		case len(rest) <= 1, isSet(rest), len(rest) == 2 && r.state.Settled && len(r.cards) > len(away):
			return set
		}
	}
	// The third may be under another hand by now.
	for _, c := range r.cards {
		if set := append(slices.Clone(away), c); c.glimpsed && count(away, is(gone)) == 2 && isSet(set) {
			return set
		}
	}
	return nil
}

// findWrongCall returns three cards that were in a hand at one time, although some may be back already.
func (r *Referee) findWrongCall(away []*card) []*card {
	// A place that looked bare long before the others may be under a resting hand.
	sure := where(away, is(gone))
	away = where(away, func(c *card) bool {
		return c.whereabouts != missing || len(sure) > 0 && len(sure) < 3 && sure[0].departure.Since-c.departure.Since < patience
	})
	cards := away
	if len(away) > 3 {
		if away[3].departure.noticed-away[2].departure.noticed < glance {
			return nil
		}
		cards = away[:3]
	}
	for _, kind := range []whereabouts{relaid, nudged} {
		if len(cards) < 3 {
			cards = slices.Concat(cards, where(r.cards, is(kind)))
		}
	}
	if len(cards) != 3 || count(cards, is(gone)) == 0 || count(cards, is(untracked)) > 0 || !leftTogether(cards) {
		return nil
	}
	isTheirs := func(place int) bool {
		return slices.ContainsFunc(cards, func(c *card) bool { return c.place == place })
	}
	handsOff := r.handsOff()
	switch waited := r.since(cards); {
	case slices.ContainsFunc(cards, func(c *card) bool { return c.back() && !isTheirs(c.now.Place) }):
		return nil // the dealer is closing gaps
	case slices.ContainsFunc(cards, func(c *card) bool { return c.back() && c.now.Face != c.Face }):
		return nil // more readings will tell whether it is back
	case count(cards, is(nudged)) > 0 && count(cards, is(relaid)) == 0 && !handsOff:
		return nil // the third card may be yet to go
	case waited < glance && (!handsOff || count(cards, is(missing)) > 0):
		return nil
	case waited < patience && (slices.ContainsFunc(r.state.HiddenGaps, func(place int) bool { return !isTheirs(place) }) || r.hidesThird(cards)):
		return nil
	}
	return cards
}

func (r *Referee) handsOff() bool { return len(r.state.Covered)+len(r.state.HiddenGaps) == 0 }

// leftTogether reports whether all of some cards had left before any came back.
func leftTogether(cards []*card) bool {
	for _, a := range cards {
		for _, b := range cards {
			if a.back() && b.departure.Since >= a.departure.back || a.departure.noticed-b.departure.noticed > takeTime {
				return false
			}
		}
	}
	return true
}

// hidesThird reports whether a covered card makes a set with two of some cards.
func (r *Referee) hidesThird(cards []*card) bool {
	return slices.ContainsFunc(r.cards, func(c *card) bool {
		return c.whereabouts == hidden && len(solver.Sets(append(faces(cards), c.Face))) > 0
	})
}

// since returns the time since the last of some cards was noticed to have left.
func (r *Referee) since(cards []*card) time.Duration {
	since := r.state.At
	for _, c := range cards {
		since = min(since, r.state.At-c.departure.noticed)
	}
	return since
}

func (r *Referee) take(cards []*card) {
	before, hand := r.state.At, time.Duration(0)
	var ids []int
	for _, c := range cards {
		before, ids = min(before, c.departure.Since), append(ids, c.ID)
	}
	for _, c := range witnessed(cards) {
		hand = max(hand, c.departure.Hand)
	}
	r.deal(func(c *card) bool { return slices.Contains(cards, c) || c.arrived <= before && !c.Doubtful() })
	r.lose(Taken, cards)
	f := &r.findings[len(r.findings)-1]
	f.Before, f.Hand, f.Arms = max(before, f.At-takeTime), max(hand, f.At-takeTime), arms(witnessed(cards))
	r.last = &take{f.ID, f.At, cards}
	r.tracker.Retire(true, ids...)
}

// review retracts the last take if one of its cards proves never to have left the table.
func (r *Referee) review() {
	if r.last == nil {
		return
	}
	for _, c := range r.last.cards {
		t, tracked := r.track(c.ID)
		if t.Status == track.Gone {
			c.whereabouts = gone
		}
		unproven := c.whereabouts == missing || r.state.At-r.last.at < reviewTime
		movedOn := !slices.ContainsFunc(r.last.cards, func(c *card) bool { return c.place == t.Place }) && !t.Apart // into a gap, by the dealer
		if tracked && unproven && t.Status == track.Visible && (t.Moves == c.moves || movedOn) && t.Face == c.Face && !t.Aside {
			r.retract()
			return
		}
	}
}

func (r *Referee) retract() {
	for _, c := range r.last.cards {
		if i := slices.IndexFunc(r.cards, func(other *card) bool { return other.Face == c.Face }); i >= 0 {
			r.cards = slices.Delete(r.cards, i, i+1)
		}
		r.cards = append(r.cards, c)
		r.tracker.Retire(false, c.ID)
	}
	r.tell(Retracted, r.last.cards).Take = r.last.id
	r.last, r.state = nil, r.tracker.State()
}

// dismiss accounts for the cards that have left a settled table and make no take.
func (r *Referee) dismiss() {
	away := where(r.away(), (*card).surelyAway)
	if len(away) == 0 {
		return
	}
	if len(away) > twoTakes || len(away) == len(r.cards) && r.since(away) >= glance {
		// The first three cards of a clearing look like a wrong call.
		if r.last != nil && !isSet(r.last.cards) && away[0].departure.Since-r.last.at < reviewTime {
			r.retract()
			r.follow()
		}
		r.lose(Cleared, r.away())
		r.last = nil
		return
	}
	fresh := count(r.cards, func(c *card) bool { return !c.dealt && !c.away() })
	replaced := fresh >= len(away) && r.state.At-r.busyAt >= reviewTime && r.since(away) >= reviewTime
	expired := where(away, func(c *card) bool {
		waited := r.state.At - c.departure.noticed
		return replaced || waited > takeTime || c.whereabouts == untracked && (c.ID != 0 && len(away) < 3 || waited > patience)
	})
	r.lose(Withdrawn, where(expired, is(untracked)))
	r.lose(Removed, where(expired, func(c *card) bool { return c.whereabouts != untracked && (c.now.Aside || !c.now.Apart) }))
}

func is(w whereabouts) func(*card) bool { return func(c *card) bool { return c.whereabouts == w } }

func faces(cards []*card) (faces []solver.Card) {
	for _, c := range cards {
		faces = append(faces, c.Face)
	}
	return faces
}

func isSet(cards []*card) bool {
	return len(cards) == 3 && solver.IsSet(cards[0].Face, cards[1].Face, cards[2].Face)
}
