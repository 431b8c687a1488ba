package report

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/setcv/setcv/internal/play/stats"
)

// kindsSection shows, for each kind of set, how many each player found of those that lay on the table.
func kindsSection(records []stats.Record) g.Node {
	records, kinds := withEnoughSets(records)
	row := func(r stats.Record) g.Node {
		return h.Tr(h.Th(g.Text(safeName(r.Name))), g.Map(kinds, func(i int) g.Node {
			return h.Td(h.B(g.Textf("%d", r.Found[i])), say("report-of", " of %v", "count", r.Offered[i]).in(h.Small), bar(float64(r.Found[i])/float64(max(r.Offered[i], 1))))
		}))
	}
	heads := h.Tr(h.Th(), g.Map(kinds, func(i int) g.Node { return h.Th(g.Textf("%d", i+1)) }))
	return g.If(len(records) > 0, h.Section(h.H2(say("report-kinds", "Kinds of set")),
		h.Div(h.Class("panel"), h.Table(h.Class("kinds"), h.Caption(say("report-differing", "Features that differ")), h.THead(heads), h.TBody(g.Map(records, row)))),
		g.Map(conclusions(records), paragraph),
		note(say("report-kinds-note", "The sets that each player found, of all that lay on the table."))))
}

// bar draws a bar that is filled to a share.
func bar(share float64) g.Node {
	return svg("bar", 100, 8, g.Attr("aria-hidden", "true"),
		g.El("rect", attrs("width", 100, "height", 8, "rx", 4)),
		g.El("rect", h.Class("filled"), attrs("width", 100*share, "height", 8, "rx", 4)))
}
