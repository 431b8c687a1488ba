package page_test

import (
	"bytes"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"

	"github.com/setcv/setcv/internal/dev/film"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/present/events"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// editTakes makes each kind of edit to a take, and undoes those that would change the rest of the game.
func editTakes(g *table) {
	g.tap("#game-takes")
	g.look("takes")
	g.tap(`#sheet [data-take="1"]`)
	g.wait(`%s.some((picture) => picture.naturalWidth > 0)`, shown(".pictures img"))
	g.look("take")
	g.tap(`[data-player="1"]`)
	g.scores[0]--
	g.scored(1, 1)
	g.tap("#strike")
	g.scored(1, -1)
	g.tap("#strike")
	g.scored(1, 1)
	g.tap(`[data-card="0"]`)
	g.nameCard(g.deck[1].String())
	g.see("#sheet-title", "Not a set")
	g.tap("#sheet-close")
	g.tap("#game-undo")
	g.waitForScores()

	g.tap("#game-takes")
	g.tap("#add-take")
	for i, card := range g.deck[:3] {
		g.tap(fmt.Sprintf(`[data-card="%d"]`, i))
		g.nameCard(card.String())
	}
	g.look("add-take")
	g.tap("#save")
	g.scored(0, 1)
	g.tap("#sheet-close")
	g.tap("#game-undo")
	g.scored(0, -1)
}

// editScores changes scores while the server's answers are lost on the way, and after.
func editScores(g *table, s *site) {
	server := *s.handler.Load()
	s.become(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		server.ServeHTTP(httptest.NewRecorder(), r)
		down(w, r)
	}))
	g.eval(`heard.length = 0`)
	g.tap(`#scores [data-key="player-0"]`)
	for range 2 {
		g.tap("#charge")
		g.see("#sheet-error", "does not answer")
	}
	g.wait(`heard.includes("The table is not being read")`)
	s.become(server)
	g.seeNo("#sheet")
	g.scored(0, -1)

	for _, points := range []int{-1, -1, 1} {
		g.tap(`#scores [data-key="player-0"]`)
		if points > 0 {
			g.look("player")
		}
		g.tap(fmt.Sprintf(`[data-points="%d"]`, points))
		g.scored(0, points)
	}
}

// refusedEdits asks for what cannot be. The sheet stays, and says why.
func refusedEdits(g *table) {
	g.waitForDeck()
	g.tap(fmt.Sprintf(`polygon[aria-label$=%q]`, g.scene.Cards[0].Face))
	g.nameCard(g.scene.Cards[1].Face.String())
	g.see("#sheet-error", "a deck has each card once")
	g.look("refused")
	g.tap("#sheet-close")
	g.tap("#game-menu")
	g.tap("#ask-last-card")
	g.see("#sheet-error", "the only one in the deck")
	g.tap("#sheet-close")
}

// settleTakes imports a large game in which two takes could not be judged.
func settleTakes(b *browser) {
	happened := []game.Event{{Kind: game.Start, Players: []string{"Ana", "Bo", "Maximiliane-Sophie", "Дмитрий", "Eli", "Farida"}}}
	for i, three := range slices.Collect(slices.Chunk(film.Deck()[:6], 3)) {
		var cards []vision.Card
		for _, face := range three {
			cards = append(cards, vision.Card{Face: face})
		}
		happened = append(happened, game.Event{Kind: game.Dealt, Cards: cards}, game.Event{
			Kind: game.Taken, Take: i + 1, Cards: cards, Unsettled: true, Verdict: &solver.Verdict{Outcome: solver.CannotTell},
		})
	}
	var log bytes.Buffer
	must(0, events.NewLog(&log).Append(happened))(b.t)
	b.choose("#log-file", "six.jsonl", log.Bytes())
	b.wait(`document.getElementById("report").srcdoc.includes("Farida")`)
	b.tap("#report-game")
	b.see("#banner", "Is it a set?")
	b.see("#notices", "camera")
	b.look("game-cannot-tell")
	b.tap(`#banner [data-take="2"]:last-child`)
	b.look("take-cannot-tell")
	b.tap(`[data-set="false"]`)
	b.see("#sheet-title", "Not a set")
	b.tap("#sheet-close")
	b.see("#banner", "Not a set. Whose?")
	b.look("game-crowded-notice")
	b.tap(`[data-topic="source"] [aria-label="Dismiss"]`)
	b.look("game-crowded")
	b.wait(`%s.every((e) => e.getBoundingClientRect().height >= 64)`, shown("#banner-cards .face"))
	b.wait(`%s.every((e) => parseFloat(getComputedStyle(e).fontSize) >= 18)`, shown("#banner-line, #scores bdi"))
	b.tap(`[data-key="player-5"]`)
	b.see(`[data-key="player-5"]`, "Farida−1")
	b.tap(`#banner [data-take="1"]:first-child`)
	b.see("#banner", "Set. Whose?")
}
