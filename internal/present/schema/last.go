package schema

import (
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// LastCard is the card that stays face down at the end of a game.
type LastCard struct {
	Card *Face `json:"card,omitempty"` // nil if doubt about the table hides it
	// Pairs holds the ids of each two cards that make a set with it. It is left out where sets are not revealed.
	Pairs    [][2]int `json:"pairs,omitzero"`
	MakesSet bool     `json:"makes_set"`
	Text     string   `json:"text"`
}

// NewLastCard names the card that is face down, from a table of all others that
// were not taken as sets. It is an error if a certain table cannot be that.
func NewLastCard(t vision.Table) (LastCard, error) {
	rest := make([]solver.Card, len(t.Cards))
	for i, card := range t.Cards {
		rest[i] = card.Face
	}
	last, err := solver.LastCard(rest)
	switch {
	case err != nil && t.Certain():
		return LastCard{}, err
	case err != nil:
		return LastCard{Pairs: [][2]int{}, Text: "cannot tell the last card until the table is certain"}, nil
	}
	answer := LastCard{Card: new(NewFace(last.Card, t.Edition)), Pairs: [][2]int{}, MakesSet: len(last.Pairs) > 0, Text: last.Text(t.Edition)}
	for _, pair := range last.Pairs {
		answer.Pairs = append(answer.Pairs, [2]int{t.Cards[pair[0]].ID, t.Cards[pair[1]].ID})
	}
	if !t.Certain() {
		answer.Text = "if the table was read right, which is not certain, " + answer.Text
	}
	return answer, nil
}
