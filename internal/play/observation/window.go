package observation

import (
	"slices"
	"time"
)

// LongGap is the time without a usable frame in which a hand can come and go unseen.
const LongGap = 1500 * time.Millisecond

// Window holds the observations of the recent past. Its zero value is empty.
type Window struct {
	// Frame is the latest.
	Frame Frame
	Stays []Stay   // in the order of their IDs
	Arms  [][]Hand // the track of each

	sighted []span          // in which frames gave evidence, with no long gap
	blind   []time.Duration // the frames that had a Blindness
}

type span struct{ from, to time.Duration }

// Watched reports whether frames gave evidence, with no long gap, from one time to another.
func (w *Window) Watched(from, to time.Duration) bool {
	return slices.ContainsFunc(w.sighted, func(s span) bool { return s.from <= from && to <= s.to })
}

// WasBlind reports whether any frame between two times had a Blindness.
func (w *Window) WasBlind(from, to time.Duration) bool {
	return slices.ContainsFunc(w.blind, func(at time.Duration) bool { return from <= at && at <= to })
}

// Add takes in the next frame.
func (w *Window) Add(f Frame) {
	w.Frame = f
	switch last := len(w.sighted) - 1; {
	case f.Blind != "":
		w.blind = append(w.blind, f.At)
	case last >= 0 && f.At-w.sighted[last].to < LongGap:
		w.sighted[last].to = f.At
	default:
		w.sighted = append(w.sighted, span{f.At, f.At})
	}
	if f.Remap != nil {
		for i := range w.Stays {
			w.Stays[i].Corners = f.Remap.Quad(w.Stays[i].Corners)
		}
		for _, track := range w.Arms {
			for i, hand := range track {
				track[i].Place = f.Remap.At(hand.Place)
				track[i].Forearm = f.Remap.At(hand.Place.Add(hand.Forearm)).Sub(track[i].Place)
			}
		}
	}
	for _, stay := range f.Stays {
		if i, found := w.find(stay.ID); found {
			w.Stays[i] = stay
		} else {
			w.Stays = slices.Insert(w.Stays, i, stay)
		}
	}
	for _, hand := range f.Hands {
		if i := slices.IndexFunc(w.Arms, func(track []Hand) bool { return track[0].Arm == hand.Arm }); i >= 0 {
			w.Arms[i] = append(w.Arms[i], hand)
		} else {
			w.Arms = append(w.Arms, []Hand{hand})
		}
	}
}

func (w *Window) find(id int) (int, bool) {
	return slices.BinarySearchFunc(w.Stays, id, func(s Stay, id int) int { return s.ID - id })
}

// Stay returns the stay that has an ID, or nil.
func (w *Window) Stay(id int) *Stay {
	if i, found := w.find(id); found {
		return &w.Stays[i]
	}
	return nil
}

// Forget drops what was over before a time, except for the stays that keep asks for.
func (w *Window) Forget(before time.Duration, keep func(id int) bool) {
	w.Stays = slices.DeleteFunc(w.Stays, func(s Stay) bool { return s.Ended && s.Gone < before && !keep(s.ID) })
	// What was seen while a stay that is kept was leaving still says how it left.
	isOver := func(from, to time.Duration) bool {
		return to < before && !slices.ContainsFunc(w.Stays, func(s Stay) bool { return s.Ended && s.Seen <= to && from <= s.Gone+LongGap })
	}
	w.sighted = slices.DeleteFunc(w.sighted, func(s span) bool { return isOver(s.from, s.to) })
	w.blind = slices.DeleteFunc(w.blind, func(at time.Duration) bool { return isOver(at, at) })
	for i, track := range w.Arms {
		if track[0].At < before {
			w.Arms[i] = slices.DeleteFunc(track, func(h Hand) bool { return isOver(h.At, h.At) })
		}
	}
	w.Arms = slices.DeleteFunc(w.Arms, func(track []Hand) bool { return len(track) == 0 })
}
