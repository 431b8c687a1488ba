package page_test

import (
	"fmt"
	"math"
	"net/http"
	"net/url"
	"path"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/setcv/setcv/internal/app/api"
	"github.com/setcv/setcv/internal/app/serve"
)

// holdCalls keeps some calls waiting until all have come, and lets them go together just
// after a frame has been read. Or on a loaded machine they might be refused, for want of a fresh frame.
func holdCalls(server http.Handler, calls int) http.Handler {
	var waiting atomic.Int64
	released := make(chan struct{})
	release := sync.OnceFunc(func() { close(released) })
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if path.Base(r.URL.Path) == "moves" {
			waiting.Add(1)
			select {
			case <-released:
			case <-time.After(patience):
			}
		}
		server.ServeHTTP(w, r)
		if path.Base(r.URL.Path) == "frames" && waiting.Load() >= int64(calls) {
			release()
		}
	})
}

func TestAProjectorAndTwoPhonesJoinRaceForACallAndOutlastARestart(t *testing.T) {
	t.Parallel()
	s := newSite(t, "/", down)
	network := &serve.Listener{Page: *must(url.Parse(s.url))(t), Token: "SECRET"} // as if phones could reach the site
	newClub := func() http.Handler {
		archive := &serve.DataFolder{Warn: func(err error) { t.Error(err) }}
		return serve.New(api.New(must(theReader())(t), api.Options{Invite: network.Invite, Archive: archive}), network.Token)
	}
	s.become(newClub())
	g := newTable(t)
	g.setUp(network.URL(""))
	g.tap(`[name="call"]`)
	g.wait(`document.querySelector('[name="seconds"]').value === "5"`)
	g.do(chromedp.SendKeys(chromedp.CSS(`[name="seconds"]`), "\b\b60")) // so that the machine's speed does not decide who is charged
	g.wait(`%s.setup.call > 5`, state)
	g.look("setup-calls")
	g.press("aim")
	g.hear("Ready: 9 cards read. Where does Ana sit? Hold a hand")

	t.Log("Before a rematch no seat is looked for, since the arm that gathers the last game's cards would give one.")
	g.eval(`history.replaceState(null, "", "#aim/" + %s.view.deal)`, state)
	g.do(chromedp.Reload())
	const requests = `performance.getEntriesByType("resource").filter(({name}) => name.includes(%q)).length`
	g.wait(requests+" > 2", "/api/aim")
	if frames := g.eval(requests, "/frames"); frames != "0" {
		t.Errorf("%s frames were searched for an arm", frames)
	}
	g.eval(`location.hash = "aim"`)
	g.tap("#title") // for the sound

	t.Log("Each player is called by name, and holds a hand over the cards.")
	for i, side := range []string{"bottom", "top"} {
		g.holdHand(math.Pi/2-math.Pi*float64(i), fmt.Sprintf(`%s.setup.seat?.[%d] === %q`, state, i, side))
	}
	g.hear("Where does Bo sit?")
	g.see("#seat-check", "If not, tap it")
	g.press("seat-top")
	g.see("#seat-question", "Where does Bo sit?")
	g.press("seat-top-left")
	g.wait(`%s.setup.seat == "bottom,top-left"`, state)
	g.start()
	g.press("guests")
	g.wait(`document.querySelector(".invitation img").naturalWidth > 0`)
	g.look("invitation")
	address := g.eval(`document.querySelector("#sheet a").href`)
	g.press("close")

	wall, phones := g.device(projector), []*browser{g.device(upright), g.device(upright)}
	guests := append(phones, wall)
	for _, guest := range guests {
		guest.do(chromedp.Navigate(address))
		guest.see("#banner", "Play!")
		guest.tap("#title") // for the sound
	}
	phones[0].look("guest-choosing")
	phones[0].press("be-0")
	phones[1].press("be-1")
	phones[1].look("guest-ready")

	t.Log("Both press before either has heard of the other.")
	server := *s.handler.Load()
	s.become(holdCalls(server, len(phones)))
	for _, phone := range phones {
		phone.tap(".call")
	}
	g.see("#banner", "called!")
	s.become(server)
	winner, scores := g.eval(`document.querySelector(".caller bdi").textContent`), "1,0"
	if winner == "Bo" {
		scores = "0,1"
	}
	for _, screen := range append(guests, g.browser) {
		screen.see("#banner", winner+" called!")
		screen.hear(winner + " called!")
		screen.wait(`document.getElementById("countdown").textContent > 0 && heard.filter((one) => one.endsWith("called!")).length === 1`)
		screen.seeNo(`[data-topic="error"]`)
	}
	wall.screenshot("projector-call")
	phones[0].look("guest-call")
	g.look("game-call")
	g.takeSet(0)
	for _, guest := range guests {
		guest.scoresAre(scores)
	}
	wall.screenshot("projector-set")

	t.Log("A guest cannot edit, see a set, or open another game.")
	const statuses = `await Promise.all([
		["POST", id + "/moves", '{"do":"adjust","player":0,"points":9}'], ["POST", id + "/undo"], ["POST", id + "/check", '{"no_set":true,"show":true}'],
		["DELETE", id], ["GET", "another-game"],
	].map(async ([method, path, body]) => (await fetch("/api/tables/" + path, {method, body})).status))`
	phones[0].eval(`window.id = %s.id`, state)
	if got := phones[0].eval("%s", statuses); got != "403,403,403,403,403" {
		t.Errorf("a guest gets %s", got)
	}
	phones[0].eval(`location.hash = "tables"`)
	phones[0].see("#notices", "A guest can only watch")
	phones[0].eval(`history.back()`)

	t.Log("The server restarts.")
	s.become(down)
	wall.see("#notices", "does not answer")
	s.become(newClub())
	g.deal()
	for g.eval(`!%s.view.game.call`, state) == "true" { // a call is refused if the last frame is seconds old, as on a loaded machine
		g.keys("m") // Bo's key
		g.wait(`%s.view.game.call || %s.length > 0`, state, shown(`[data-topic="error"]`))
	}
	wall.see("#banner", "Bo called!")
	g.takeSet(1)
	for _, guest := range guests {
		guest.scoresAre(map[string]string{"Ana": "1,1", "Bo": "0,2"}[winner])
		guest.seeNo(`#notices [role="alert"]`)
	}

	t.Log("The host sees the table from another device, and can put it right from there.")
	wall.do(chromedp.Navigate(network.URL("tables")))
	wall.see("#tables", "Set: Bo")
	wall.screenshot("projector-tables")
	wall.look("tables")
	wall.tap(`#tables [data-go]`)
	wall.see("#banner", "Set: Bo")
	wall.keys("1")
	g.see("#banner", "Set: Ana")

	t.Log("The phones follow the rematch with no new code, and can call in it.")
	g.press("more", "end")
	g.tap(`#banner [data-do="again"], #sheet [data-do="again"]`)
	g.press("start")
	phones[1].scoresAre("0,0")
	for phones[1].eval(`!%s.view.game.call`, state) == "true" {
		phones[1].wait(`!%s.view.stale`, state)
		phones[1].tap(".call")
		phones[1].wait(`%s.view.game.call || %s.length > 0`, state, shown(`[data-topic="error"]`))
	}
	g.see("#banner", "Bo called!")

	t.Log("A phone asks again who holds it, once its player is in the room's game no more.")
	g.eval(`await (await import("./api.js")).ask("POST", "games", {query: {player: ["Cy", "Ana"], call: 5, room: %s.saved.setup.room}})`, state)
	phones[1].see("#caller", "say who you are")
	phones[0].see("#scores", "Cy")
	phones[0].see("#caller", "Not Ana?")
}
