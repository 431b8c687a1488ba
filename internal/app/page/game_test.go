package page_test

import (
	"context"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/setcv/setcv/internal/app/serve"
	"github.com/setcv/setcv/internal/app/watch"
	"github.com/setcv/setcv/internal/dev/film"
	"github.com/setcv/setcv/internal/dev/testenv"
	"github.com/setcv/setcv/internal/media/video"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/solver"
)

// filmGame films a whole Junior game that begins with a wrong call, and returns its takes.
// Every third take is that of Bo, who sits at the top, and the others are Ana's, from the bottom.
func filmGame() (*film.Film, [][]solver.Card) {
	f, takes := film.New(640, junior[:9]...), [][]solver.Card{{junior[0], junior[1], junior[3]}}
	f.Hold(film.Pause)
	f.Gather(takes[0]...)
	f.Hold(film.Pause)
	f.Deal(takes[0]...)
	for n := 0; n < len(junior); n += 3 {
		takes = append(takes, junior[n:n+3])
		f.Seat = math.Pi/2 - math.Pi*float64(len(takes)%3/2)
		f.Gather(junior[n : n+3]...)
		f.Hold(film.Pause)
		if n+9 < len(junior) {
			f.Deal(junior[n+9 : n+12]...)
		}
	}
	f.Hold(film.Pause)
	return f, takes
}

func asMP4(t testing.TB, mjpeg string) []byte {
	testenv.Run(t, filepath.Dir(mjpeg), "ffmpeg", strings.Fields("-v error -r 8 -i game.mjpeg -preset ultrafast -crf 16 -pix_fmt yuv420p game.mp4")...)
	return must(os.ReadFile(filepath.Join(filepath.Dir(mjpeg), "game.mp4")))(t)
}

// wantFilmedGame waits for the end of filmGame's game.
func (b *browser) wantFilmedGame(takes [][]solver.Card) {
	b.t.Helper()
	for i := range takes {
		b.wait(`%s.view.game.takes[%d]`, state, i)
	}
	b.wait(`%s.view.game.end`, state)
	b.scoresAre("5,3")
	for i, cards := range takes {
		got := strings.Split(b.eval(`%s.view.game.takes[%d].cards.map((card) => card.name)`, state, i), ",")
		if slices.ContainsFunc(cards, func(c solver.Card) bool { return !slices.Contains(got, c.String()) }) {
			b.t.Errorf("take %d has %v, want %v", i+1, got, cards)
		}
	}
}

func TestAFilmedGameEndsAlikeUnderWatchUnderServeAndInTheApp(t *testing.T) {
	t.Parallel()
	f, takes := filmGame()
	path := f.Write(t)
	recording := asMP4(t, path)

	t.Run("watch", func(t *testing.T) {
		t.Parallel()
		b := newBrowser(t)
		watchFilm(b, path)
		b.wantFilmedGame(takes)
		b.hear("Ana wins")
		b.look("watch-over")
		b.press("report")
		if page := b.report(); !strings.Contains(page, "Ana wins") || strings.Contains(page, "resumed") {
			t.Errorf("the report is %s", page)
		}
	})

	t.Run("serve, with a reload", func(t *testing.T) {
		t.Parallel()
		s, b := newServeSite(t), newBrowser(t)
		b.setUp(s.url)
		b.press("aim")
		b.see("#no-source", "camera")
		b.look("aim-stands")
		b.choose("#video-file", "notes.mp4", []byte("no video"))
		b.see("#notices", "Cannot play notes.mp4")
		b.choose("#video-file", "game.mp4", recording)
		b.hear("Ready: 9 cards read. Where does Ana sit?")
		b.press("seat-bottom", "seat-top", "start")
		b.wait(`%s.view.game.takes.length > 3`, state)
		b.do(chromedp.Reload())
		b.see("#no-source", "choose game.mp4 again")
		b.look("choose-again")
		b.choose("#video-file", "game.mp4", recording)
		b.wantFilmedGame(takes)
		b.reportSays("Ana wins")
	})

	t.Run("the app, offline", func(t *testing.T) {
		t.Parallel()
		s, b := newAppSite(t), newBrowser(t)
		b.setUp(s.url)
		b.press("aim")
		b.see("#no-source", "camera")
		b.choose("#video-file", "game.mp4", recording)
		b.wait(`navigator.serviceWorker.controller`)
		s.become(down)
		b.press("seat-bottom", "seat-top", "start")
		b.wantFilmedGame(takes)
		b.reportSays("Ana wins")
	})
}

func watchFilm(b *browser, path string) {
	address, ended := make(chan string, 1), make(chan error, 1)
	ctx, quit := context.WithCancel(context.Background())
	go func() {
		ended <- watch.Run(ctx, must(theReader())(b.t), watch.Options{
			Source: video.Source{Kind: video.KindFile, Address: path}, Players: []string{"Ana", "Bo"}, Seats: []game.Side{"bottom", "top"}, Deck: game.Junior,
			Window: true, Mirror: true, Network: serve.Network{Addr: ":0"}, Out: io.Discard, Notes: io.Discard,
			Warn: func(err error) { b.t.Error(err) }, Browse: func(url string) error { address <- url; return nil },
		})
		close(address)
	}()
	b.t.Cleanup(func() { quit(); must(0, <-ended)(b.t) })
	b.do(chromedp.Navigate(<-address))
	b.wait(`document.querySelector("#world img").naturalWidth === 640`)
	b.keys(" ")
	b.see("#status", "Paused")
	b.keys("c")
	b.look("watch-which-card")
	// A browser tells late that it has closed a dialog. The key that follows must not be lost meanwhile.
	b.eval(`addEventListener("close", (event) => event.stopPropagation(), {capture: true, once: true})`)
	b.keys(kb.Escape + " ")
	b.wait(`!%s.view.camera.still`, state)
}

