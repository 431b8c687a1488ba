package report

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/setcv/setcv/internal/present/artwork"
	"github.com/setcv/setcv/internal/present/message"
	"github.com/setcv/setcv/internal/present/overlay"
	"github.com/setcv/setcv/solver"
)

// A card's size in a drawing, and the room that it takes with its gap.
const (
	cardWidth, cardHeight = 150, 100
	cellWidth, cellHeight = 172, 122
	// stripePitch is coarser than a real card's, so that stripes still show on a card 35 pixels wide.
	stripePitch = 13
	// cardsAcross is the width of a table, in cards.
	cardsAcross = 3
)

// cardDrawer draws cards by reference to their faces. It holds each face that it has drawn, by its id, for the page to define once.
type cardDrawer map[string]g.Node

// table draws cards in rows, with a frame round those that are marked.
func (d cardDrawer) table(cards, marked []solver.Card, edition solver.Edition) g.Node {
	return d.grid("table", cards, marked, edition)
}

// triple draws three cards side by side.
func (d cardDrawer) triple(cards [3]solver.Card, edition solver.Edition) g.Node {
	return d.grid("triple", cards[:], nil, edition)
}

func (d cardDrawer) grid(class string, cards, marked []solver.Card, edition solver.Edition) g.Node {
	var parts g.Group
	var names []string
	for i, card := range cards {
		x, y := i%cardsAcross*cellWidth, i/cardsAcross*cellHeight
		if slices.Contains(marked, card) {
			parts = append(parts, g.El("rect", h.Class("mark"), attrs("x", x+1, "y", y+1, "width", cellWidth-2, "height", cellHeight-2, "rx", 20)))
		}
		id := d.define(card, edition)
		names = append(names, id+"-name")
		parts = append(parts, g.El("use", attrs("href", "#"+id, "x", x+cellWidth/2, "y", y+cellHeight/2)))
	}
	rows := (len(cards) + cardsAcross - 1) / cardsAcross
	return svg(class, cardsAcross*cellWidth, rows*cellHeight, attrs("role", "img", "aria-labelledby", strings.Join(names, " ")), parts)
}

// define returns the id of a face, which is drawn round the origin.
func (d cardDrawer) define(card solver.Card, edition solver.Edition) string {
	id := fmt.Sprintf("c%s%d", card.Code(), edition)
	if d[id] != nil {
		return id
	}
	ink := overlay.Hex(artwork.Inks[card.Color])
	fill := map[solver.Shading]string{solver.Solid: ink, solver.Striped: "url(#" + card.Color.String() + ")", solver.Open: "none"}[card.Shading]
	outline := path{scale: artwork.SymbolReach * cardHeight}
	artwork.Trace(&outline, card.Shape, edition)
	symbol := func(offset float64) g.Node {
		return g.El("path", attrs("d", outline.String(), "transform", "translate("+number(offset*cardHeight)+")"))
	}
	d[id] = g.El("g", h.ID(id), attrs("fill", fill, "stroke", ink, "stroke-width", artwork.LineWidth*cardHeight),
		words{edition.Name(card), message.Card(card, edition)}.in(titled(id+"-name")),
		g.El("rect", attrs("x", -cardWidth/2, "y", -cardHeight/2, "width", cardWidth, "height", cardHeight, "rx", 11,
			"fill", "#fff", "stroke", "#c4c7cf", "stroke-width", 2)),
		g.Map(artwork.Offsets(card.Count), symbol))
	return id
}

// definitions returns the faces that were drawn so far, and the stripes of each color.
func (d cardDrawer) definitions() g.Node {
	var parts g.Group
	for color, ink := range artwork.Inks {
		parts = append(parts, g.El("pattern", h.ID(solver.Color(color).String()),
			attrs("width", cardWidth, "height", stripePitch, "patternUnits", "userSpaceOnUse"),
			g.El("rect", attrs("width", cardWidth, "height", stripePitch*0.4, "fill", overlay.Hex(ink)))))
	}
	for _, id := range slices.Sorted(maps.Keys(d)) {
		parts = append(parts, d[id])
	}
	return svg("definitions", 1, 1, g.Attr("aria-hidden", "true"), g.El("defs", parts))
}
