package fix

import (
	"fmt"

	"github.com/setcv/setcv/internal/read/deck"
	"github.com/setcv/setcv/vision"
)

// sureAlone is the confidence from which a card was doubted for its twin only.
const sureAlone = 0.98

// reconcile keeps to the rule that a deck has each card once, where the cards
// that a player named have given a card a twin or taken one away.
func reconcile(t, read vision.Table, named map[int]bool) error {
	for i, card := range t.Cards {
		twin, twinned := twinOf(card, t.Cards)
		_, wasTwinned := twinOf(card, read.Cards)
		switch {
		case named[card.ID]:
			for _, other := range t.Cards[:i] {
				if named[other.ID] && other.Face == card.Face {
					return fmt.Errorf("cards %d and %d are both fixed as %q, and a deck has each card once",
						other.ID, card.ID, t.Edition.Name(card.Face))
				}
			}
		case twinned && named[twin.ID] && !card.Doubtful():
			t.Cards[i].Doubt, t.Cards[i].Alternatives = vision.Duplicate, deck.Neighbours(card.Face, card.Odds)
		case wasTwinned && !twinned && card.Doubt == vision.Duplicate && card.Confidence >= sureAlone:
			t.Cards[i].Doubt, t.Cards[i].Alternatives = "", nil
		}
	}
	return nil
}

func twinOf(card vision.Card, cards []vision.Card) (vision.Card, bool) {
	for _, other := range cards {
		if other.ID != card.ID && other.Face == card.Face {
			return other, true
		}
	}
	return vision.Card{}, false
}
