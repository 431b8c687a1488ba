// Package decode explains observations by the likeliest game. It is a beam search over the
// cards' comings and goings in the order of their times. The rules propose each move
// that could explain one (a deal, a move, a take, putting back, clearing), and one score
// decides: the evidence of the observations, plus the Weights of the moves.
//
// Decode is a pure function, so a later frame or a player's word can change any earlier
// decision within the window. docs/tracking.md explains the model.
package decode

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/play/observation"
	"github.com/setcv/setcv/solver"
)

const (
	// beamWidth is the most hypotheses that are kept. The time grows with it.
	beamWidth = 32
	// beamMargin is how far behind the best a hypothesis may fall and still be kept, in natural logarithms.
	beamMargin = 12.0
	// impossible is the score of going against a player's word.
	impossible = -50.0
	// vouchedBonus is that of a take which a player has vouched for: enough to hold, and not so much as to empty the beam.
	vouchedBonus = 10.0
)

// Known is what holds whatever the observations say.
type Known struct {
	Deck game.Deck
	// Gone holds the cards that left for good before the window.
	Gone []solver.Card
	// Words holds what players have said of some stays, by their IDs.
	Words map[int]Word
	// Takes holds the takes within the window that players have vouched for.
	Takes []Take
}

// Word is what a player has said of a card.
type Word struct {
	Face *solver.Card // nil if it is as read
	// InPlay and OutOfPlay are both false if the player has said neither.
	InPlay, OutOfPlay bool
	// NoCard is true of what is OutOfPlay because it is no card at all.
	NoCard bool
}

// search holds what all hypotheses share.
type search struct {
	*Weights
	known    Known
	now      time.Duration
	stays    []stay
	arms     []arm
	wasBlind func(from, to time.Duration) bool
	gaps     []observation.Gap
}

// stay is an observed stay, with what follows from it under any hypothesis.
type stay struct {
	observation.Stay
	index        int
	replaces     int         // the index of the stay that was in its place, noStay, or forgotten
	read         solver.Card // the face that its readings favour
	word         Word
	faces        []solver.Card                  // that are worth trying
	watched      bool                           // frames gave evidence while it left
	fleeting     bool                           // it may be a misreading: it showed only for a moment, or a card much like it followed with no gap
	seenBefore   bool                           // it is in play, and reads as an earlier stay does
	deposit      float64                        // what a hypothesis pays when it leaves, and gets back when that is explained
	leftTogether int                            // how many cards left at the same time
	arms         Bearings                       // from where a hand was on it while it was hidden
	touchedAt    [len(Bearings{})]time.Duration // when a hand from each of those was last on it, or 0
}

const (
	noStay    = -1
	forgotten = -2
)

// Decode returns the likeliest game.
func Decode(w *observation.Window, known Known, weights *Weights) Game {
	s := newSearch(w, known, weights)
	beam := []*hypothesis{s.opening()}
	for _, step := range s.steps() {
		explain := s.arrive
		if step.leaves {
			explain = s.leave
		}
		var next candidates
		for _, h := range beam {
			explain(&next, h, step.stay)
		}
		beam = next.prune()
	}
	var closed candidates
	for _, h := range beam {
		s.conclude(&closed, h)
	}
	return s.summarise(closed.prune())
}

func newSearch(w *observation.Window, known Known, weights *Weights) *search {
	s := &search{Weights: weights, known: known, now: w.Frame.At, gaps: w.Frame.Gaps, stays: make([]stay, len(w.Stays))}
	s.arms, s.wasBlind = armsOf(w.Arms), w.WasBlind
	for i, observed := range w.Stays {
		st := stay{Stay: observed, index: i, replaces: noStay, word: known.Words[observed.ID]}
		if st.Replaces != 0 {
			st.replaces = slices.IndexFunc(w.Stays, func(old observation.Stay) bool { return old.ID == st.Replaces })
			if st.replaces < 0 {
				st.replaces = forgotten
			}
		}
		if !st.Hidden {
			st.Seen = s.now
		}
		if st.GoneLogOdds < weakAbsence {
			st.Gone = s.now
		}
		if st.word.Face != nil {
			st.name(*st.word.Face)
		}
		st.read = st.Face()
		for j := range i {
			st.seenBefore = st.seenBefore || st.Readable && st.InPlayLogOdds >= 0 && s.stays[j].Readable && s.stays[j].read == st.read
		}
		if st.Hidden {
			st.watched = w.Watched(st.Seen, st.Gone)
			st.arms, st.touchedAt = touches(s.arms, &st.Stay, w.Frame.ToPicture)
		}
		st.fleeting = st.Ended && st.Replaces != 0 && (st.Seen-st.From).Seconds() < glimpseTime
		if st.replaces >= 0 && st.replaces < i {
			old := &s.stays[st.replaces]
			old.fleeting = old.fleeting || st.After <= old.Seen && old.watched && game.Differences(old.read, st.read) == 1
		}
		s.stays[i] = st
	}
	for i := range s.stays {
		st := &s.stays[i]
		st.faces, st.leftTogether, st.deposit = s.facesToTry(st), s.leftTogether(st), s.deposit(st)
	}
	return s
}

