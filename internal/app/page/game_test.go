package page_test

import (
	"bytes"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/setcv/setcv/internal/dev/render"
	"github.com/setcv/setcv/internal/dev/testenv"
	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/present/events"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/solver/game"
)

// table is a game that is played before the fake camera, by Ana and Bo.
type table struct {
	*browser
	camera camera
	scene  render.Scene
	slots  []render.Placed // where cards are dealt
	deck   []solver.Card
	scores [2]int
}

// newTable deals a deck in which each three cards are a set, so that the game uses them all.
func newTable(t testing.TB, deck game.Deck, width int) *table {
	g := new(table)
	for _, card := range render.Shuffled(3) {
		if card.Count == solver.One && deck.Has(card) {
			for step := range uint8(3) {
				v := card.Vector()
				v[0], v[1] = step, (v[1]+step)%3 // the counts and the colors differ
				g.deck = append(g.deck, v.Card())
			}
		}
	}
	g.scene = render.Table(1, g.deck[:deck.TableSize()], width, width*9/16)
	g.slots, g.deck = slices.Clone(g.scene.Cards), g.deck[deck.TableSize():]
	camera, flags := newCamera(t, pictureOf(g.scene))
	g.browser, g.camera = newBrowser(t, flags...), camera
	// What would be heard is written down.
	g.beforeEachPage(`window.heard = [];
		const start = OscillatorNode.prototype.start;
		OscillatorNode.prototype.start = function (at) { heard.push(this.type); start.call(this, at); };
		window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
		Object.assign(speechSynthesis, {getVoices: () => [{localService: true, lang: "en"}], speak: ({text}) => heard.push(text)});`)
	return g
}

func (g *table) start(s *site, deck game.Deck) {
	g.do(chromedp.Navigate(s.url))
	g.tap("#play")
	g.wait(`document.querySelectorAll("#names input").length === 2`)
	g.do(chromedp.SendKeys(chromedp.CSS("#names li:first-child input"), "Ana"), chromedp.SendKeys(chromedp.CSS("#names li:last-child input"), "Bo"))
	g.tap(fmt.Sprintf(`[value=%q]`, deck))
	g.look("setup")
	g.tap("#to-aim")
	g.see("#aim-verdict", fmt.Sprintf("Ready: %d cards", len(g.slots)))
	g.look("aim")
	g.tap("#start")
	g.waitForDeck()
}

func (g *table) waitForDeck() {
	g.t.Helper()
	g.wait(`document.getElementById("title").textContent === "Deck %d" && %s.length === %d`, len(g.deck), shown("polygon"), len(g.scene.Cards))
}

// lift takes the three cards in some slots, and waits for the verdict.
func (g *table) lift(slots ...int) (lifted []render.Placed) {
	g.t.Helper()
	g.scene.Cards = slices.DeleteFunc(slices.Clone(g.scene.Cards), func(card render.Placed) bool {
		taken := slices.ContainsFunc(slots, func(slot int) bool { return g.slots[slot].At == card.At })
		if taken {
			lifted = append(lifted, card)
		}
		return taken
	})
	g.camera.show(pictureOf(g.scene))
	g.see("#banner", "Whose?")
	return lifted
}

// answer tells whose the last take was.
func (g *table) answer(player, points int) {
	g.t.Helper()
	g.tap(fmt.Sprintf(`#scores [data-key="player-%d"]`, player))
	g.scores[player] += points
	g.waitForScores()
}

func (g *table) waitForScores() {
	g.t.Helper()
	g.wait(`[...document.querySelectorAll("#scores b")].map((e) => e.textContent.replace("−", "-")) == "%d,%d"`, g.scores[0], g.scores[1])
}

// playSet takes the next set, and deals into its places while there are cards.
func (g *table) playSet(n, player int) {
	g.t.Helper()
	first := 3 * n % len(g.slots)
	lifted := g.lift(first, first+1, first+2)
	if len(g.deck) > 0 {
		for i := range lifted {
			lifted[i].Face = g.deck[i]
		}
		g.scene.Cards, g.deck = append(g.scene.Cards, lifted...), g.deck[3:]
		g.camera.show(pictureOf(g.scene))
	}
	g.answer(player, 1)
	if len(g.scene.Cards) > 0 {
		g.waitForDeck()
	}
}

