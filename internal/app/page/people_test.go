package page_test

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/setcv/setcv/internal/app/api"
	"github.com/setcv/setcv/internal/app/serve"
	"github.com/setcv/setcv/internal/play/fix"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/present/events"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// juniorLog returns a whole Junior game at some hour of one day. Its first player takes a set every 10 s.
func juniorLog(t *testing.T, hour int, players ...string) []byte {
	read := func(faces []solver.Card) (cards []vision.Card) {
		for _, face := range faces {
			cards = append(cards, fix.Card(face.Index()+1, face, vision.Quad{}))
		}
		return cards
	}
	happened := []game.Event{
		{Kind: game.Start, Players: players, Deck: game.Junior, Date: time.Date(2026, 3, 1, hour, 0, 0, 0, time.UTC)},
		{Kind: game.Dealt, Cards: read(junior[:9])},
	}
	for n := range 9 {
		at := time.Duration(n+1) * 10 * time.Second
		happened = append(happened, game.Event{Kind: game.Taken, Time: at, Take: n + 1, Cards: read(junior[3*n : 3*n+3])},
			game.Event{Kind: game.Assigned, Time: at, Take: n + 1, Player: players[0]})
		if n < 6 {
			happened = append(happened, game.Event{Kind: game.Dealt, Time: at, Cards: read(junior[3*n+9 : 3*n+12])})
		}
	}
	var log bytes.Buffer
	must(0, events.NewLog(&log).Append(append(happened, game.Event{Kind: game.Ended, Time: 90 * time.Second})))(t)
	return log.Bytes()
}

func TestThePageRemembersPeopleAndTheirGames(t *testing.T) {
	t.Parallel()
	var archive bytes.Buffer
	files, w := map[string][]byte{
		"game-0001.jsonl": juniorLog(t, 8, "Bo", "Ana"), "game-0002.jsonl": juniorLog(t, 18, "Ana", "Bo"),
		"game-0003.jsonl": juniorLog(t, 19, "ana", "Bo"), "game-0004.jsonl": juniorLog(t, 20, "Ana"),
		"game-0002.pictures/1@10-hand.jpg": tableJPEG(),
	}, zip.NewWriter(&archive)
	for name, content := range files {
		must(must(w.Create(name))(t).Write(content))(t)
	}
	must(0, w.Close())(t)

	s, g := newServeSite(t), newTable(t)
	g.do(chromedp.Navigate(s.url + "#games"))
	for range 2 { // the second time adds nothing
		g.choose("#log-file", "games.zip", archive.Bytes())
		g.see("#notices", "4 games are imported")
		g.press("close")
	}
	g.see("#tally", "Ana2 wins · 18 pointsBo0 wins")
	g.see("#may-be-deleted", "Export them")
	g.look("people")
	exported := g.download(`[data-do="export-all"]`)
	back := must(zip.NewReader(bytes.NewReader(exported), int64(len(exported))))(t)
	for name, content := range files {
		if got, _ := fs.ReadFile(back, name); !bytes.Equal(got, content) || len(back.File) != len(files) {
			t.Errorf("%s comes back with %d of %d bytes, among %d files", name, len(got), len(content), len(back.File))
		}
	}
	t.Log("A longer version of a log's last game does not replace the games before it.")
	first, second := juniorLog(t, 1, "Ana", "Bo"), juniorLog(t, 2, "Ana", "Bo")
	for _, log := range [][]byte{slices.Concat(first, second[:len(second)/2]), second} {
		g.choose("#log-file", "game.jsonl", log)
		g.report()
		g.press("close")
	}
	t.Log("Nor is a game listed again that a stored log holds before its last.")
	g.choose("#log-file", "game.jsonl", first)
	g.report()
	g.press("close")
	g.wait(`document.querySelectorAll("#game-list li").length === 6`)
	g.press("standings")
	g.reportSays("Standings after 6 games", "Against others", "fastest junior game: 1 min 30 s")
	g.look("standings")

	g.press("close", "practice", "practice/Bo")
	g.see("#summary", "found")
	g.look("practice")
	table := must(fix.Named([]string{g.eval(`%s.view.cards.map((card) => card.name).join(", ")`, state)}))(t)
	found := g.eval(`JSON.stringify(%s.view.puzzle.found)`, state)
	for _, set := range table.Sets() {
		if g.eval(`%s.some((one) => one == "%d,%d,%d")`, found, set[0], set[1], set[2]) == "false" {
			g.tapCards(set[:]...)
		}
	}
	g.see("#summary", "Solved")

	t.Log("Ana plays alone, against her best time.")
	g.press("home", "setup", "junior")
	g.tap("#names button")
	g.look("setup-people")
	g.press("person", "aim")
	g.start()
	g.see("#clock", "Best game 1:30")
	g.wait(`%s.view.game.clock.pace > 0`, state)
	g.look("solo")

	t.Log("A browser that stores no game gets her best time from the server.")
	(&serve.DataFolder{}).Save("old-solo-game", juniorLog(t, 5, "Zoe"))
	s.become(serve.New(api.New(must(theReader())(t), api.Options{Archive: &serve.DataFolder{Warn: func(err error) { t.Error(err) }}}), ""))
	visitor := g.device(upright)
	visitor.do(chromedp.Navigate(s.url + "#game/" + g.eval(`(await (await import("./api.js")).ask("POST", "games", {query: {player: "zoe", deck: "junior"}})).id`)))
	visitor.wait(`%s.best === 90`, state)

	t.Log("Six long names stay apart.")
	g.do(chromedp.Navigate(s.url + "#game/" + g.eval(`(await (await import("./api.js")).ask("POST", "games", {query: {player:
		["Maria Magdalena", "Maria Theresia", "Maximiliane", "Maximilian", "Johann Sebastian", "Großtante Wilhelmine"]}})).id`)))
	g.scoresAre("0,0,0,0,0,0")
	g.look("six-names")
	g.wait(`%s.every((name) => name.scrollWidth <= name.clientWidth && name.offsetTop >= 0)`, shown("#scores bdi"))
}
