package match

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/setcv/setcv/internal/play/fix"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/vision"
)

// Fix corrects a card or an unreadable place on the table. The correction stays with the card wherever it is moved.
// One that is put out of play stays so until it is named, put into play, or dealt into the place of another.
func (m *Match) Fix(f fix.Fix) ([]game.Event, error) {
	if f.ID == 0 {
		return nil, errors.New("a live view cannot follow a card that it does not see: move the card, or take a photo")
	}
	e := game.Event{Kind: game.Corrected, Place: m.place(f.ID)}
	if e.Place == nil {
		return nil, fmt.Errorf("there is no card %d on this table", f.ID)
	}
	switch f.Action {
	case fix.Remove:
		e.Text = fmt.Sprintf("%d is no card", f.ID)
	case fix.OutOfPlay:
		e.SetAside, e.Text = true, fmt.Sprintf("card %d is out of play", f.ID)
	case fix.IntoPlay:
		card, ok := m.shown(f.ID)
		if !ok {
			return nil, fmt.Errorf("there is no card %d that can be read: say which card it is", f.ID)
		}
		card.Corners = e.Place.Corners
		e.InPlay, e.Cards, e.Text = true, []vision.Card{card}, fmt.Sprintf("card %d is in play", f.ID)
	case fix.Name:
		if err := cmp.Or(m.checkTwin(f), m.checkDeck(f.Face)); err != nil {
			return nil, err
		}
		e.Cards, e.Text = []vision.Card{fix.Card(f.ID, f.Face, e.Place.Corners)}, fmt.Sprintf("card %d is %s", f.ID, m.edition().Name(f.Face))
	}
	m.cards.corrected = append(m.cards.corrected[:len(m.ledger.Corrections())], correctedCard{id: f.ID})
	return m.edit(e)
}

// checkTwin refuses to give a card the name of a sure one. With no players no score is at stake, and that one falls into doubt instead.
func (m *Match) checkTwin(f fix.Fix) error {
	for _, other := range m.seen.Table.Cards {
		if len(m.standing.Players) > 0 && other.ID != f.ID && other.Face == f.Face && !other.Doubtful() {
			return fmt.Errorf("card %d is %s, and %w: if that one is misread, correct it first", other.ID, m.edition().Name(f.Face), game.ErrCardTwice)
		}
	}
	return nil
}

// shown returns a card as screens show it, in play or aside.
func (m *Match) shown(id int) (vision.Card, bool) {
	cards := slices.Clone(m.seen.Table.Cards)
	for _, aside := range m.seen.Table.Aside {
		if aside.Card != nil {
			cards = append(cards, *aside.Card)
		}
	}
	if i := slices.IndexFunc(cards, func(c vision.Card) bool { return c.ID == id }); i >= 0 {
		return cards[i], true
	}
	return vision.Card{}, false
}

// place returns where a card lies and how it was read, or nil if it is not on the table.
func (m *Match) place(id int) *game.Place {
	for _, stay := range slices.Backward(m.window.Stays) {
		if m.cards.ids[stay.ID] == id && !stay.Ended {
			place := &game.Place{ID: id, Corners: m.corners(&stay)}
			if stay.Readable {
				place.Face = new(stay.Face())
			}
			return place
		}
	}
	return nil
}
