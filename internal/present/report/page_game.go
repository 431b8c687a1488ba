package report

import (
	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/setcv/setcv/internal/play/stats"
	"github.com/setcv/setcv/internal/present/message"
	"github.com/setcv/setcv/solver"
)

// mostSetsListed is the most sets shown beside one table, and all that 12 cards can hold.
const mostSetsListed = 14

// gamePage draws the parts of one game.
type gamePage struct {
	stats.Game
	cards cardDrawer
}

func gameArticle(game stats.Game, cards cardDrawer, heading func(...g.Node) g.Node) g.Node {
	p := gamePage{game, cards}
	parts := g.Group{h.Header(
		h.P(h.Class("facts"), g.Text("SET · "), joined(facts(game), " · ")),
		heading(result(game)),
	)}
	if len(game.Players) > 0 {
		parts = append(parts, p.scores(), p.players())
	} else {
		parts = append(parts, note(caveats(game)...))
	}
	if game.Longest != nil {
		parts = append(parts, p.longest())
	}
	if len(game.Needless) > 0 {
		parts = append(parts, p.needless())
	}
	if len(game.Hints) > 0 {
		parts = append(parts, h.Section(h.H2(say("report-hints-title", "Hints")), paragraph(hintsLine(game.Hints))))
	}
	parts = append(parts, kindsSection(game.Records))
	if len(game.Turns) > 0 {
		parts = append(parts, h.Section(h.Class("long"), h.H2(say("report-take-by-take", "Take by take")), h.Div(h.Class("takes"), g.Map(game.Turns, p.take))))
	}
	return h.Article(parts)
}

func (p gamePage) scores() g.Node {
	score := func(player int) g.Node {
		return h.Li(h.Class(playerClass(player)), h.B(g.Textf("%d", p.Scores[player])), h.Span(g.Text(safeName(p.Players[player]))))
	}
	return h.Section(h.Class("result"), h.Ol(h.Class("scores"), g.Map(ranked(p.Game), score)), chart(p.Game))
}

func (p gamePage) players() g.Node {
	card := func(player int) g.Node {
		return recordCard(p.Records[player], false, playerClass(player), safeName(p.Players[player]))
	}
	return h.Section(h.H2(say("report-players", "The players")), h.Div(h.Class("records"), g.Map(ranked(p.Game), card)),
		note(append([]words{timesNote}, caveats(p.Game)...)...))
}

func (p gamePage) longest() g.Node {
	stay := *p.Longest
	return h.Section(h.H2(say("report-longest", "Longest unseen")),
		h.Div(h.Class("panel longest"),
			p.cards.table(stay.Table.Cards, stay.Cards[:], p.Edition),
			h.Div(p.cards.triple(stay.Cards, p.Edition), paragraph(stayLine(p.Game, stay))),
		),
		note(missedLine(p.Game)))
}

func (p gamePage) needless() g.Node {
	panel := func(t stats.Table) g.Node {
		return h.Div(h.Class("panel"), paragraph(needlessLine(t)),
			h.Div(h.Class("board"), p.cards.table(t.Cards, nil, p.Edition), h.Div(p.sets(say("report-nobody-saw", "Nobody saw"), setsOf(t)))))
	}
	return h.Section(h.Class("long"), h.H2(say("report-needless-title", "“No set”, but there was")), h.Div(h.Class("takes"), g.Map(p.Needless, panel)))
}

func (p gamePage) take(t stats.Turn) g.Node {
	class, who := "panel "+playerClass(t.Player), ""
	if t.Player >= 0 {
		who = safeName(p.Players[t.Player])
	}
	if t.Verdict != solver.Stands {
		class += " wrong"
	}
	head := h.H3(h.Span(h.Class("number"), g.Textf("%d", t.Number)), h.B(g.Text(who)), h.Span(h.Class("outcome"), takeLine(t)), h.Time(g.Text(clock(t.At))))
	if t.From == nil {
		return h.Div(h.Class(class), head, h.Div(h.Class("board"), p.cards.triple(t.Cards, p.Edition), note(say("report-by-hand", "Added by hand."))))
	}
	var others [][3]solver.Card
	for _, set := range setsOf(*t.From) {
		if !sameCards(set, t.Cards) {
			others = append(others, set)
		}
	}
	title, none := say("report-also-there", "Also there"), say("report-only-set", "It was the only set.")
	if t.Verdict != solver.Stands {
		title, none = say("report-sets-there", "The sets there"), say("report-no-set", "There was no set.")
	}
	if !t.From.Certain {
		none = say("report-uncertain", "The table was not read for certain.")
	}
	return h.Div(h.Class(class), head,
		h.Div(h.Class("board"), p.cards.table(t.From.Cards, t.Cards[:], p.Edition),
			h.Div(g.If(len(others) > 0, p.sets(title, others)), g.If(len(others) == 0 && !p.Withheld || !t.From.Certain, note(none)))),
		g.If(t.Verdict == solver.Fails, remark(words{t.Reason, message.Reason(t.Findings, t.Cards, p.Edition)})))
}

// takeLine says what a take came to: "set in 3.6 s, with a hint".
func takeLine(t stats.Turn) words {
	line := say("report-outcome", "%v", "outcome", words{outcome(t), message.Identifier(outcome(t))})
	if t.FoundIn > 0 {
		line = say("report-found-in", "%v in %v", "take", line, "length", span(t.FoundIn))
	}
	if t.Hinted {
		line = say("report-hinted", "%v, with a hint", "take", line)
	}
	return line
}

func setsOf(t stats.Table) [][3]solver.Card {
	return each(t.Sets, func(set [3]int) [3]solver.Card {
		return [3]solver.Card{t.Cards[set[0]], t.Cards[set[1]], t.Cards[set[2]]}
	})
}

func (p gamePage) sets(title words, sets [][3]solver.Card) g.Node {
	listed := sets[:min(len(sets), mostSetsListed)]
	return g.Group{
		h.H4(title),
		g.Map(listed, func(set [3]solver.Card) g.Node { return p.cards.triple(set, p.Edition) }),
		g.If(len(listed) < len(sets), note(say("report-more-sets", "and %v", "count", count(len(sets)-len(listed), "other")))),
	}
}
