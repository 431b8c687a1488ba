package page_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/setcv/setcv/internal/dev/film"
	"github.com/setcv/setcv/internal/dev/render"
	"github.com/setcv/setcv/internal/play/game"
)

// junior is the Junior deck, in which each three cards are a set.
var junior = game.Junior.Cards()

// table is a Junior game that is played before the fake camera, by Ana and Bo.
type table struct {
	*browser
	camera camera
	film   *film.Film // only its scene is used
	dealt  int
}

func newTable(t testing.TB) *table {
	g := &table{film: film.New(640, junior[:9]...), dealt: 9}
	camera, flags := newCamera(t, pictureOf(g.film.Scene))
	g.browser, g.camera = newBrowser(t, flags...), camera
	g.cameraIs("granted")
	return g
}

// setUp names Ana and Bo, and chooses the Junior deck.
func (b *browser) setUp(address string) {
	b.t.Helper()
	b.do(chromedp.Navigate(address))
	b.press("setup", "junior")
	b.do(chromedp.SendKeys(chromedp.CSS("#names li:first-child input"), "Ana"), chromedp.SendKeys(chromedp.CSS("#names li:last-child input"), "Bo"))
}

func (g *table) start() {
	g.t.Helper()
	g.see("#aim-verdict", "Ready: 9 cards")
	g.look("aim")
	g.press("start")
	g.waitForDeck()
}

func (g *table) waitForDeck() {
	g.t.Helper()
	g.wait(`(({game, cards}) => game.deck === %d && cards.length === %d)(%s.view)`, len(junior)-g.dealt, len(g.film.Scene.Cards), state)
}

// takeSet lifts the deck's nth set.
func (g *table) takeSet(n int) {
	g.film.Lift(junior[3*n : 3*n+3]...)
	g.camera.show(pictureOf(g.film.Scene))
}

// holdHand holds a hand over the cards until an expression is true, and like a player tries again if nothing
// happens. Its arm points to a seat, in radians clockwise from the right.
func (g *table) holdHand(seat float64, until string) {
	g.t.Helper()
	g.film.Seat, g.film.Hand = seat, 0
	held := g.film.Scene
	held.Covers = []render.Thing{g.film.Arm(g.film.Slot(4))}
	showFor := func(scene render.Scene, frames int) {
		g.camera.show(pictureOf(scene))
		g.eval(`performance.clearResourceTimings()`)
		g.wait(`%s || performance.getEntriesByType("resource").filter(({name}) => name.includes("/frames")).length > %d`, until, frames)
	}
	for range 3 {
		showFor(g.film.Scene, 10)
		showFor(held, 20)
	}
	g.camera.show(pictureOf(g.film.Scene))
	g.wait("%s", until)
}

// deal lays the deck's next three cards.
func (g *table) deal() {
	g.t.Helper()
	g.film.Lay(slices.Clone(junior[g.dealt : g.dealt+3])...)
	g.dealt += 3
	g.camera.show(pictureOf(g.film.Scene))
	g.waitForDeck()
}

// scoresAre waits for scores such as "1,-1".
func (b *browser) scoresAre(want string) {
	b.t.Helper()
	b.wait(`[...document.querySelectorAll("#scores b")].map((e) => e.textContent.replace("−", "-")) == %q`, want)
}

// hear waits until something has been played or said.
func (b *browser) hear(what string) {
	b.t.Helper()
	b.wait(`heard.some((one) => one.startsWith(%q))`, what)
}

// report waits for the report's sheet, and returns its page.
func (b *browser) report() string {
	b.t.Helper()
	b.wait(`document.getElementById("report").srcdoc`)
	return b.eval(`document.getElementById("report").srcdoc`)
}

func (b *browser) reportSays(texts ...string) {
	b.t.Helper()
	page := b.report()
	if _, body, _ := strings.Cut(page, "<main>"); slices.ContainsFunc(texts, func(text string) bool { return !strings.Contains(body, text) }) {
		b.t.Errorf("the report lacks one of %q: %s", texts, body)
	}
}
