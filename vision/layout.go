package vision

import (
	"slices"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/read/deck"
	"github.com/setcv/setcv/internal/read/detect"
	"github.com/setcv/setcv/internal/read/reconcile"
	"github.com/setcv/setcv/solver"
)

var reasons = map[reconcile.Doubt]Reason{
	reconcile.CutOff: CutOff, reconcile.Covered: Covered, reconcile.Glare: Glare,
	reconcile.TooSmall: TooSmall, reconcile.Unclear: Unclear, reconcile.Duplicate: Duplicate,
}

// tableOf gives a layout its public form. A known card comes back as the caller gave it.
func tableOf(layout reconcile.Layout, search *detect.Search, known map[*detect.Known]Card) Table {
	t := Table{Width: int(search.Picture.Size.X), Height: int(search.Picture.Size.Y), Edition: layout.Edition}
	if layout.Colorless {
		t.Doubts = append(t.Doubts, Colorless)
	}
	if search.CutShort() {
		t.Doubts = append(t.Doubts, TooBusy)
	}
	for _, p := range layout.Places {
		switch {
		case p.Known != nil:
			t.Cards = append(t.Cards, known[p.Known])
		case len(p.Faces) == 0:
			t.Unreadable = append(t.Unreadable, Unreadable{Corners: quadOf(p.Corners), Reason: reasons[p.Doubt]})
		default:
			card := Card{Face: p.Faces[0], Corners: quadOf(p.Corners), Confidence: p.Confidence, Odds: p.Odds, Doubt: reasons[p.Doubt]}
			card.Alternatives = append(card.Alternatives, p.Faces[1:]...)
			t.Cards = append(t.Cards, card)
		}
	}
	doubtDuplicates(t.Cards)
	if len(t.Cards) == solver.DeckSize && !slices.ContainsFunc(t.Cards, Card.Doubtful) {
		t.Unreadable = nil // the deck has no card left to lie there
	}
	t.number()
	return t
}

// doubtDuplicates marks cards that still read the same, since a deck has each once.
func doubtDuplicates(cards []Card) {
	var tally deck.Tally
	for _, c := range cards {
		tally.Add(c.Face)
	}
	for i, c := range cards {
		if n := tally.Of(c.Face); n > 1 && !c.Doubtful() {
			cards[i].Doubt, cards[i].Confidence, cards[i].Alternatives = Duplicate, c.Confidence/float64(n), deck.Neighbours(c.Face, c.Odds)
		}
	}
}

// number gives cards and unreadable places their ids, in reading order, and sorts both by id.
func (t *Table) number() {
	var quads []geom.Quad
	var ids []*int
	for i := range t.Cards {
		quads, ids = append(quads, geom.QuadOf(t.Cards[i].Corners)), append(ids, &t.Cards[i].ID)
	}
	for i := range t.Unreadable {
		quads, ids = append(quads, geom.QuadOf(t.Unreadable[i].Corners)), append(ids, &t.Unreadable[i].ID)
	}
	for place, i := range reconcile.ReadingOrder(quads) {
		*ids[i] = place + 1
	}
	slices.SortFunc(t.Cards, func(a, b Card) int { return a.ID - b.ID })
	slices.SortFunc(t.Unreadable, func(a, b Unreadable) int { return a.ID - b.ID })
}
