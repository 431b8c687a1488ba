package page_test

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/setcv/setcv/internal/app/serve"
	"github.com/setcv/setcv/internal/dev/render"
)

func TestWhenTheServerFails(t *testing.T) {
	scene := render.Table(1, faces, 960, 540)
	camera, flags := newCamera(t, pictureOf(scene))
	s, b := newServeSite(t), newBrowser(t, flags...)
	b.beforeEachPage(`delete window.VideoFrame`) // as in some browsers
	b.do(chromedp.Navigate(s.url))

	t.Log("A photo gives nothing away meanwhile, and loses nothing.")
	b.choosePhoto("table.jpg", tableJPEG(), "12 cards read")
	b.edit(12)
	b.tap(`[data-fix="none"]`)
	b.see("#summary", "11 cards read")
	s.become(down)
	for range 2 {
		b.tap("#hint")
	}
	b.see("#notices", "does not answer")
	b.edit(1)
	b.nameCard(undealt[0].String())
	b.see("#sheet-error", "Not done")
	b.look("not-saved")
	s.become(newServer(t))
	b.seeNo(`[data-topic="connection"]`)
	b.tap("#save")
	b.seeNo("#sheet")
	b.see("#summary", "11 cards read")
	b.tap("#hint")
	b.see("#summary", "among these 11 cards")

	t.Log("A live table keeps its corrections, and hides what may no longer be true.")
	b.tap(`#bar [data-go="live"]`)
	b.see("#summary", "12 cards read")
	b.edit(1)
	b.nameCard(undealt[0].String())
	corrected := fmt.Sprintf(`%s.some((e) => e.ariaLabel.endsWith(%q))`, shown("polygon"), undealt[0].String())
	b.wait("%s", corrected)
	for range 2 {
		b.tap("#hint")
	}
	b.outlines(1)
	b.look("live")
	hanging, restart := context.WithCancel(t.Context())
	s.become(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { <-hanging.Done(); down(w, r) }))
	b.eval(`document.adoptedStyleSheets[0].disabled = true`)
	b.seeNo("#marks, #summary")
	b.look("stale")
	b.eval(`document.adoptedStyleSheets[0].disabled = false`)
	s.become(newServer(t))
	restart()
	b.tap("#hint") // only the new server can answer it
	b.wait("%s", corrected)
	b.see("#summary", "are in one set")
	b.tap("#clear")
	b.edit(12)
	b.tap(`[data-fix="out"]`)
	b.see("#numbers .aside", "12")
	b.do(chromedp.Reload())
	b.wait("%s", corrected)
	b.see("#summary", "11 cards read")
	b.look("live-aside")
	b.tap(`polygon[aria-label*="out of play"]`)
	b.tap(`[data-fix="in"]`)
	b.see("#summary", "12 cards read")

	t.Log("A hint or a call is of one deal alone.")
	for range 2 {
		b.tap("#hint")
	}
	b.outlines(1)
	b.tap("#no-set")
	b.see("#summary", "there")
	scene.Cards = slices.Clone(scene.Cards[:9])
	camera.show(pictureOf(scene))
	b.see("#summary", "9 cards read")
	b.outlines(0)
	b.tap(`#bar [data-go="home"]`)
	b.wait(`document.getElementById("camera").srcObject === null`)

	t.Log("A part of the page that did not load is said, and fetched again.")
	server := newServer(t)
	s.become(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/encoder.js" {
			down(w, r)
		}
		server.ServeHTTP(w, r)
	}))
	b.do(chromedp.Reload())
	b.tap(`#home [data-go="live"]`)
	b.see("#notices", "cannot be prepared")
	s.become(server)
	b.see("#summary", "9 cards read")
	b.seeNo(`[data-topic="source"]`)

	t.Log("Over plain HTTP in a network, photos work, and the camera says what it needs.")
	s.become(serve.New(must(theReader())(t), "SECRET"))
	b.do(chromedp.Navigate(strings.Replace(s.url, "127.0.0.1", phoneHost, 1) + "?token=SECRET"))
	b.choosePhoto("table.jpg", tableJPEG(), "12 cards read")
	b.tap(`#bar [data-go="live"]`)
	b.see("#notices", "--tls")
	b.look("no-https")
}
