package fix

import (
	"fmt"
	"slices"

	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/read/deck"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// settleDuplicates keeps to the rule that a deck has each card once. It solves
// the fixed table as one assignment of distinct faces, with the named cards pinned.
func settleDuplicates(t, read vision.Table) error {
	var tally deck.Tally
	namedAs := map[solver.Card]int{}
	for _, card := range t.Cards {
		tally.Add(card.Face)
		if !card.Named {
			continue
		}
		if other := namedAs[card.Face]; other != 0 {
			return fmt.Errorf("cards %d and %d are both fixed as %q, and %w", other, card.ID, t.Edition.Name(card.Face), game.ErrCardTwice)
		}
		namedAs[card.Face] = card.ID
	}
	before, after := beliefs(read.Cards), beliefs(t.Cards)
	for i := range t.Cards {
		card := &t.Cards[i]
		was, belief := before[card.ID], after[card.ID]
		switch {
		case card.Named:
		case (!card.Doubtful() || card.Doubt == vision.MaybeAside) && tally.Of(card.Face) > 1:
			// The player may be the one who is wrong, so a sure face is doubted and not replaced.
			card.Doubt, card.Confidence = vision.Duplicate, min(card.Confidence, belief.Of(card.Face))
			card.Alternatives = slices.DeleteFunc(belief.Faces(), func(face solver.Card) bool { return face == card.Face })
		case was == belief: // no fix bears on it
		case card.Doubt == vision.Duplicate, card.Doubt == vision.Unclear && was.Of(card.Face) < deck.Accepted:
			reassign(card, belief, tally)
		}
	}
	return nil
}

// reassign gives a card the face and the doubt that follow from a belief.
func reassign(card *vision.Card, belief deck.Belief, tally deck.Tally) {
	faces := belief.Faces()
	switch {
	case belief.Of(faces[0]) >= deck.Accepted && card.MayBeAside:
		card.Doubt, card.Alternatives = vision.MaybeAside, faces[1:]
	case belief.Of(faces[0]) >= deck.Accepted:
		card.Doubt, card.Alternatives = "", nil
	case faces[0] == card.Face && tally.Of(card.Face) > 1:
		card.Doubt, card.Alternatives = vision.Duplicate, faces[1:]
	default:
		card.Doubt, card.Alternatives = vision.Unclear, faces[1:]
	}
	card.Face, card.Confidence = faces[0], min(belief.Of(faces[0]), mostConfidence)
}

// mostConfidence is that of a card that no player named: only a named one has 1.
const mostConfidence = 0.999

// beliefs returns, by each card's id, the probability of each face if no two cards have the same.
func beliefs(cards []vision.Card) map[int]deck.Belief {
	probs := make([]deck.Prob, len(cards))
	for i, card := range cards {
		probs[i] = card.Prob
	}
	byID := map[int]deck.Belief{}
	for i, belief := range deck.Assign(probs) {
		byID[cards[i].ID] = belief
	}
	return byID
}
