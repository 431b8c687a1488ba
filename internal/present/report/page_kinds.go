package report

import (
	"fmt"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/setcv/setcv/internal/english"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/play/stats"
)

// kindsSection shows, for each kind of set, how many each player found of those that lay on the table.
func kindsSection(records []stats.Record, deck game.Deck, classOf func(player int) string) g.Node {
	all := stats.KindsOf(deck)
	heads, shares := g.Group{h.Th()}, []string{}
	for i := range all {
		heads, shares = append(heads, h.Th(g.Textf("%d", i+1))), append(shares, percent(all.Share(i)))
	}
	var rows g.Group
	for player, r := range records {
		cells := g.Group{h.Th(g.Text(shown(r.Name)))}
		for i, found := range r.Found {
			cells = append(cells, h.Td(h.B(g.Textf("%d", found)), h.Small(g.Textf(" of %d", r.Offered[i])), bar(float64(found)/float64(max(r.Offered[i], 1)))))
		}
		rows = append(rows, h.Tr(h.Class(classOf(player)), cells))
	}
	return h.Section(h.H2(g.Text("Kinds of set")),
		h.Div(h.Class("panel"), h.Table(h.Class("kinds"), h.Caption(g.Text("Features that differ")), h.THead(h.Tr(heads)), h.TBody(rows))),
		g.Map(conclusions(records), paragraph),
		note("The sets that each player found, of all that lay on the table. "+
			fmt.Sprintf("Of all sets in the %v deck, %s differ in one, two, three and four features.", deck, english.List(shares))))
}

// bar draws a bar that is filled to a share.
func bar(share float64) g.Node {
	return svg("bar", 100, 8, g.Attr("aria-hidden", "true"),
		g.El("rect", attrs("width", 100, "height", 8, "rx", 4)),
		g.El("rect", h.Class("filled"), attrs("width", 100*share, "height", 8, "rx", 4)))
}
