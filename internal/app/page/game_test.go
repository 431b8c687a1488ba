package page_test

import (
	"bytes"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/setcv/setcv/internal/dev/render"
	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/present/events"
)

func TestAWholeGameInTheApp(t *testing.T) {
	s, g := newAppSite(t), newTable(t, game.Standard, 800)
	g.setUp(s, game.Standard)
	g.start()
	g.wait(`navigator.serviceWorker.controller`)
	s.become(down)
	for n := range 27 {
		if g.playSet(n, n%3/2); n == 13 {
			g.look("game")
			g.do(chromedp.Reload())
			g.waitForScores()
			g.waitForDeck()
		}
	}
	g.wait(`document.getElementById("report").srcdoc.includes("Ana wins")`)
	if page := g.download("#share"); !bytes.Contains(page, []byte("Ana wins")) {
		t.Errorf("shared: %.200s", page)
	}

	g.tap(`#bar [data-go="home"]`)
	g.tap(`[data-go="games"]`)
	g.see("#game-list", "Ana 18 · Bo 9")
	g.look("past-games")
	g.tap(`#game-list [aria-label="More"]`)
	g.look("past-game")
	log := g.download("#export")
	games := must(events.Histories(bytes.NewReader(log)))(t)
	if len(games) != 1 || len(games[0].Takes) != 27 || !slices.Equal(games[0].Scores, []int{18, 9}) || games[0].End == nil {
		t.Errorf("the log holds %+v", games)
	}
	g.tap(`#game-list [aria-label="More"]`)
	g.tap("#delete")
	g.tap("#save")
	g.see("#no-games", "No games")
	g.choose("#log-file", "notes.txt", []byte("no log\n"))
	g.see("#notices", "cannot import notes.txt")
	g.choose("#log-file", "torn.jsonl", append(log, `{"format":"setcv-g`...))
	g.wait(`location.hash.startsWith("#report/") && document.getElementById("report").srcdoc.includes("Ana wins")`)
}

func TestAJuniorGameUnderServeCanBePutRight(t *testing.T) {
	s, g := newServeSite(t), newTable(t, game.Junior, 800)
	g.setUp(s, game.Junior)
	aimBadly(g)
	g.start()
	g.see("#banner", "Play!")
	g.look("game-start")
	g.playSet(0, 0)
	g.see("#banner", "Set: Ana")
	g.wait(`heard.includes("sine") && heard.includes("Set")`)
	g.look("game-set")

	t.Log("A wrong call, which is put back.")
	before := g.scene.Cards
	g.lift(0, 1, 3)
	g.see("#banner", "Not a set. Whose?")
	g.wait(`heard.includes("sawtooth") && heard.some((words) => words.startsWith("Not a set. "))`)
	g.wait(`document.getElementById("title").textContent === "Deck %d"`, len(g.deck)) // no deal is due
	g.look("game-whose")
	g.scene.Cards = before
	g.camera.show(pictureOf(g.scene))
	g.answer(1, -1)
	g.waitForDeck()

	t.Log("Calls and hints, with the sound off.")
	g.tap("#mute")
	g.eval(`heard.length = 0`)
	g.tap("#game-no-set")
	g.see("#banner", "there is a set")
	g.tapRapidly("#game-hint", 3)
	g.see("#banner", "among these 9 cards")
	g.look("game-hint")
	g.wait(`heard.length === 0`)
	g.tap("#mute")

	t.Log("Edits, after a restart of the server and a phone call.")
	s.become(newServer(t))
	g.wait(`awake.size === 1`)
	g.eval(`(document.getElementById("camera").srcObject.getTracks()[0].stop(), awake.clear(), document.dispatchEvent(new Event("visibilitychange")))`)
	g.wait(`awake.size === 1`)
	editTakes(g)
	editScores(g, s)
	refusedEdits(g)
	creditByArm(g)
	secondTab(g)

	for n := 2; n < 9; n++ {
		if n == 5 {
			lastCard(g)
		} else {
			g.playSet(n, 1)
		}
	}
	g.wait(`document.getElementById("report").srcdoc.includes("Bo wins") && awake.size === 0`)
	g.look("report")
	g.tap("#report-game")
	g.see("#banner", "Bo wins")
	g.look("game-over")
}

// aimBadly spoils the view after every card has been read well.
func aimBadly(g *table) {
	far, cut, glaring := g.scene, g.scene, g.scene
	far.View.Scale *= 0.4
	cut.View.Target = cut.View.Target.Add(geom.Pt(0, 45))
	glaring.Covers = []render.Thing{render.Glare(g.slots[4].At, 38, 2.5)}
	for advice, scene := range map[string]render.Scene{"too far": far, "cut off": cut, "glare": glaring} {
		g.camera.show(pictureOf(scene))
		g.see("#aim-advice", advice)
		g.look("aim-" + strings.ReplaceAll(advice, " ", "-"))
	}
	g.camera.show(pictureOf(g.scene))
}

// creditByArm seats Ana, and lets her arm take the second row.
func creditByArm(g *table) {
	g.tap("#game-menu")
	g.look("menu")
	g.tap("#seats")
	g.tap(`[data-player="0"]`)
	g.look("seat")
	g.tap(`[data-seat="left"]`)
	g.seeNo("#sheet")
	g.waitForDeck()

	g.scene.Covers = []render.Thing{render.Hand(1, g.slots[5].At.Add(geom.Pt(50, 0)), math.Pi)}
	g.camera.show(pictureOf(g.scene))
	g.eval(`performance.clearResourceTimings()`)
	g.wait(`performance.getEntriesByType("resource").filter(({name}) => name.includes("/frames")).length > 5`)
	g.scene.Covers = nil
	lifted := g.lift(3, 4, 5)
	g.scored(0, 1)
	g.wait(`heard.includes("Set, Ana")`)
	g.deal(lifted)
	g.waitForDeck()
}

func secondTab(g *table) {
	g.eval(`(window.other = open(location.href), 0)`)
	g.wait(`location.hash === "#home" && other.document.querySelectorAll("#scores b").length === 2`)
	g.eval(`other.close()`)
	g.see("#notices", "another tab")
	g.look("home-unfinished")
	g.tap("#continue")
	g.waitForScores()
	g.waitForDeck()
}

// lastCard plays the third row, after which the deck's last card stays face down for a while.
func lastCard(g *table) {
	lifted := g.lift(6, 7, 8)
	g.see("#banner", "Whose?")
	g.answer(1, 1)
	g.deal(lifted[:2])
	g.see("#title", "Deck 1")
	g.tap("#game-menu")
	g.tap("#ask-last-card")
	g.see("#banner", "the last card is "+g.deck[0].String())
	g.look("game-last-card")
	g.deal(lifted[2:])
	g.waitForDeck()
}
