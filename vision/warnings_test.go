package vision_test

import (
	"slices"
	"testing"

	"github.com/setcv/setcv/vision"
)

func TestWarningsAreInTheSingularOrThePlural(t *testing.T) {
	var table vision.Table
	for i, reason := range []vision.Reason{vision.Covered, vision.Duplicate, vision.Covered, vision.Duplicate, vision.Covered} {
		table.Cards = append(table.Cards, vision.Card{ID: i + 1, Doubt: reason})
	}
	want := []string{
		"cards 1, 3 and 5 are partly covered: uncover them",
		"cards 2 and 4 are read the same as other cards: look at each, since a deck has each card once",
	}
	if got := table.Warnings(); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	if got := table.Warnings(3); !slices.Equal(got, []string{"card 3 is partly covered: uncover it"}) {
		t.Errorf("got %q", got)
	}
}

func TestWhatIsAsideIsNotedAndIsNoWarning(t *testing.T) {
	table := vision.Table{
		Cards: []vision.Card{{ID: 1}},
		Aside: []vision.Aside{{ID: 2, Reason: vision.OnPile}, {ID: 3, Reason: vision.FaceDown}, {ID: 4, Reason: vision.OnPile}},
	}
	want := []string{"cards 2 and 4 are out of play: on a pile", "card 3 is out of play: face down"}
	if got := table.Notes(); !slices.Equal(got, want) || len(table.Warnings()) > 0 || !table.Readings().Certain() {
		t.Errorf("got %q and %q", got, table.Warnings())
	}
}

func TestElevenCardsAreNotedAndAreNoDoubt(t *testing.T) {
	for cards, notes := range map[int]int{9: 0, 11: 1, 12: 0} {
		if table := (vision.Table{Cards: make([]vision.Card, cards)}); len(table.Notes()) != notes || !table.Certain() {
			t.Errorf("%d cards: %q", cards, table.Notes())
		}
	}
}
