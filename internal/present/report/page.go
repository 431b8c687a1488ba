package report

import (
	"bytes"
	_ "embed" // for the style
	"fmt"

	g "maragu.dev/gomponents"
	h "maragu.dev/gomponents/html"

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
	cards := cardDrawer{}
	var title words
	var body g.Node
	if len(r.Games) == 1 {
		title, body = result(r.Games[0]), gameArticle(r.Games[0], cards, h.H1)
	} else {
		title = say("report-standings", "Standings after %v", "count", count(len(r.Games), "game"))
		body = club(r, title, cards)
	}
	var page bytes.Buffer
	_ = h.Doctype(h.HTML(h.Lang("en"), // writing to a buffer cannot fail
		h.Head(
			h.Meta(h.Charset("utf-8")),
			h.Meta(h.Name("viewport"), h.Content("width=device-width, initial-scale=1")),
			say("report-title", "SET: %v", "title", title).in(h.TitleEl),
			h.StyleEl(g.Raw(Style)),
		),
		h.Body(cards.definitions(), h.Main(body), h.Footer(say("report-footer", "Followed and scored by setcv"))),
	)).Render(&page)
	return page.Bytes()
}

// club is the standings, every game's result, and the latest games in full.
func club(r Report, title words, cards cardDrawer) g.Node {
	firstInFull := max(len(r.Games)-gamesInFull, 0)
	var results, games g.Group
	for i, game := range r.Games {
		line := g.Group{h.B(result(game)), g.If(len(game.Players) > 0, g.Text(": "+scoreLine(game)))}
		if i >= firstInFull {
			summary := say("report-game", "Game %v: %v", "number", i+1, "result", result(game))
			games = append(games, h.Details(h.Summary(summary), gameArticle(game, cards, h.H2)))
		}
		results = append(results, h.Li(line, h.Small(joined(facts(game), " · "))))
	}
	return g.Group{
		h.Header(h.P(h.Class("facts"), g.Text("SET")), h.H1(title)),
		standingsSection(say("against-others", "Against others"), r.Standings),
		standingsSection(say("solo", "Solo"), r.Solo),
		h.Section(h.H2(say("report-results", "Results")), h.Ol(h.Class("results"), results)),
		h.Section(h.Class("games"), h.H2(say("report-in-full", "The latest games in full")), games),
	}
}

func standingsSection(title words, records []stats.Record) g.Node {
	var rows g.Group
	for place, r := range records {
		rows = append(rows, recordCard(r, true, "several", fmt.Sprintf("%d. %s", place+1, safeName(r.Name))))
	}
	notes := note(say("report-ranking", "Ranked by wins, then ties, then points."), timesNote)
	return g.If(len(rows) > 0, g.Group{h.Section(h.H2(title), h.Div(h.Class("records"), rows), notes), kindsSection(records)})
}

var timesNote = say("report-pace", "A set's time counts from the last take or deal.")

// recordCard shows a player's figures.
func recordCard(r stats.Record, several bool, class, title string) g.Node {
	cell := func(f figure) g.Node {
		if value, ok := f.value.(words); ok {
			return h.Div(h.Dt(f.head), h.Dd(value))
		}
		return h.Div(h.Dt(f.head), h.Dd(g.Textf("%d", f.value)))
	}
	return h.Div(h.Class("record "+class), h.H3(g.Text(title)), h.Dl(g.Map(figures(r, several), cell)), g.Map(remarks(r), remark))
}

// playerClass gives an element a player's color.
func playerClass(player int) string {
	if player < 0 {
		return "nobody"
	}
	return fmt.Sprint("p", player%playerColors)
}

func note(sentences ...words) g.Node { return h.P(h.Class("note"), joined(sentences, " ")) }

func remark(text words) g.Node { return h.P(h.Class("remark"), text) }

func paragraph(text words) g.Node { return h.P(text) }