func TestAGameCanBePutRight(t *testing.T) {
	t.Parallel()
	s, g := newServeSite(t), newTable(t)
	g.setUp(s.url)
	g.tap(`[name="head-start"]`)
	g.look("setup")

	t.Log("A camera that is denied starts once it is allowed.")
	g.cameraIs("denied")
	g.press("aim")
	g.see("#no-source", "not allowed")
	g.look("no-camera")
	g.cameraIs("granted")
	g.start()
	g.see("#banner", "Play!")
	g.look("game-start")

	t.Log("The report so far gives no set away, and the referee goes on beneath it.")
	g.press("more")
	g.look("menu")
	g.press("report")
	if page := g.report(); strings.Contains(page, junior[0].String()) || strings.Contains(page, "resumed") {
		t.Errorf("the report is %s", page)
	}
	g.takeSet(0)
	g.hear("Set. Whose?")
	g.press("close")
	g.see("#banner", "Set. Whose?")
	g.look("game-whose")
	g.tap("#scores button")
	g.scoresAre("1,0")
	g.hear("Ana 1")
	g.deal()
	g.look("game-set")

	t.Log("A double tap gives one hint.")
	g.doubleTap("hint")
	g.see("#banner", "among these 9 cards")
	g.press("hint")
	g.see("#banner", "One card of a set")
	g.hear("One card of a set: ")
	g.seeNo("#numbers span")
	g.look("game-hint")
	g.press("hide")

	t.Log("A phone call ends the camera's track, and the server restarts.")
	g.eval(`(%s.source.stream.getTracks()[0].stop(), awake.clear(), document.dispatchEvent(new Event("visibilitychange")))`, state)
	g.wait(`awake.size === 1`)
	s.become(newServer(t))
	g.wait(`%s.saved.log.includes("resumed")`, state)
	g.waitForDeck()
	editTakes(g)
	loseAnswers(g, s)

	t.Log("The game is ended while a take is open.")
	g.takeSet(1)
	g.see("#banner", "Whose?")
	g.press("more", "end")
	g.see("#status", "The game is over, but 1 take is still open")
	g.seeNo("#sheet")
	g.look("game-over-open")
	g.keys("2")
	g.see("#banner", "Bo wins")
	g.report()
	g.press("close", "home", "games")
	importTwins(g.browser)
}

// editTakes makes each kind of edit to a take, and leaves the game as it was.
func editTakes(g *table) {
	g.press("takes")
	g.look("takes")
	g.press("take-1")
	g.wait(`%s.some((picture) => picture.naturalWidth > 0)`, shown(".pictures img"))
	g.look("take")
	g.press("player-1")
	g.scoresAre("0,1")
	g.keys("x")
	g.scoresAre("0,0")
	g.keys("x")
	g.scoresAre("0,1")
	g.keys("c" + kb.ArrowRight + "2" + kb.Enter)
	g.see("#sheet-title", "Not a set")
	g.keys(kb.Escape)
	g.press("undo")
	g.scoresAre("0,1")

	g.press("takes", "add-take", "save")
	g.see("#sheet-error", "Choose a number")
	for i, card := range junior[21:23] {
		g.press(fmt.Sprint("card-", i))
		g.press(strings.Fields(strings.TrimSuffix(card.String(), "s"))...)
	}
	g.press("card-2", "third")
	g.wait(`document.querySelector('[data-do="card-2"] svg').ariaLabel === %q`, junior[23].String())
	g.look("add-take")
	g.press("save")
	g.see("#banner", "Set. Whose?")
	g.press("undo")
	g.see("#banner", "Undone")
	g.keys("j1+")
	g.scoresAre("1,1")
	g.look("player")
	g.keys(kb.Enter)
	g.press("more", "seats", "player-0")
	g.look("seat")
	g.press("seat-left")
	g.seeNo("#sheet")
}

// loseAnswers charges a player twice while the server's answers are lost on the way, which counts once.
func loseAnswers(g *table, s *site) {
	server := *s.handler.Load()
	s.become(deaf(server))
	g.wait(`%s.lostAt`, state) // or a view that was asked for earlier would tell of the charge
	g.tap("#scores button")
	for range 2 {
		g.press("charge")
		g.see("#sheet-error", "does not answer")
	}
	g.look("not-done")
	g.hear("The table is not being read")
	s.become(server)
	g.seeNo("#sheet")
	g.scoresAre("0,1")
}

// importTwins goes on from a list of one game, which Bo has won 2 to 0.
func importTwins(b *browser) {
	b.see("#game-list", "Ana 0 · Bo 2")
	b.look("past-games")
	b.press("more")
	log := b.download(`[data-do="export"]`)
	lines := strings.SplitAfter(string(log), "\n")
	earlier := strings.Join(lines[:len(lines)/2], "")
	importLog := func(text, want string) {
		b.t.Helper()
		b.choose("#log-file", "game.jsonl", []byte(text))
		b.report()
		b.press("close")
		b.wait(`document.querySelectorAll("#game-list li").length === 1`)
		b.see("#game-list", want)
	}
	importLog(earlier, "Bo wins")
	importLog(strings.ReplaceAll(string(log), "\n", "\r\n")+`{"format":"setcv-g`, "Bo wins")
	b.press("more", "delete", "save")
	b.see("#no-games", "No games")
	importLog(earlier, "Unfinished")
	importLog(string(log), "Bo wins")
	b.choose("#log-file", "notes.txt", []byte("no log\n"))
	b.see("#notices", "Cannot import notes.txt")
}
