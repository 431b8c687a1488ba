package page_test

import (
	"context"
	"net/http"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/setcv/setcv/internal/dev/render"
	"github.com/setcv/setcv/internal/geom"
)

func TestALiveTableKeepsItsCorrectionsAndHidesWhatIsStale(t *testing.T) {
	t.Parallel()
	scene := render.Table(1, faces, 800, 450)
	camera, flags := newCamera(t, pictureOf(scene))
	s, b := newServeSite(t), newBrowser(t, flags...)
	b.cameraIs("granted")
	b.beforeEachPage(`delete window.VideoFrame`) // as in some browsers
	b.do(chromedp.Navigate(s.url + "#live"))
	b.see("#summary", "12 cards read")
	b.edit(1)
	b.nameCard(undealt[0].String())
	corrected := func() {
		b.t.Helper()
		b.wait(`(({cards}) => cards.length === 12 && cards.some((card) => card.name === %q))(%s.view)`, undealt[0].String(), state)
	}
	corrected()

	t.Log("The tab is hidden, and comes back while the table slides into view.")
	hide := func(hidden bool) {
		b.eval(`Object.defineProperty(document, "hidden", {value: %t, configurable: true}) && document.dispatchEvent(new Event("visibilitychange"))`, hidden)
	}
	hide(true)
	b.wait(`%s.view.stale`, state)
	for _, shift := range []float64{150, 75, 0} {
		slid := scene
		slid.View.Target = slid.View.Target.Add(geom.Pt(shift, 0))
		camera.show(pictureOf(slid))
		hide(false)
		b.wait(`%s.view.position > %s + 1`, state, b.eval(`%s.view.position`, state))
	}
	corrected()

	t.Log("While the server hangs nothing is shown as true, and a hint outlasts its restart and a reload.")
	b.press("clear")
	b.seeNo("#chosen li")
	b.press("hint")
	b.see("#summary", "among these 12 cards")
	b.press("hint")
	b.outlines(1)
	b.look("live")
	hanging, restart := context.WithCancel(t.Context())
	s.become(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { <-hanging.Done(); down(w, r) }))
	b.eval(`document.adoptedStyleSheets[0].disabled = true`)
	b.seeNo("#marks, #summary")
	b.look("stale")
	s.become(newServer(t))
	restart()
	b.do(chromedp.Reload())
	corrected()
	b.outlines(1)

	t.Log("A hint is of one deal alone.")
	scene.Cards = slices.Clone(scene.Cards[:9])
	camera.show(pictureOf(scene))
	b.see("#summary", "9 cards read")
	b.outlines(0)

	t.Log("A second tab takes the table over.")
	b.eval(`(window.other = open(location.href), 0)`)
	b.wait(`location.hash === "#home" && !%s.source`, state)
	b.eval(`other.close()`)
	b.see("#notices", "another tab")
}
