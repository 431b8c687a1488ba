package fix

import (
	"errors"
	"fmt"
	"strings"

	"github.com/setcv/setcv/internal/read/deck"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// Named returns the table of the cards that a player names, numbered from 1.
// Each text may list several. It calls the diamond a rectangle if they do.
func Named(texts []string) (vision.Table, error) {
	t := vision.Table{Confidence: 1}
	var tally deck.Tally
	for _, text := range texts {
		faces, err := cardsIn(text)
		if err != nil {
			return vision.Table{}, err
		}
		if strings.Contains(strings.ToLower(text), solver.European.ShapeName(solver.Diamond)) {
			t.Edition = solver.European
		}
		for _, face := range faces {
			if tally.Add(face); tally.Of(face) > 1 {
				return vision.Table{}, fmt.Errorf("%q is named twice, and a deck has each card once", t.Edition.Name(face))
			}
			t.Cards = append(t.Cards, Card(len(t.Cards)+1, face, vision.Quad{}))
		}
	}
	return t, nil
}

// cardsIn reads a list of cards, or else one name, which a line break or a repeated word does not part.
func cardsIn(text string) ([]solver.Card, error) {
	faces, err := solver.ParseCards(text)
	if err == nil {
		return faces, nil
	}
	face, nameErr := solver.ParseCard(text)
	switch {
	case nameErr == nil:
		return []solver.Card{face}, nil
	case errors.Is(err, solver.ErrNoCards): // here it is meant to name one, so say what is wrong with it
		return nil, nameErr
	}
	return nil, err
}
