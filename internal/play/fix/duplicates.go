package fix

import (
	"fmt"

	"github.com/setcv/setcv/internal/read/deck"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// sureAlone is the confidence from which a card was doubted for its duplicate only.
const sureAlone = 0.98

// settleDuplicates keeps to the rule that a deck has each card once, where the
// cards that a player named have given a card a duplicate or taken one away.
func settleDuplicates(t, read vision.Table) error {
	var before, after deck.Tally
	for _, card := range read.Cards {
		before.Add(card.Face)
	}
	namedAs := map[solver.Card]int{}
	for _, card := range t.Cards {
		after.Add(card.Face)
		if !card.Named {
			continue
		}
		if other := namedAs[card.Face]; other != 0 {
			return fmt.Errorf("cards %d and %d are both fixed as %q, and a deck has each card once", other, card.ID, t.Edition.Name(card.Face))
		}
		namedAs[card.Face] = card.ID
	}
	for i, card := range t.Cards {
		switch {
		case card.Named:
		case after.Of(card.Face) > 1 && !card.Doubtful():
			t.Cards[i].Doubt, t.Cards[i].Alternatives = vision.Duplicate, deck.Neighbours(card.Face, card.Odds)
		case before.Of(card.Face) > 1 && after.Of(card.Face) == 1 && card.Doubt == vision.Duplicate && card.Confidence >= sureAlone:
			t.Cards[i].Doubt, t.Cards[i].Alternatives = "", nil
		}
	}
	return nil
}
