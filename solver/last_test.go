package solver_test

import (
	"testing"

	"github.com/setcv/setcv/solver"
)

func TestTheLastCardBringsTheRestToZero(t *testing.T) {
	deck := solver.Deck()
	if last, err := solver.LastCard(deck[:5]); err != nil || last.Card != deck[5] || len(last.Pairs) != 1 {
		t.Errorf("got %+v, %v", last, err)
	}
}

func TestTheLastCardIsRefusedWhereItCannotBeKnown(t *testing.T) {
	deck := solver.Deck()
	for name, rest := range map[string][]solver.Card{
		"no cards":                   nil,
		"three cards":                deck[:3],
		"a card twice":               {deck[0], deck[0]},
		"the answer is on the table": {deck[0], deck[1], deck[3], deck[9], deck[26]},
	} {
		if last, err := solver.LastCard(rest); err == nil {
			t.Errorf("%s: got %v", name, last.Card)
		}
	}
}
