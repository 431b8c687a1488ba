//go:build unix

package page_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/systeminfo"
	"github.com/chromedp/chromedp"

	"github.com/setcv/setcv/internal/dev/labels"
	"github.com/setcv/setcv/internal/dev/render"
	"github.com/setcv/setcv/internal/dev/testenv"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/present/schema"
	"github.com/setcv/setcv/solver"
)

// atMost reports a figure, and fails the benchmark if it is past its bar.
func atMost(b *testing.B, value, bar float64, unit string) {
	b.Helper()
	b.Logf("%.3f %s", value, unit) // a benchmark that fails prints no metrics
	b.ReportMetric(value, unit)
	if value > bar {
		b.Errorf("%g %s is over %g", value, unit, bar)
	}
}

// openApp returns a browser that has loaded the app, with api.js as the global "api".
func openApp(b *testing.B, s *site) *browser {
	page := newBrowser(b, chromedp.Flag("js-flags", "--expose-gc"), chromedp.Flag("enable-precise-memory-info", true))
	page.do(chromedp.Navigate(s.url))
	page.see("#privacy", "Works offline")
	page.eval(`(window.api = await import("./api.js"), 0)`)
	return page
}

// cpuSeconds returns the CPU time of Chromium's renderers, where the page and its worker run.
func (b *browser) cpuSeconds() (seconds float64) {
	for _, process := range must(chromedp.CallBrowser(b.ctx, systeminfo.GetProcessInfo, cdp.Empty{}))(b.t).ProcessInfo {
		if process.Type == "renderer" {
			seconds += process.CPUTime
		}
	}
	return seconds
}

// hold gives the page files, as the global "input.files".
func (b *browser) hold(paths ...string) {
	b.eval(`window.input ??= document.body.appendChild(Object.assign(document.createElement("input"), {type: "file", multiple: true, id: "held", hidden: true}))`)
	b.do(chromedp.SetUploadFiles(chromedp.CSS("#held"), paths))
}

// The host sends no validators here, so each file counts as often as it is asked for.
func BenchmarkFirstVisit(b *testing.B) {
	var sent atomic.Int64
	files := host(b, appFiles(b))
	openApp(b, newSite(b, appPath, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		answer := httptest.NewRecorder()
		files.ServeHTTP(answer, r)
		var packed bytes.Buffer
		zip := gzip.NewWriter(&packed)
		_, _ = zip.Write(answer.Body.Bytes()) // a buffer cannot fail
		_ = zip.Close()
		sent.Add(int64(min(packed.Len(), answer.Body.Len())))
		files.ServeHTTP(w, r)
	})))
	atMost(b, float64(sent.Load())/1e6, 5, "MB-gzipped")
}

// BenchmarkWarmTable holds the app against the last release's, whose dist/app folder SETCV_RELEASED_APP names.
// It compares CPU times, which other work on the machine disturbs least. It takes the two in turn,
// so that both meet the same machine, and the median round, since the first ones include compiling.
func BenchmarkWarmTable(b *testing.B) {
	const rounds, runs = 15, 15
	released := os.Getenv("SETCV_RELEASED_APP")
	if released == "" {
		testenv.Lacks(b, "the last release's app, named by SETCV_RELEASED_APP")
	}
	frame := writeFile(b, "frame.jpg", render.JPEG(pictureOf(render.Table(1, faces, 1280, 720)), 98))
	pages := []*browser{openApp(b, newAppSite(b)), openApp(b, newSite(b, appPath, host(b, os.DirFS(released))))}
	for _, page := range pages {
		page.hold(frame)
		page.eval(`window.frame = await createImageBitmap(input.files[0])`)
	}
	milliseconds := func(page *browser) float64 {
		before := page.cpuSeconds()
		for range runs {
			if cards := page.eval(`(await api.ask("POST", "solve", {body: await createImageBitmap(frame)})).cards.length`); cards != "12" {
				b.Fatalf("%s cards were read", cards)
			}
		}
		return 1000 * (page.cpuSeconds() - before) / runs
	}
	var ratios []float64
	for range rounds {
		now, before := milliseconds(pages[0]), milliseconds(pages[1])
		b.Logf("%.0f ms, and %.0f ms in the release", now, before)
		ratios = append(ratios, now/before)
	}
	slices.Sort(ratios)
	atMost(b, ratios[rounds/2], 0.7, "times-release")
}

func takesIn(b *testing.B, labels string) (takes []filmedTake) {
	for line := range bytes.Lines(must(os.ReadFile(labels))(b)) {
		var take filmedTake
		must(0, json.Unmarshal(line, &take))(b)
		takes = append(takes, take)
	}
	return takes
}

// BenchmarkFamily has a family play the whole game that SETCV_FILM names. Its labels lie beside it.
func BenchmarkFamily(b *testing.B) {
	path := os.Getenv("SETCV_FILM")
	if path == "" {
		testenv.Lacks(b, "a filmed game, named by SETCV_FILM")
	}
	takes := takesIn(b, strings.TrimSuffix(path, ".mp4")+".jsonl")
	_, taps := playAsFamily(b, path, game.Standard, strings.Split(takes[0].Seats, ","), takes)
	atMost(b, float64(taps), 2, "taps")
}

