package match

import (
	"fmt"
	"slices"

	"github.com/setcv/setcv/internal/play/fix"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/play/observation"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// Correct says what a card or an unreadable place on the table really is, or with nil that it is no card.
// A card that is named is in play. That stays with it wherever it is moved.
func (m *Match) Correct(id int, face *solver.Card) ([]game.Event, error) {
	if face == nil {
		return m.correct(id, game.Event{Text: fmt.Sprintf("%d is no card", id)})
	}
	for _, other := range m.seen.Table.Cards { // with no score at stake it may have another's name, which is then in doubt
		if len(m.standing.Players) > 0 && other.ID != id && other.Face == *face && !other.Doubtful() {
			return nil, fmt.Errorf("card %d is %s, and %w: if that one is misread, correct it first", other.ID, m.edition().Name(*face), game.ErrCardTwice)
		}
	}
	if err := m.checkDeck(*face); err != nil {
		return nil, err
	}
	return m.correct(id, game.Event{Cards: []vision.Card{fix.Card(id, *face, vision.Quad{})}, Text: fmt.Sprintf("card %d is %s", id, m.edition().Name(*face))})
}

// SetAside puts a card on the table out of play, until it is named, put in play, or dealt into the place of another.
func (m *Match) SetAside(id int) ([]game.Event, error) {
	return m.correct(id, game.Event{SetAside: true, Text: fmt.Sprintf("card %d is out of play", id)})
}

// PutInPlay says that a card on the table is in play, and leaves its face as it is, with any doubt.
func (m *Match) PutInPlay(id int) ([]game.Event, error) {
	cards := slices.Clone(m.seen.Table.Cards)
	for _, aside := range m.seen.Table.Aside {
		if aside.Card != nil {
			cards = append(cards, *aside.Card)
		}
	}
	i := slices.IndexFunc(cards, func(c vision.Card) bool { return c.ID == id })
	if i < 0 {
		return nil, fmt.Errorf("there is no card %d that can be read: say which card it is", id)
	}
	return m.correct(id, game.Event{InPlay: true, Cards: cards[i : i+1], Text: fmt.Sprintf("card %d is in play", id)})
}

func (m *Match) correct(id int, e game.Event) ([]game.Event, error) {
	var stay *observation.Stay
	for i, s := range m.window.Stays {
		if m.cards.ids[s.ID] == id && !s.Ended {
			stay = &m.window.Stays[i]
		}
	}
	if stay == nil {
		return nil, fmt.Errorf("there is no card %d on this table", id)
	}
	e.Kind, e.Place = game.Corrected, &game.Place{ID: id, Corners: m.corners(stay)}
	if stay.Readable {
		e.Place.Face = new(stay.Face())
	}
	for i := range e.Cards {
		e.Cards[i].Corners = e.Place.Corners
	}
	m.cards.corrected[m.ledger.NextSerial()] = id
	return m.edit(e)
}
