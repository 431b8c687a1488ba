package match

import (
	"fmt"
	"slices"

	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/solver"
)

// Note is something that keeps the game from being right or from ending.
type Note struct {
	Kind  string // one of those below, or an observation.Blindness
	Cards []solver.Card
	Take  int
	Text  string // all of that in English
}

// The kinds of notes.
const (
	EndWaits    = "end-waits"     // no set is left, and takes are open
	NoCardsCome = "no-cards-come" // the game may be over; Cards never came
	ForeignCard = "foreign-card"  // a card is not of the game's deck
	TwinCard    = "twin-card"     // a card on the table reads like one of Take
)

// notes returns the most urgent first.
func (m *Match) notes() (notes []Note) {
	s := m.standing
	if blind := m.told.blind; blind != "" {
		notes = append(notes, Note{Kind: string(blind), Text: blindTexts[blind]})
	}
	if s.Over && s.End == nil && s.Result().Open() != "" {
		notes = append(notes, Note{Kind: EndWaits, Text: "no set is left, but the end waits for " + s.Result().Open()})
	}
	if s.Stalled && !s.Over {
		notes = append(notes, m.stallNote())
	}
	for _, card := range m.seen.Table.Cards {
		note, name := Note{Cards: []solver.Card{card.Face}}, m.edition().Name(card.Face)
		twin := slices.IndexFunc(s.Takes, func(t game.Take) bool {
			return t.Outcome == game.Won && !t.ByHand && slices.Contains(t.Cards[:], card.Face)
		})
		switch {
		case card.Doubtful():
			continue
		case !s.Deck.Has(card.Face):
			note.Kind, note.Text = ForeignCard, fmt.Sprintf("%s is not of the %v deck: take it out, or correct it", name, s.Deck)
		case twin >= 0 && !s.Over && m.isOnTable(card.Face):
			note.Kind, note.Take = TwinCard, s.Takes[twin].Number
			note.Text = fmt.Sprintf("%s is on the table and in take %d: correct whichever is wrong", name, note.Take)
		default:
			continue
		}
		notes = append(notes, note)
	}
	return notes
}
