package report

import (
	"fmt"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/setcv/setcv/internal/english"
	"github.com/setcv/setcv/internal/play/stats"
	"github.com/setcv/setcv/solver/game"
)

// kindsSection shows, for each kind of set, how many each player found of those that lay on the table.
func kindsSection(records []stats.Record, deck game.Deck) g.Node {
	all := stats.KindsOf(deck)
	highest := 0.01 // the share that fills a bar
	for _, r := range records {
		for i, found := range r.Found {
			highest = max(highest, float64(found)/float64(max(r.Offered[i], 1)))
		}
	}
	heads, shares := g.Group{h.Th(g.Text("Features that differ"))}, []string{}
	for i := range all {
		heads, shares = append(heads, h.Th(g.Textf("%d", i+1))), append(shares, percent(all.Share(i)))
	}
	var rows g.Group
	for player, r := range records {
		cells := g.Group{h.Th(g.Text(shown(r.Name)))}
		for i, found := range r.Found {
			cells = append(cells, h.Td(h.B(g.Textf("%d", found)), h.Small(g.Textf(" of %d", r.Offered[i])), bar(float64(found)/float64(max(r.Offered[i], 1))/highest)))
		}
		rows = append(rows, h.Tr(h.Class(playerClass(player)), cells))
	}
	return h.Section(h.H2(g.Text("Kinds of set")),
		h.Div(h.Class("panel"), h.Table(h.Class("kinds"), h.THead(h.Tr(heads)), h.TBody(rows))),
		g.Map(conclusions(records), paragraph),
		note("Each cell has the sets that a player found, of all that lay on the table; the player missed the rest. "+
			fmt.Sprintf("Of all sets in the %v deck, %s differ in one, two, three and four features.", deck, english.List(shares))))
}

// bar draws a bar that is filled to a share.
func bar(share float64) g.Node {
	return svg("bar", 100, 8, g.Attr("aria-hidden", "true"),
		g.El("rect", attrs("width", 100, "height", 8, "rx", 4)),
		g.El("rect", h.Class("filled"), attrs("width", 100*share, "height", 8, "rx", 4)))
}
