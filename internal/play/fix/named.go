package fix

import (
	"fmt"
	"strings"

	"github.com/setcv/setcv/internal/read/deck"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// Named returns the table of the cards that a player names, numbered from 1.
// It calls the diamond a rectangle if they do.
func Named(names []string) (vision.Table, error) {
	var t vision.Table
	var tally deck.Tally
	for i, name := range names {
		face, err := solver.ParseCard(name)
		if err != nil {
			return vision.Table{}, err
		}
		if strings.Contains(strings.ToLower(name), solver.European.ShapeName(solver.Diamond)) {
			t.Edition = solver.European
		}
		if tally.Add(face); tally.Of(face) > 1 {
			return vision.Table{}, fmt.Errorf("%q is named twice, and a deck has each card once", t.Edition.Name(face))
		}
		t.Cards = append(t.Cards, Card(i+1, face, vision.Quad{}))
	}
	return t, nil
}
