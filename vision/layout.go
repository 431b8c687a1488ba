package vision

import (
	"slices"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/read/deck"
	"github.com/setcv/setcv/internal/read/detect"
	"github.com/setcv/setcv/internal/read/layout"
	"github.com/setcv/setcv/internal/read/reconcile"
	"github.com/setcv/setcv/solver"
)

var reasons = map[reconcile.Reason]Reason{
	reconcile.CutOff: CutOff, reconcile.Covered: Covered, reconcile.Glare: Glare, reconcile.WashedOut: WashedOut,
	reconcile.TooSmall: TooSmall, reconcile.Unclear: Unclear, reconcile.Duplicate: Duplicate,
}

var asides = map[layout.State]Reason{
	layout.OnPile: OnPile, layout.OnBox: OffTable, layout.Held: OtherSize, layout.Stray: Apart, layout.FaceDown: FaceDown,
}

// vouch gives the search a known card. Only one that a player has named is beyond the doubt that a twin raises.
func vouch(card Card) *detect.Known {
	known := &detect.Known{Corners: geom.QuadOf(card.Corners), Prob: deck.Certainly(card.Face), EditionVote: card.EditionVote, Named: card.Named}
	switch {
	case card.Named:
	case card.Doubt == MaybeAside: // which casts no doubt on the face
		known.Prob = deck.Among([]solver.Card{card.Face})
	default:
		known.Prob = deck.Among(append([]solver.Card{card.Face}, card.Alternatives...))
	}
	return known
}

// tableOf gives a layout its public form.
func tableOf(found reconcile.Layout, search *detect.Search, known map[*detect.Known]Card) Table {
	t := Table{Width: int(search.Picture.Size.X), Height: int(search.Picture.Size.Y), Confidence: found.Confidence}
	if found.Colorless {
		t.Doubts = append(t.Doubts, Colorless)
	}
	if search.CutShort() {
		t.Doubts = append(t.Doubts, TooBusy)
	}
	votes := 0.0
	for _, p := range found.Places {
		switch card := cardOf(p, known); {
		case p.State != layout.InPlay && card != nil:
			t.Aside = append(t.Aside, Aside{Corners: card.Corners, Reason: asides[p.State], Card: card})
		case p.State != layout.InPlay:
			t.Aside = append(t.Aside, Aside{Corners: quadOf(p.Corners), Reason: asides[p.State]})
		case card != nil:
			t.Cards, votes = append(t.Cards, *card), votes+card.EditionVote
		default:
			t.Unreadable = append(t.Unreadable, Unreadable{Corners: quadOf(p.Corners), Reason: reasons[p.Doubt]})
		}
	}
	if votes > 0 {
		t.Edition = solver.European
	}
	t.number()
	return t
}

// cardOf returns the card at a place, or nil if it has no face. A known one is as
// the caller gave it, but for what depends on the other cards.
func cardOf(p *reconcile.Place, known map[*detect.Known]Card) *Card {
	if len(p.Faces) == 0 {
		return nil
	}
	card, isKnown := known[p.Known]
	if card.Doubt == MaybeAside {
		card.Doubt, card.Alternatives = "", nil
	}
	if !isKnown {
		card = Card{Face: p.Faces[0], Corners: quadOf(p.Corners), Confidence: p.Confidence, Prob: p.Prob, EditionVote: p.EditionVote()}
	}
	if !isKnown || p.Doubt == reconcile.Duplicate && !card.Doubtful() {
		card.Doubt, card.Confidence, card.Alternatives = reasons[p.Doubt], p.Confidence, nil
		for _, face := range p.Faces {
			if face != card.Face {
				card.Alternatives = append(card.Alternatives, face)
			}
		}
	}
	if card.MayBeAside = p.MayBeAside; card.MayBeAside && !card.Doubtful() {
		card.Doubt, card.Alternatives = MaybeAside, deck.Neighbours(card.Face, card.Prob)[:1]
	}
	return &card
}

// number gives ids in reading order, first to what is in play and then to what is aside, and sorts each list by id.
func (t *Table) number() {
	var quads []geom.Quad
	var ids []*int
	last := 0
	add := func(corners Quad, id *int) { quads, ids = append(quads, geom.QuadOf(corners)), append(ids, id) }
	count := func() {
		for _, i := range layout.ReadingOrder(quads) {
			last++
			*ids[i] = last
		}
		quads, ids = nil, nil
	}
	for i := range t.Cards {
		add(t.Cards[i].Corners, &t.Cards[i].ID)
	}
	for i := range t.Unreadable {
		add(t.Unreadable[i].Corners, &t.Unreadable[i].ID)
	}
	count()
	for i := range t.Aside {
		add(t.Aside[i].Corners, &t.Aside[i].ID)
	}
	count()
	for _, aside := range t.Aside {
		if aside.Card != nil {
			aside.Card.ID = aside.ID
		}
	}
	slices.SortFunc(t.Cards, func(a, b Card) int { return a.ID - b.ID })
	slices.SortFunc(t.Unreadable, func(a, b Unreadable) int { return a.ID - b.ID })
	slices.SortFunc(t.Aside, func(a, b Aside) int { return a.ID - b.ID })
}
