package api

import (
	"cmp"

	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/present/message"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// fewestForeign is how many cards must be foreign to the Junior deck for another deck to be likelier than a misreading.
const fewestForeign = 3

// aim answers with a view of one frame, and keeps nothing. A live table would
// not do: it remembers cards that have since slid under glare or out of the picture.
func (s *Service) aim(r Request) (any, error) {
	deck, err := deckOf(r)
	if err != nil {
		return nil, err
	}
	p, _, err := s.readPhoto(r)
	if err != nil {
		return nil, err
	}
	v := draw(p.fixed, p.fixed.Readings().Hint, study{}, true)
	v.Aim, v.Deal, v.Panel = p.fixed.Aim(), dealOf(p.fixed), aimPanel(p.fixed, deck)
	return v, nil
}

func deckOf(r Request) (game.Deck, error) {
	deck, err := game.ParseDeck(cmp.Or(r.Query.Get("deck"), game.Standard.String()))
	return deck, Invalid(err)
}

// aimPanel says what is wrong with the deck or the camera's place.
// If every card is read for sure, the aim is good enough, and any advice is only a note.
func aimPanel(cards vision.Table, deck game.Deck) *panel {
	p := &panel{Summary: message.Hint(cards.Readings(), solver.RevealNone, solver.Hint{}), Verdict: solver.CannotTell.String(), Lines: []panelLine{}}
	if seen := likeliestDeck(cards, deck); seen != deck {
		p.OtherDeck = seen.String()
		p.add(solver.Fails.String(), message.New("wrong-deck", "deck", p.OtherDeck))
	}
	p.Dealt = p.OtherDeck == "" && len(cards.Cards) == deck.TableSize()
	if doubts := message.Doubts(cards); len(doubts) > 0 || p.OtherDeck != "" {
		p.add(p.Verdict, append(message.Aim(cards), doubts...)...)
		return p
	}
	p.Summary, p.Verdict = message.New("aim-ready", "cards", len(cards.Cards)), solver.Stands.String()
	p.add("note", message.Aim(cards)...)
	return p
}

// likeliestDeck returns the deck that was chosen, unless the cards are plainly of the other.
func likeliestDeck(cards vision.Table, chosen game.Deck) game.Deck {
	foreign := 0
	for _, card := range cards.Cards {
		if !game.Junior.Has(card.Face) {
			foreign++
		}
	}
	switch {
	case foreign >= fewestForeign:
		return game.Standard
	case foreign == 0 && len(cards.Cards) >= game.Junior.TableSize():
		return game.Junior
	}
	return chosen
}