// BenchmarkFilmedGame plays the filmed game through the page, as a recorded video at
// twice its speed.
func BenchmarkFilmedGame(b *testing.B) {
	folder := filepath.Join(testenv.Shared(b), "game")
	page := openApp(b, newAppSite(b))
	page.press("setup", "aim")
	page.see("#no-source", "camera")
	page.do(chromedp.SetUploadFiles(chromedp.CSS("#video-file"), []string{filepath.Join(folder, "game.mp4")}))
	page.see("#aim-verdict", "12 cards")
	page.eval(`(window.video = document.getElementById("camera")).playbackRate = 2`)
	const memory = `[await api.inWorker((worker) => worker.ready()), (gc(), performance.memory.usedJSHeapSize)]`
	var early [2]float64
	neverBlocked(b, page, func() {
		page.press("start")
		for at := 18; at < 216; at += 18 { // no wait may outlast the patience
			page.wait(`video.currentTime > %d`, at)
			if at == 72 {
				early = evalJSON[[2]float64](page, memory)
			}
		}
		page.wait(`video.ended`)
	})
	late := evalJSON[[2]float64](page, memory)
	b.Logf("%.0f MB in the worker", late[0]/1e6)
	atMost(b, (late[0]+late[1])/(early[0]+early[1]), 1.2, "times-memory")
}

// BenchmarkSlowDevice gives the app the filmed game as a device four times slower would see
// it: after each frame, the film moves on by four times the CPU time that the frame took.
func BenchmarkSlowDevice(b *testing.B) {
	const slowdown, rate = 4, 8
	folder, frames := filepath.Join(testenv.Shared(b), "game"), b.TempDir()
	testenv.Run(b, folder, "ffmpeg", "-v", "error", "-i", "game.mp4", "-r", strconv.Itoa(rate), "-q:v", "3", filepath.Join(frames, "%05d.jpg"))
	files, page := must(filepath.Glob(filepath.Join(frames, "*.jpg")))(b), openApp(b, newAppSite(b))
	page.hold(files...)
	page.eval(`await api.ask("POST", "games", {query: {id: "slow-device", player: ["Ana", "Bo"]}})`)
	seen := 0
	for at, used := 0.0, page.cpuSeconds(); int(at*rate) < len(files); seen++ {
		page.eval(`await api.ask("POST", "tables/slow-device/frames", {query: {at: %g}, body: await createImageBitmap(input.files[%d])})`, at, int(at*rate))
		before := used
		used = page.cpuSeconds()
		at += max(1.0/rate, slowdown*(used-before))
	}
	b.Logf("it saw %d of %d frames", seen, len(files))

	found := evalJSON[[]filmedTake](page, `(await api.ask("GET", "tables/slow-device")).game.takes
		.filter(({struck}) => !struck).map(({cards, verdict}) => ({valid: verdict === "stands", cards: cards.map((c) => [c.count, c.color, c.shading, c.shape].join(" ")).sort()}))`)
	missed := 0
	for _, want := range takesIn(b, filepath.Join(folder, "game.jsonl")) {
		slices.Sort(want.Cards)
		if i := slices.IndexFunc(found, func(t filmedTake) bool { return t.Valid == want.Valid && slices.Equal(t.Cards, want.Cards) }); i >= 0 {
			found = slices.Delete(found, i, i+1)
		} else {
			missed++
			b.Logf("missed %+v", want)
		}
	}
	atMost(b, float64(missed), 0, "takes-missed")
	atMost(b, float64(len(found)), 0, "takes-invented")
}

// BenchmarkRealPhotos counts the real photos whose cards the app reads otherwise than this build does.
func BenchmarkRealPhotos(b *testing.B) {
	folder := filepath.Join(testenv.Shared(b), "photos")
	pictures, reader, page := must(labels.Load(folder))(b), must(theReader())(b), openApp(b, newAppSite(b))
	cardsOf := func(t schema.Table) string {
		var names []string
		for _, card := range t.Cards {
			names = append(names, card.Name)
		}
		slices.Sort(names)
		return strings.Join(names, ", ")
	}
	var otherCards, otherCertainty float64
	for _, picture := range pictures {
		path := filepath.Join(folder, picture.File)
		page.hold(path)
		native := schema.New(must(reader.Read(must(os.ReadFile(path))(b)))(b), solver.RevealNone)
		app := evalJSON[schema.Table](page, `await api.ask("POST", "solve", {body: input.files[0]})`)
		if cardsOf(app) != cardsOf(native) {
			otherCards++
			b.Logf("%s: the app reads %s\nand this build %s", picture.File, cardsOf(app), cardsOf(native))
		} else if app.Certain != native.Certain {
			otherCertainty++
		}
	}
	b.Logf("of %d photos, %g have the same cards and another certainty", len(pictures), otherCertainty)
	atMost(b, otherCards, 2, "other-cards")
}