func TestAWholeGameInTheApp(t *testing.T) {
	s, g := newAppSite(t), newTable(t, game.Standard, 800)
	g.start(s, game.Standard)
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
	g.start(s, game.Junior)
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

	t.Log("Edits, after a restart of the server and a phone call.")
	s.become(newServer(t))
	g.eval(`document.getElementById("camera").srcObject.getTracks()[0].stop()`)
	putRight(g)

	for n := 1; n < 9; n++ {
		g.playSet(n, 1)
	}
	g.wait(`document.getElementById("report").srcdoc.includes("Bo wins")`)
	g.look("report")
	g.tap("#report-game")
	g.see("#banner", "Bo wins")
	g.look("game-over")
}

// putRight makes each kind of edit, and undoes those that would change the rest of the game.
func putRight(g *table) {
	changes := func(ana, bo int) {
		g.t.Helper()
		g.scores[0], g.scores[1] = g.scores[0]+ana, g.scores[1]+bo
		g.waitForScores()
	}
	g.tap("#game-takes")
	g.look("takes")
	g.tap(`#sheet [data-take="1"]`)
	g.wait(`%s.some((picture) => picture.naturalWidth > 0)`, shown(".pictures img"))
	g.look("take")
	g.tap(`[data-player="1"]`)
	changes(-1, 1)
	g.tap("#strike")
	changes(0, -1)
	g.tap("#strike")
	changes(0, 1)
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
	changes(1, 0)
	g.tap("#sheet-close")
	g.tap("#game-undo")
	changes(-1, 0)

	g.tap(`#scores [data-key="player-0"]`)
	g.look("player")
	g.tap("#charge")
	changes(-1, 0)
	g.tap("#game-menu")
	g.look("menu")
	g.tap("#seats")
	g.tap(`[data-player="0"]`)
	g.look("seat")
	g.tap(`[data-seat="left"]`)
	g.seeNo("#sheet")
	g.tap("#game-menu")
	g.tap("#seats")
	g.see(`[data-player="0"]`, "left")
	g.tap("#sheet-close")
	g.waitForDeck()
}

func TestASoloGameFromARecordedVideo(t *testing.T) {
	folder, set := t.TempDir(), setsOf(faces)[0]
	scene := render.Table(1, faces, 800, 450)
	hand := render.Hand(1, scene.Cards[set[0]-1].At.Sub(geom.Pt(0, 60)), math.Pi/2)
	frames := bytes.Repeat(photoOf(scene), 16)
	scene.Covers = []render.Thing{hand}
	frames = append(frames, bytes.Repeat(photoOf(scene), 3)...)
	scene.Covers, scene.Cards = nil, slices.DeleteFunc(scene.Cards, func(card render.Placed) bool {
		return slices.ContainsFunc(set[:], func(id int) bool { return faces[id-1] == card.Face })
	})
	frames = append(frames, bytes.Repeat(photoOf(scene), 24)...)
	testenv.Run(t, folder, "ffmpeg", strings.Fields("-v error -r 8 -i "+writeFile(t, "frames.mjpeg", frames)+" -preset ultrafast -crf 16 -pix_fmt yuv420p take.mp4")...)

	s, b := newServeSite(t), newBrowser(t)
	b.do(chromedp.Navigate(s.url + "#setup"))
	b.tap(`[aria-label="Remove player 2"]`)
	b.tap("#to-aim")
	b.see(`[data-topic="source"]`, "camera")
	b.tap(`[data-do="source"]`)
	b.look("sources")
	b.tap("#sheet-close")
	b.choose("#video-file", "notes.mp4", []byte("no video"))
	b.see("#notices", "cannot play notes.mp4")
	video := must(os.ReadFile(filepath.Join(folder, "take.mp4")))(t)
	b.choose("#video-file", "take.mp4", video)
	b.see("#aim-verdict", "Ready")
	b.tap("#start")
	b.see("#banner", "Set: Player 1")
	b.see("#notices", "the video has ended")
	b.look("solo")

	b.do(chromedp.Reload())
	b.see("#notices", "choose take.mp4 again")
	b.choose("#video-file", "take.mp4", video)
	b.see("#notices", "the video has ended")
	b.see("#scores b", "1")
	b.tap("#game-menu")
	b.tap("#end")
	b.wait(`document.getElementById("report").srcdoc.includes("Player 1")`)
}
