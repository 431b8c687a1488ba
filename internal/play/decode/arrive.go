package decode

import (
	"math"
	"slices"
	"time"

	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/solver"
)

// phantomFrom is the evidence of being in play from which a stay that is out of play can only be a phantom, or a known pile.
const phantomFrom = 3

// anyFace is the logarithm of the chance that a card from the deck has a given face.
var anyFace = -math.Log(solver.DeckSize)

// arrive adds each way in which a hypothesis can explain that a card came: it is out of play, or one of some faces.
func (s *search) arrive(next *candidates, h *hypothesis, st *stay) {
	inPlay := st.InPlayLogOdds
	_, inGap := h.face(st.replaces)
	if inGap || st.replaces == forgotten {
		inPlay += s.FillsGap
	}
	switch {
	case !st.Readable, st.word.OutOfPlay:
		next.add(h)
		return
	case st.word.InPlay:
		inPlay = -impossible
	}
	asideScore := anyFace + s.Phantom*math.Exp(logSigmoid(st.InPlayLogOdds-phantomFrom))
	falseCard := math.Inf(-1) // the score of what is out of play, though it reads as in play
	if st.fleeting && !st.word.InPlay {
		falseCard = anyFace + s.Glimpse
	}
	for _, face := range st.faces {
		switch h.card(face).where {
		case InHand, Taken, Cleared:
			asideScore = logAdd(asideScore, s.Pile+st.LogProb(face))
		case Gone:
			asideScore = logAdd(asideScore, s.OldPile+st.LogProb(face))
		}
		if c := h.card(face); !inGap && !st.word.InPlay && c.where == Taken && int(c.take) == len(h.takes)-1 && h.takes[c.take].isSet() && s.fewMoved(st) {
			falseCard = max(falseCard, s.Shown+st.LogProb(face))
		}
		weight, possible := s.coming(h, face, st)
		weight += st.LogProb(face) + logSigmoid(inPlay)
		if possible && next.wants(h.score+weight) {
			child := h.fork(weight)
			child.put(face, OnTable)
			child.name(st.index, face)
			next.add(child)
		}
	}
	h.score += logAdd(asideScore+logSigmoid(-inPlay), falseCard)
	next.add(h)
}

// coming returns the weight of the move that brings a face to a stay, from wherever it was.
func (s *search) coming(h *hypothesis, face solver.Card, st *stay) (weight float64, possible bool) {
	c := h.card(face)
	before := &s.stays[c.stay]
	switch {
	case c.where == OnTable: // its leaving was not seen
		return s.moving(h, face, st), before.Seen < st.From
	case c.where == InHand:
		laid := min(st.From, st.After+time.Duration(layTime*float64(time.Second)))
		return s.moving(h, face, st) + s.holding(before, laid) - before.deposit + s.handful(h, h.hand, laid), true
	case c.where == Taken && int(c.take) >= len(h.takes)-game.ReturnableTakes:
		take := h.takes[c.take]
		weight = s.PutBack
		if take.isSet() {
			weight = s.SetPutBack
		}
		if st.replaces < 0 || !slices.Contains(take.stays[:], st.replaces) {
			weight += s.BackElsewhere
		}
		if st.After < before.Gone {
			weight += s.BackUnseen
		}
		return weight, true
	case (c.where == Taken || c.where == Gone) && !h.cleared:
		weight = s.Twin
	}
	if !s.known.Deck.Has(face) {
		weight += s.Foreign
	}
	if h.lying+len(h.hand) >= s.known.Deck.TableSize() {
		weight += s.Overfull
	}
	if c.where == InDeck && !h.cleared { // it is one of those that are left
		return weight - math.Log(float64(h.undealt)), true
	}
	return weight + anyFace, true
}

// moving returns the weight of moving a card of the table to a stay's place.
func (s *search) moving(h *hypothesis, face solver.Card, st *stay) float64 {
	const jitter = 2.0 // of the reader, in millimetres
	former, wasInPlay := h.face(st.replaces)
	switch {
	case wasInPlay && former == face && st.Corners.Centre().Sub(s.stays[st.replaces].Corners.Centre()).Len() < jitter:
		return s.Unmoved
	case wasInPlay && (former == face || h.card(former).where == InHand):
		return s.MoveBack
	case wasInPlay, st.replaces == forgotten:
		return s.MoveToGap
	}
	return s.MoveAway
}
