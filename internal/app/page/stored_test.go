package page_test

import (
	"io"
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// restoreDatabase fills the browser's database from JSON in which Blobs and ArrayBuffers are in Base64.
const restoreDatabase = `await new Promise((done) => {
	const bytes = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
	const {version, values} = JSON.parse(%q, (_, v) => (v?.Blob ? new Blob([bytes(v.Blob)]) : v?.ArrayBuffer ? bytes(v.ArrayBuffer).buffer : v));
	const request = indexedDB.open("setcv", version);
	request.onupgradeneeded = () => {
		const store = request.result.createObjectStore("values");
		for (const [key, value] of Object.entries(values)) store.put(value, key);
	};
	request.onsuccess = () => done(request.result.close());
})`

// testdata/database-1.json is all that the page of the first release stored of a rendered game and a rendered photo.
func TestWhatTheFirstReleaseStoredOpensWhole(t *testing.T) {
	t.Parallel()
	blank := http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, `<html><link rel="icon" href="data:,">`)
	})
	s, b := newSite(t, appPath, blank), newBrowser(t)
	b.do(chromedp.Navigate(s.url))
	b.eval(restoreDatabase, must(os.ReadFile("testdata/database-1.json"))(t))
	s.become(host(t, appFiles(t)))
	b.beforeEachPage(`navigator.standalone = false`) // as in Safari on iOS
	b.do(chromedp.Reload())
	b.see(`[data-do="export-all"]`, "Export your games first")
	b.see("#ways", "Ana 0 · Bo 1")
	b.look("home-unfinished")

	b.tap(`[data-go^="photo/"]`)
	b.see("#summary", "1 of 3 found")
	b.wait(`document.querySelectorAll("polygon").length === 11 && document.querySelector("#world img").naturalWidth === 640`)

	b.press("home")
	b.tap(`[data-go^="game/"]`)
	b.scoresAre("0,1")
	b.see("#title", "Deck 15")
	b.look("game-no-camera")
	b.press("takes", "take-1")
	b.wait(`%s.filter((picture) => picture.naturalWidth > 0).length === 2`, shown(".pictures img"))
	b.press("close", "home", "games")
	b.tap("#game-list .take")
	if page := b.report(); !strings.Contains(page, "Bo") {
		t.Errorf("the report is %s", page)
	}
}
