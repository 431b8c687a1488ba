package decode

import (
	"slices"

	"github.com/setcv/setcv/internal/play/observation"
	"github.com/setcv/setcv/solver"
)

// conclude adds each way in which a hypothesis can account for the cards that are still in hand. They may
// simply be away. Or two are part of a set whose third card is still to be lifted, is hidden, or was never seen.
func (s *search) conclude(closed *candidates, h *hypothesis) {
	away := s.away(h, h.hand)
	for i, first := range h.hand {
		for j, second := range h.hand[:i] {
			if len(h.hand) > twoTakes {
				break
			}
			third := solver.Third(first, second)
			pair, set := []*stay{&s.stays[h.card(first).stay], &s.stays[h.card(second).stay]}, [3]solver.Card{second, first, third}
			firstGone, _ := span(pair)
			switch c := h.card(third); {
			case c.where == InDeck && s.known.Deck.Has(third) && s.thirdMayBeUnseen(h, pair):
				s.conclude(closed, s.take(h, set, s.UnseenThird))
			case c.where == OnTable:
				rest := slices.Delete(slices.Delete(slices.Clone(h.hand), i, i+1), j, j+1)
				begun := s.Begun + s.SlowSet*(s.now-firstGone).Seconds() - s.deposits(h, first, second) + s.away(h, rest)
				away = max(away, begun)
				if st := &s.stays[c.stay]; st.Hidden && st.GoneLogOdds < weakAbsence && !st.OutOfFrame {
					hidden := ramp(s.now-max(st.Seen, pair[0].Gone, pair[1].Gone), hiddenTime)
					if left := st.touchedAt[together(pair).best()]; left > 0 { // the hand that has the other two was on it
						hidden = max(hidden, ramp(s.now-max(left, pair[0].Gone, pair[1].Gone), leavingTime))
					}
					s.conclude(closed, s.take(h, set, s.HiddenThird*(1-hidden)+s.LongHidden*hidden+st.GoneLogOdds))
				}
			}
		}
	}
	h.score += away + s.handful(h, s.notInGaps(h, h.hand), s.now)
	closed.add(h)
}

// thirdMayBeUnseen reports whether a card that was never read can have left with two others.
func (s *search) thirdMayBeUnseen(h *hypothesis, pair []*stay) bool {
	if !pair[0].watched && !pair[1].watched && s.dealtWhileUnwatched(h, pair[0]) {
		return true
	}
	return slices.ContainsFunc(s.stays, func(st stay) bool {
		return !st.Readable && st.Ended && st.InPlayLogOdds >= 0 && (st.Gone-pair[0].Gone).Abs().Seconds() < handTime
	})
}

// dealtWhileUnwatched reports whether cards were dealt, and were due, while one left unwatched: the table was short, or a take was made meanwhile.
func (s *search) dealtWhileUnwatched(h *hypothesis, left *stay) bool {
	lying, dealt := 0, false
	for i := range s.stays {
		st := &s.stays[i]
		face, inPlay := h.face(i)
		dealt = dealt || inPlay && st.From > left.Seen
		if inPlay && min(st.From, st.Seen) <= left.Seen && left.Seen <= st.Seen && (h.card(face).where != Taken || st.watched) {
			lying++
		}
	}
	return dealt && lying < s.known.Deck.TableSize()
}

// away returns what it adds to the score that some cards have been in hand until now, or lie in gaps that do not show.
func (s *search) away(h *hypothesis, hand []solver.Card) (weight float64) {
	held := s.notInGaps(h, hand)
	for _, face := range hand {
		holding := s.holding(&s.stays[h.card(face).stay], s.now)
		if !slices.Contains(held, face) {
			holding = max(holding, s.InGap)
		}
		weight += holding - s.deposits(h, face)
	}
	return weight
}

// notInGaps returns the cards in hand for which there is no older gap that has been hidden since they left.
func (s *search) notInGaps(h *hypothesis, hand []solver.Card) (held []solver.Card) {
	gaps := slices.Clone(s.gaps)
	for _, face := range hand {
		left := &s.stays[h.card(face).stay]
		i := slices.IndexFunc(gaps, func(gap observation.Gap) bool {
			ofHand := slices.ContainsFunc(h.hand, func(other solver.Card) bool { return s.stays[h.card(other).stay].ID == gap.Stay })
			return !ofHand && gap.Opened <= left.Gone && (gap.Since-left.Gone).Seconds() < handTime/2
		})
		if i < 0 {
			held = append(held, face)
		} else {
			gaps = slices.Delete(gaps, i, i+1)
		}
	}
	return held
}
