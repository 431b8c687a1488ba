package decode

import (
	"math"
	"slices"
	"time"

	"github.com/setcv/setcv/solver"
)

const (
	// mostHeld is how many of the latest cards in hand are tried in a take with the next.
	mostHeld = 11
	// weakAbsence is the evidence of being gone below which a card may as well be under an arm.
	weakAbsence = 2
	// twoTakes is the most cards that leave at once in play. More is a clearing.
	twoTakes = 6
)

// leave adds each way in which a hypothesis can explain that a card seems gone: it is
// still there, or it is in someone's hand, where it may complete a take or a clearing.
func (s *search) leave(next *candidates, h *hypothesis, st *stay) {
	face, inPlay := h.face(st.index)
	if !inPlay || int(h.card(face).stay) != st.index {
		next.add(h)
		return
	}
	lifted := h.fork(logSigmoid(st.GoneLogOdds) + st.deposit)
	lifted.put(face, InHand)
	next.add(lifted)

	held := h.hand[max(0, len(h.hand)-mostHeld):]
	for i, first := range held {
		for _, second := range held[i+1:] {
			s.takes(next, lifted, [3]solver.Card{first, second, face})
		}
	}
	clears := !st.watched && s.swept(st) && !s.tookUnwatched(h)
	if n := len(lifted.hand); st.watched {
		clears = max(n, st.leftTogether) > twoTakes || n > 3 && lifted.lying == 0
	}
	if h.cleared && st.From < h.clearing[0] { // the clearing goes on
		next.add(s.clear(lifted, st, 0, h.clearing))
	} else if clears {
		began := s.stays[lifted.card(lifted.hand[0]).stay].Gone
		next.add(s.clear(lifted, st, s.Clear, [2]time.Duration{began, began}))
	}
	h.score += logSigmoid(-st.GoneLogOdds)
	next.add(h)
}

// swept reports whether so many cards left unwatched with one that it may have been a clearing: all, or all but a few strays.
func (s *search) swept(left *stay) bool {
	gone, stayed := 0, 0
	for i := range s.stays {
		switch st := &s.stays[i]; {
		case !st.Readable, st.InPlayLogOdds < 0, st.From > left.Seen, st.watched && st.Gone <= left.Seen:
		case st.GoneLogOdds < weakAbsence:
			stayed++
		default:
			gone++
		}
	}
	return gone > twoTakes || gone > 3 && stayed == 0
}

// tookUnwatched reports whether a hypothesis has a take that nobody watched.
func (s *search) tookUnwatched(h *hypothesis) bool {
	return slices.ContainsFunc(h.takes, func(t take) bool { return t.stays[0] >= 0 && !s.stays[t.stays[0]].watched })
}

// clear returns a hypothesis in which all cards in hand join a clearing, which then lasts until the last of them left.
func (s *search) clear(h *hypothesis, last *stay, weight float64, clearing [2]time.Duration) *hypothesis {
	child := h.fork(weight + s.SlowCall*max(0, last.Seen-clearing[1]).Seconds() - s.deposits(h, h.hand...))
	for _, face := range h.hand {
		child.put(face, Cleared)
	}
	child.cleared, child.clearing = true, [2]time.Duration{clearing[0], last.Gone}
	return child
}

// takes adds the take of three cards in hand as they are, and each set that they are if one was misread.
func (s *search) takes(next *candidates, h *hypothesis, faces [3]solver.Card) {
	next.add(s.take(h, faces, 0))
	for i, face := range faces {
		st, third := &s.stays[h.card(face).stay], solver.Third(faces[(i+1)%3], faces[(i+2)%3])
		misread := st.LogProb(third) - st.LogProb(face)
		if h.card(third).where == InDeck && s.known.Deck.Has(third) && next.wants(h.score+misread+s.Set-s.deposits(h, faces[:]...)) {
			renamed, set := h.fork(0), faces
			renamed.put(face, InDeck)
			renamed.put(third, InHand)
			renamed.name(st.index, third)
			set[i] = third
			next.add(s.take(renamed, set, misread))
		}
	}
}

// take returns a hypothesis in which three cards are one take. They are in hand, but for one that may be hidden or in the deck.
func (s *search) take(h *hypothesis, faces [3]solver.Card, weight float64) *hypothesis {
	child, t := h.fork(weight), take{faces: faces}
	for i, face := range faces {
		c := child.card(face)
		t.stays[i] = noStay
		if c.where != InDeck {
			t.stays[i] = int(c.stay)
		}
		if c.where == InHand {
			child.score -= s.deposits(h, face)
		}
		child.put(face, Taken)
		c.take = int16(len(h.takes))
	}
	stays := s.staysOf(t)
	_, t.at = span(stays)
	child.takes = append(slices.Clip(h.takes), t)
	child.score += s.taking(t, stays)
	return child
}

// taking returns the weight of a take whose cards left some stays.
func (s *search) taking(t take, stays []*stay) (weight float64) {
	firstGone, lastSeen := span(stays)
	slow, watched, leftTogether := max(0, lastSeen-firstGone).Seconds(), true, 0
	for _, st := range stays {
		watched, leftTogether = watched && st.watched, max(leftTogether, st.leftTogether)
	}
	switch len(solver.Failures(t.faces[0], t.faces[1], t.faces[2])) {
	case 0:
		weight = s.Set + s.SlowSet*slow
	case 1:
		weight = s.NearMiss + s.SlowCall*slow
	default:
		weight = s.WrongCall + s.SlowCall*slow
	}
	arm := together(stays).best()
	for _, st := range stays {
		if st.watched && st.GoneLogOdds < weakAbsence && st.touchedAt[arm] == 0 {
			weight += s.Untouched
		}
	}
	if !watched && !t.isSet() {
		weight += s.UnseenCall
	}
	if slices.ContainsFunc(s.known.Takes, func(vouched Take) bool { return vouched.resembles(t) == len(t.faces) }) {
		weight += vouchedBonus
	}
	return weight + s.ManyAtOnce*float64(max(0, leftTogether-twoTakes)) + s.OtherArms*(1-oneArm(stays))
}

// span returns when the first of some cards was gone, and when the last of them was still seen.
func span(stays []*stay) (firstGone, lastSeen time.Duration) {
	firstGone, lastSeen = math.MaxInt64, math.MinInt64
	for _, st := range stays {
		firstGone, lastSeen = min(firstGone, st.Gone), max(lastSeen, st.Seen)
	}
	return firstGone, lastSeen
}

// holding returns the weight of a card's being in hand until a time. Of one that left unwatched, that says nothing.
func (s *search) holding(st *stay, until time.Duration) float64 {
	if !st.watched {
		return s.InHand
	}
	away := max(0, until-st.Gone).Seconds()
	return s.Removed + (s.InHand-s.Removed)*math.Exp(-away/handTime)
}

// handful returns the weight of some cards' all being in hand until a time, with no call made.
func (s *search) handful(h *hypothesis, hand []solver.Card, until time.Duration) float64 {
	var gone []time.Duration
	for _, face := range hand {
		if st := &s.stays[h.card(face).stay]; st.watched && st.Gone <= until {
			gone = append(gone, st.Gone)
		}
	}
	slices.Sort(gone)
	if n := len(gone); n >= 3 && (gone[n-1]-gone[n-3]).Seconds() < handfulSpan {
		return s.Handful * ramp(until-gone[n-1], handfulTime)
	}
	return 0
}
