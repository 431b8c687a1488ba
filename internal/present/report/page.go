package report

import (
	"bytes"
	_ "embed" // for the style
	"fmt"
	"strings"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

	"github.com/setcv/setcv/internal/english"
	"github.com/setcv/setcv/internal/play/stats"
)

// Style is the text of the page's one style element. The page has no other
// style and no script, so a content security policy can allow it by its hash.
//
//go:embed page.css
var Style string

const (
	// gamesInFull is how many of the latest games a page of several shows take by take. Each adds about 50 kB.
	gamesInFull = 10
	// playerColors is how many colors page.css has for players.
	playerColors = 8
)

// Page returns the report as one HTML document that needs no other file. All
// text goes through gomponents, which escapes it.
func Page(r Report) []byte {
	cards := newCardDrawer()
	var title string
	var body g.Node
	if len(r.Games) == 1 {
		title, body = result(r.Games[0]), gameArticle(r.Games[0], cards, h.H1)
	} else {
		title = "Standings after " + english.Count(len(r.Games), "game")
		body = club(r, title, cards)
	}
	var page bytes.Buffer
	_ = h.Doctype(h.HTML(h.Lang("en"), // writing to a buffer cannot fail
		h.Head(
			h.Meta(h.Charset("utf-8")),
			h.Meta(h.Name("viewport"), h.Content("width=device-width, initial-scale=1")),
			h.TitleEl(g.Text("SET: "+title)),
			h.StyleEl(g.Raw(Style)),
		),
		h.Body(cards.definitions(), h.Main(body), h.Footer(g.Text("Followed and scored by setcv"))),
	)).Render(&page)
	return page.Bytes()
}

// club is the standings, every game's result, and the latest games in full.
func club(r Report, title string, cards *cardDrawer) g.Node {
	firstInFull := max(len(r.Games)-gamesInFull, 0)
	var results, games g.Group
	for i, game := range r.Games {
		line := g.Group{h.B(g.Text(result(game))), g.If(len(game.Players) > 0, g.Text(": "+scoreLine(game)))}
		if i >= firstInFull {
			games = append(games, h.Details(h.Summary(g.Textf("Game %d: %s", i+1, result(game))), gameArticle(game, cards, h.H2)))
		}
		results = append(results, h.Li(line, h.Small(g.Text(strings.Join(facts(game), " · ")))))
	}
	return g.Group{
		h.Header(h.P(h.Class("facts"), g.Text("SET")), h.H1(g.Text(title))),
		g.If(len(r.Standings) > 0, g.Group{standingsSection(r.Standings), kindsSection(r.Standings, r.Games[len(r.Games)-1].Deck, func(int) string { return "several" })}),
		h.Section(h.H2(g.Text("Results")), h.Ol(h.Class("results"), results)),
		h.Section(h.Class("games"), h.H2(g.Text("The latest games in full")), games),
	}
}

func standingsSection(records []stats.Record) g.Node {
	var rows g.Group
	for place, r := range records {
		rows = append(rows, recordCard(r, true, "several", fmt.Sprintf("%d. %s", place+1, shown(r.Name))))
	}
	return h.Section(h.Div(h.Class("records"), rows), note("Ranked by wins against others, then ties, then points. "+timesNote))
}

const timesNote = "The time to find a set counts from when it was first on the table."

// recordCard shows a player's figures.
func recordCard(r stats.Record, several bool, class, title string) g.Node {
	var figures g.Group
	cells := recordCells(r, several)
	for i, head := range recordHeads(several) {
		if cells[i] == "1" {
			head = strings.TrimSuffix(head, "s") // "1 win"
		}
		figures = append(figures, h.Div(h.Dt(g.Text(head)), h.Dd(g.Text(cells[i]))))
	}
	return h.Div(h.Class("record "+class), h.H3(g.Text(title)), h.Dl(figures),
		g.Map(remarks(r), func(remark string) g.Node { return h.P(h.Class("remark"), g.Text(remark)) }))
}

// playerClass gives an element a player's color.
func playerClass(player int) string {
	if player < 0 {
		return "nobody"
	}
	return fmt.Sprint("p", player%playerColors)
}

func note(text string) g.Node { return h.P(h.Class("note"), g.Text(text)) }

func paragraph(text string) g.Node { return h.P(g.Text(text)) }