// name puts a face in the place of the readings.
func (st *stay) name(face solver.Card) {
	for feature, value := range face.Vector() {
		st.FaceLogProb[feature] = [3]float64{impossible, impossible, impossible}
		st.FaceLogProb[feature][value] = 0
	}
	st.Readable, st.Doubt = true, ""
}

// facesToTry returns the faces to try for a stay. One that its readings do not favour matters
// only where another card competes for a face. A take tries the face that makes a set by itself.
func (s *search) facesToTry(st *stay) []solver.Card {
	const doubted, misread = 6, 10 // how much less likely a face may be, without a twin in view and with one
	if !st.Readable {
		return nil
	}
	best := st.read
	var favoured [solver.DeckSize]bool
	twin, unfit := false, !s.known.Deck.Has(best) || slices.Contains(s.known.Gone, best)
	for i := range s.stays {
		if other := &s.stays[i]; other != st && other.Readable {
			favoured[other.read.Index()] = true
			twin = twin || other.read == best && other.From <= st.Seen && st.From <= other.Seen
		}
	}
	least := st.LogProb(best) - doubted
	if twin {
		least = st.LogProb(best) - misread
	}
	return slices.DeleteFunc(solver.Deck(), func(face solver.Card) bool {
		return face != best && (st.LogProb(face) < least || !twin && !unfit && !favoured[face.Index()])
	})
}

// count counts the stays that pass a test.
func (s *search) count(test func(*stay) bool) (n int) {
	for i := range s.stays {
		if test(&s.stays[i]) {
			n++
		}
	}
	return n
}

// leftTogether counts the cards that were watched leaving at about the same time as one, with that one.
func (s *search) leftTogether(st *stay) int {
	return s.count(func(other *stay) bool {
		return other.watched && other.GoneLogOdds >= weakAbsence && other.InPlayLogOdds >= 0 && (other.Gone-st.Gone).Abs() < time.Second
	})
}

// fewMoved reports whether at most three cards that were seen before came to new stays at about the time of one.
func (s *search) fewMoved(st *stay) bool {
	return s.count(func(other *stay) bool { return other.seenBefore && (other.From-st.From).Abs().Seconds() < handTime }) <= 3
}

// deposit estimates what a card's leaving will cost once it is explained: the weight of being in hand, or 0 if the card shows
// again. It is the search's heuristic, as in A*. No final score depends on it, but it keeps the beam from dropping a move too early.
func (s *search) deposit(st *stay) float64 {
	for i := st.index + 1; i < len(s.stays); i++ {
		if later := &s.stays[i]; later.seenBefore && later.read == st.read {
			return 0
		}
	}
	return s.InHand
}

// deposits returns what a hypothesis has paid for some cards in hand.
func (s *search) deposits(h *hypothesis, hand ...solver.Card) (sum float64) {
	for _, face := range hand {
		sum += s.stays[h.card(face).stay].deposit
	}
	return sum
}

// step is a card's coming or going.
type step struct {
	at     time.Duration
	leaves bool
	stay   *stay
}

// steps lets each card leave as early and come as late as it may have, so that any three that could have been away together are.
func (s *search) steps() (steps []step) {
	for i := range s.stays {
		st := &s.stays[i]
		steps = append(steps, step{min(st.From, st.Seen), false, st})
		if st.GoneLogOdds >= weakAbsence {
			steps = append(steps, step{st.Seen, true, st})
		}
	}
	slices.SortStableFunc(steps, func(a, b step) int { return cmp.Compare(a.at, b.at) })
	return steps
}

// candidates gathers the hypotheses of the next step.
type candidates struct {
	all  []*hypothesis
	best float64
}

// wants reports whether a hypothesis with a score could be kept, so that no other need be made.
func (c *candidates) wants(score float64) bool { return len(c.all) == 0 || score >= c.best-beamMargin }

func (c *candidates) add(h *hypothesis) {
	if len(c.all) == 0 || h.score > c.best {
		c.best = h.score
	}
	if c.wants(h.score) {
		c.all = append(c.all, h)
	}
}

func (c *candidates) prune() []*hypothesis {
	beam := slices.DeleteFunc(c.all, func(h *hypothesis) bool { return !c.wants(h.score) })
	slices.SortFunc(beam, func(a, b *hypothesis) int { return cmp.Compare(b.score, a.score) })
	return beam[:min(len(beam), beamWidth)]
}

// logSigmoid returns the logarithm of the probability that has some log odds.
func logSigmoid(logOdds float64) float64 {
	return min(logOdds, 0) - math.Log1p(math.Exp(-math.Abs(logOdds)))
}

func logAdd(a, b float64) float64 { return max(a, b) + math.Log1p(math.Exp(-math.Abs(a-b))) }

// ramp rises from 0 to 1 in a number of seconds.
func ramp(elapsed time.Duration, seconds float64) float64 {
	return min(max(elapsed.Seconds()/seconds, 0), 1)
}
