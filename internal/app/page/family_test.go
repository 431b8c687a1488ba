package page_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"image"
	"math"
	"path/filepath"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/setcv/setcv/internal/dev/film"
	"github.com/setcv/setcv/internal/media/video"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/solver"
)

// filmedTake is the truth about a take, as a line of a filmed game's labels has it.
type filmedTake struct {
	Cards       []string
	Valid       bool
	Time        float64
	Seat, Seats string // the taker's, and everyone's
}

// playAsFamily has a new family in German play a filmed game from the first screen to a rematch, and returns
// its taps during the game. It answers questions at the end, which takes a tap each. The film is an MP4 file.
func playAsFamily(t testing.TB, path string, deck game.Deck, seats []string, takes []filmedTake) (b *browser, taps int) {
	b = newBrowser(t, chromedp.Flag("accept-lang", "de-DE"))
	chooseFilm := func() { b.do(chromedp.SetUploadFiles(chromedp.CSS("#video-file"), []string{path})) }
	b.do(chromedp.Navigate(newAppSite(t).url))
	b.press("setup", deck.String())
	for range seats[2:] {
		b.press("add-player")
	}
	b.press("aim")
	b.see("#no-source", "Kamera")
	chooseFilm()
	b.see("#seat-question", "Wo sitzt Person 1?")
	b.wait(`!%s.view.aim`, state) // a low stand is good enough
	for _, seat := range seats {
		b.press("seat-" + seat)
	}
	b.look("family-aim")
	b.press("start")

	before, scores := b.taps, make([]int, len(seats))
	for _, take := range takes {
		b.wait(`%s.view.position > %g`, state, take.Time)
		scores[slices.Index(seats, take.Seat)] += map[bool]int{true: 1, false: -1}[take.Valid]
	}
	b.wait(`(({game, stale}) => game.end || game.notes?.[0]?.key === "over-but-open" || stale && document.getElementById("camera").ended)(%s.view)`, state)
	const asked = state + `.view.game.takes.filter(({asks}) => asks === "whose")`
	for open := evalJSON[[]filmedTake](b, asked+`.map(({time}) => ({time}))`); len(open) > 0; {
		last := open[len(open)-1].Time
		truth := slices.MinFunc(takes, func(a, b filmedTake) int { return cmp.Compare(math.Abs(a.Time-last), math.Abs(b.Time-last)) })
		b.wait(`(({banner, takes}) => takes.find(({number}) => number === banner.take).time === %g)(%s.view.game)`, last, state)
		b.tap(fmt.Sprintf("#scores .asked:nth-child(%d)", 1+slices.Index(seats, truth.Seat)))
		b.wait(`%s.length < %d`, asked, len(open))
		open = evalJSON[[]filmedTake](b, asked+`.map(({time}) => ({time}))`) // one answer may settle several takes
	}
	taps = b.taps - before
	b.scoresAre(b.eval("%s", must(json.Marshal(scores))(t)))
	b.reportSays("Zug um Zug")
	b.look("report")

	setup, id := b.eval(`JSON.stringify(%s.view.game.setup)`, state), b.eval(`%s.id`, state)
	b.tap(`#sheet [data-do="again"]`)
	b.see("#aim-verdict", "Legt aus")
	chooseFilm()
	b.wait(`%[1]s.view.id !== %[2]q && JSON.stringify(%[1]s.view.game.setup) === %[3]q`, state, id, setup)
	return b, taps
}

func TestAFamilyPlaysAWholeGameInGermanBeforeALaptop(t *testing.T) {
	t.Parallel()
	seats := []string{"left", "right"}
	script := film.NewGameOf(junior, game.Junior.TableSize(), 1, []float64{90, 270}, 0, film.WrongCall, film.Eager, film.Plain, film.Eager,
		film.Plain, film.Eager, film.Plain, film.Eager, film.Plain, film.Eager)
	path := filepath.Join(t.TempDir(), "game.mjpeg")
	recorder := must(video.NewRecorder(path, film.Rate, func(err error) { t.Log(err) }))(t)
	for frame, at := range script.Frames(film.Laptop, image.Pt(960, 540)) {
		must(0, recorder.Write(video.Frame{Image: frame.Clone(), Time: at}))(t)
	}
	must(0, recorder.Close())(t)
	var takes []filmedTake
	for _, take := range script.Takes {
		takes = append(takes, filmedTake{Valid: solver.IsSet(take.Cards[0], take.Cards[1], take.Cards[2]), Time: take.Lifted, Seat: seats[take.Player]})
	}
	t.Logf("The film has %d takes in %.0f s.", len(takes), script.Length)

	b, taps := playAsFamily(t, writeFile(t, "game.mp4", asMP4(t, path)), game.Junior, seats, takes)
	if taps > 2 {
		t.Errorf("the game took %d taps", taps)
	}
	b.hear("Kein Set")
	b.wait(`heard.some((one) => /^Person \d 2$/.test(one)) && heard.some((one) => /gewinnt|Gleichstand/.test(one))`)
}
