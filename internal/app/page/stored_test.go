package page_test

import (
	"archive/zip"
	"net/url"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// The ZIP file holds the databases of a profile of Chromium 156, in which the app of the first
// release, at http://setcv.localhost, followed a rendered game and read a rendered photo.
func TestWhatTheFirstReleaseStoredOpensWhole(t *testing.T) {
	t.Parallel()
	stored, profile := must(zip.OpenReader("testdata/first-release-profile.zip"))(t), t.TempDir()
	defer stored.Close()
	must(0, os.CopyFS(profile, stored))(t)
	server := must(url.Parse(newAppSite(t).url))(t).Host
	b := newBrowser(t, chromedp.UserDataDir(profile), chromedp.Flag("host-resolver-rules", "MAP setcv.localhost "+server+", MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	b.beforeEachPage(`navigator.standalone = false`) // as in Safari on iOS
	b.do(chromedp.Navigate("http://setcv.localhost" + appPath))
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
