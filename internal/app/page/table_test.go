package page_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/setcv/setcv/internal/dev/render"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/solver"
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
	g.listen()
	// A browser with no screen grants no wake lock.
	g.beforeEachPage(`window.awake = new Set();
		navigator.wakeLock.request = async () => { const lock = {release: async () => awake.delete(lock)}; awake.add(lock); return lock; };`)
	return g
}

// listen makes later pages write down, in heard, what would be heard.
func (b *browser) listen() {
	b.beforeEachPage(`window.heard = [];
		const start = OscillatorNode.prototype.start;
		OscillatorNode.prototype.start = function (at) { heard.push(this.type); start.call(this, at); };
		window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
		Object.assign(speechSynthesis, {getVoices: () => [{localService: true, lang: "en"}], speak: ({text}) => heard.push(text)});`)
}

// setUp names the players, and stops at aiming.
func (g *table) setUp(s *site, deck game.Deck) {
	g.do(chromedp.Navigate(s.url))
	g.tap("#play")
	g.wait(`document.querySelectorAll("#names input").length === 2`)
	g.do(chromedp.SendKeys(chromedp.CSS("#names li:first-child input"), "Ana"), chromedp.SendKeys(chromedp.CSS("#names li:last-child input"), "Bo"))
	g.tap(fmt.Sprintf(`[value=%q]`, deck))
	g.look("setup")
	g.tap("#to-aim")
	g.see("#aim-verdict", "Ready")
}

func (g *table) start() {
	g.see("#aim-verdict", fmt.Sprintf("Ready: %d cards", len(g.slots)))
	g.look("aim")
	g.tap("#start")
	g.waitForDeck()
}

func (g *table) waitForDeck() {
	g.t.Helper()
	g.wait(`document.getElementById("title").textContent === "Deck %d" && %s.length === %d`, len(g.deck), shown("polygon"), len(g.scene.Cards))
}

// lift takes the cards in some slots.
func (g *table) lift(slots ...int) (lifted []render.Placed) {
	g.scene.Cards = slices.DeleteFunc(slices.Clone(g.scene.Cards), func(card render.Placed) bool {
		taken := slices.ContainsFunc(slots, func(slot int) bool { return g.slots[slot].At == card.At })
		if taken {
			lifted = append(lifted, card)
		}
		return taken
	})
	g.camera.show(pictureOf(g.scene))
	return lifted
}

// deal lays the deck's next cards where others were lifted.
func (g *table) deal(places []render.Placed) {
	for _, card := range places[:min(len(places), len(g.deck))] {
		card.Face, g.deck = g.deck[0], g.deck[1:]
		g.scene.Cards = append(g.scene.Cards, card)
	}
	g.camera.show(pictureOf(g.scene))
}

// answer tells whose the last take was.
func (g *table) answer(player, points int) {
	g.t.Helper()
	g.tap(fmt.Sprintf(`#scores [data-key="player-%d"]`, player))
	g.scored(player, points)
}

// scored waits until a player's score has changed by some points, and no other has.
func (g *table) scored(player, points int) {
	g.t.Helper()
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
	g.see("#banner", "Whose?")
	g.deal(lifted)
	g.answer(player, 1)
	if len(g.scene.Cards) > 0 {
		g.waitForDeck()
	}
}
