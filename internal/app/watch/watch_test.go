package watch

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/setcv/setcv/internal/dev/film"
	"github.com/setcv/setcv/internal/dev/testenv"
	"github.com/setcv/setcv/internal/dev/videotest"
	"github.com/setcv/setcv/internal/media/video"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/present/events"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

const width = 640

var (
	deck   = film.Deck()
	noSet  = []solver.Card{deck[3], deck[7], deck[9]}
	reader *vision.Reader
)

func TestMain(m *testing.M) {
	defer testenv.OwnHome()()
	film.Main(m, &reader)
}

// output gathers what Run prints, and may be read meanwhile.
type output struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (o *output) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.Write(p)
}

func (o *output) String() string {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.String()
}

func eventsIn(tb testing.TB, lines string, kinds ...game.Kind) (found []events.Event) {
	tb.Helper()
	for line := range strings.Lines(lines) {
		var e events.Event
		if err := json.Unmarshal([]byte(line), &e); err != nil {
			tb.Fatalf("%q: %v", line, err)
		}
		if slices.Contains(kinds, e.Kind) {
			found = append(found, e)
		}
	}
	return found
}

// story tells a run's events in short, without those that every deal has.
func story(tb testing.TB, lines string) string {
	tb.Helper()
	var words []string
	for _, e := range eventsIn(tb, lines, game.Taken, game.Struck, game.Back, game.Discard, game.Added, game.Removed,
		game.Cleared, game.Midway, game.Resumed, game.Scored, game.Ended, game.Lost, game.Found) {
		switch e.Kind {
		case game.Taken:
			words = append(words, map[bool]string{true: "set", false: "wrong"}[*e.Valid])
		case game.Scored:
			words = append(words, fmt.Sprint(e.Scores[0].Score))
		case game.Ended:
			words = append(words, "("+e.Text+")")
		default:
			words = append(words, string(e.Kind))
		}
	}
	return strings.Join(words, " ")
}

func watchFile(tb testing.TB, path string, o Options) string {
	tb.Helper()
	var out output
	o.Source, o.Out, o.Warn = video.Source{Kind: video.KindFile, Address: path}, &out, func(err error) { tb.Error(err) }
	if err := Run(tb.Context(), reader, o); err != nil {
		tb.Fatal(err)
	}
	return out.String()
}

func opening() *film.Film {
	f := film.New(width, deck[:12]...)
	f.Hold(film.Pause)
	return f
}

// shortGame has a set, a wrong call that goes back, a discard, three added cards and another set.
var shortGame = sync.OnceValues(func() (f *film.Film, handLeft []time.Duration) {
	f = opening()
	take := func(faces ...solver.Card) {
		f.Take(faces...)
		handLeft = append(handLeft, f.Now()-film.Pause)
	}
	take(deck[:3]...)
	f.Deal(deck[12:15]...)
	take(noSet...)
	f.Deal(noSet...)
	take(noSet...)
	f.Deal(deck[15:18]...)
	f.Deal(deck[18:21]...)
	take(deck[12:15]...)
	return f, handLeft
})

const shortStory = "set 1 wrong 0 returned wrong -1 discarded 0 added -1 set 0"

func TestEachRuleInARenderedGame(t *testing.T) {
	f, handLeft := shortGame()
	lines := watchFile(t, f.Write(t), Options{Players: []string{"Ana"}, JSON: true})
	if got := story(t, lines); got != shortStory {
		t.Fatalf("got %q, want %q", got, shortStory)
	}
	for i, e := range eventsIn(t, lines, game.Taken) {
		if late := e.Time - handLeft[i].Seconds(); late < 0 || late > 1 {
			t.Errorf("take %d came %.2f s after the hand left", e.Take, late)
		}
	}
	tables := eventsIn(t, lines, game.Table)
	if last := tables[len(tables)-1]; len(tables) != 9 || len(last.Cards) != 12 || !last.Certain || *last.Deck != 60 {
		t.Errorf("%d tables, and the last is %q with a deck of %d", len(tables), last.Text, *last.Deck)
	}
	for _, e := range tables {
		if e.Sets != nil || e.SetCount != nil || strings.Contains(e.Text, "set") {
			t.Errorf("with players, a table gives away its sets: %q", e.Text)
		}
	}
}

func TestARecordingHasEveryFrameAndChangesNoEvent(t *testing.T) {
	f := opening()
	f.Take(deck[:3]...)
	path, record := f.Write(t), filepath.Join(t.TempDir(), "out.mjpeg")
	if plain, shown := watchFile(t, path, Options{JSON: true}), watchFile(t, path, Options{JSON: true, Record: record, Mirror: true}); plain != shown {
		t.Errorf("without a recording:\n%s\nand with one:\n%s", plain, shown)
	}
	file, err := video.OpenFile(record)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	frames := 0
	for frame, _, err := file.NextFrom(0); err == nil; frame, _, err = file.NextFrom(0) {
		frame.Release()
		frames++
	}
	if want := int(f.Now() * film.Rate / time.Second); frames != want {
		t.Errorf("the recording has %d frames, want %d", frames, want)
	}
	if err := Run(t.Context(), reader, Options{Source: video.Source{Kind: video.KindFile, Address: path}, Record: path, Out: io.Discard}); err == nil {
		t.Error("a recording may replace its video")
	}
}

func TestANoticeOnAFileThatNobodyWatchesExpiresByTheFilmsTime(t *testing.T) {
	for hold, want := range map[time.Duration]string{0: "news", noticeTime: ""} {
		f := opening()
		f.Hold(hold)
		s := started(t, Options{Source: video.Source{Kind: video.KindFile, Address: f.Write(t)}, Players: []string{"Ana"}})
		if err := s.openFile(); err != nil {
			t.Fatal(err)
		}
		s.say("news")
		if err := errors.Join(s.play(), s.close()); err != nil || s.currentNotice().text != want {
			t.Errorf("after %v of film the notice is %q, want %q: %v", f.Now(), s.currentNotice().text, want, err)
		}
	}
}

func TestALostSourceIsReopenedWithTheGameIntact(t *testing.T) {
	f, _ := shortGame()
	camera := videotest.NewCamera(t, 10, f.Shots[0].Picture)
	ctx, quit := context.WithCancel(t.Context())
	var out output
	ended := make(chan error)
	go func() {
		source := video.Source{Kind: video.KindStream, Address: camera.URL}
		ended <- Run(ctx, reader, Options{Source: source, Players: []string{"Ana"}, JSON: true, Out: &out, Notes: io.Discard})
	}()
	await := func(kind game.Kind) {
		videotest.Eventually(t, string(kind), func() bool { return len(eventsIn(t, out.String(), kind)) > 0 })
	}
	await(game.Table)
	camera.Stalled.Store(true)
	await(game.Lost)
	camera.Show(t, f.Shots[2].Picture)
	camera.Stalled.Store(false)
	await(game.Scored)
	quit()
	if err := <-ended; err != nil {
		t.Error(err)
	}
	if got := story(t, out.String()); !strings.HasPrefix(got, "lost found") || !strings.Contains(got, "set 1") {
		t.Errorf("got %q", got)
	}
}

func TestNamesCannotDriveTheTerminal(t *testing.T) {
	if text := watchFile(t, opening().Write(t), Options{Players: []string{"\x1b[2JAna", "李"}}); strings.Contains(text, "\x1b") || !strings.Contains(text, "李") {
		t.Errorf("got %q", text)
	}
}
