package watch

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"testing"
	"testing/fstest"
	"time"

	"github.com/setcv/setcv/internal/dev/film"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/play/match"
	"github.com/setcv/setcv/internal/present/events"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

type edit = func(*match.Match) ([]game.Event, error)

// pictured makes some edits and follows a film as an attended session does, and returns the pictures at its end.
func pictured(t *testing.T, log string, f *film.Film, edits ...edit) map[int]match.Pictures {
	t.Helper()
	s := started(t, Options{Window: true, Log: log})
	for _, edit := range edits {
		s.do(edit)
	}
	s.see(t, f)
	pictures := map[int]match.Pictures{}
	for _, take := range s.game.Status().Takes {
		pictures[take.Number] = s.game.Pictures(take.Number)
	}
	if err := s.close(); err != nil {
		t.Fatal(err)
	}
	return pictures
}

func taking(cards ...solver.Card) *film.Film {
	f := opening()
	f.Take(cards...)
	return f
}

func wantFiles(t *testing.T, log string, want int) {
	t.Helper()
	if found, err := os.ReadDir(log + ".pictures"); err != nil || len(found) != want {
		t.Errorf("the folder holds %v, want %d files: %v", found, want, err)
	}
}

func TestPicturesSurviveRestartsEditsAndTheNextGame(t *testing.T) {
	log, nothing := filepath.Join(t.TempDir(), "game.jsonl"), new(film.Film)
	first := pictured(t, log, taking(deck[:3]...))
	wantFiles(t, log, 2)
	amend := func(m *match.Match) ([]game.Event, error) {
		return m.Amend(1, [3]solver.Card{deck[0], deck[1], deck[50]})
	}
	for step, edits := range [][]edit{{amend}, {(*match.Match).Undo}, {(*match.Match).Stop}} {
		if again := pictured(t, log, nothing, edits...); first[1].Hand == nil || !reflect.DeepEqual(first, again) {
			t.Errorf("restart %d gives no pictures, or others", step+1)
		}
	}
	wantFiles(t, log, 4) // under the names of the take as read and as amended

	next := started(t, Options{Window: true, Log: log, Players: []string{"Ana"}})
	next.see(t, taking(deck[3:6]...))
	if err := next.close(); err != nil || len(next.game.Status().Takes) != 1 {
		t.Fatalf("the next game is %+v: %v", next.game.Status().Standing, err)
	}
	wantFiles(t, log, 6)
}

// The names are as the first release wrote them.
func TestThePicturesOfTheFirstReleaseOpen(t *testing.T) {
	log := filepath.Join(t.TempDir(), "game.jsonl")
	var text bytes.Buffer
	cards := []vision.Card{{Face: solver.Deck()[78]}, {Face: solver.Deck()[60]}, {Face: solver.Deck()[69]}}
	err := errors.Join(
		events.NewLog(&text).Append([]game.Event{
			{Kind: game.Start}, {Kind: game.Dealt, Cards: cards},
			{Kind: game.Taken, Take: 1, Time: 3200 * time.Millisecond, Cards: cards, Verdict: &solver.Verdict{Outcome: solver.Stands}},
		}),
		os.WriteFile(log, text.Bytes(), 0o600),
		os.CopyFS(log+".pictures", fstest.MapFS{
			"take-1-3200ms-78.60.69-before.jpg": {Data: []byte("before")}, "take-1-3200ms-78.60.69-hand.jpg": {Data: []byte("hand")},
		}),
	)
	if got := pictured(t, log, new(film.Film))[1]; err != nil || string(got.Before) != "before" || string(got.Hand) != "hand" {
		t.Errorf("got %q: %v", got, err)
	}
}

func TestAnotherGamesPicturesAreNotShown(t *testing.T) {
	log, other := filepath.Join(t.TempDir(), "game.jsonl"), filepath.Join(t.TempDir(), "other.jsonl")
	pictured(t, log, taking(deck[:3]...))
	pictured(t, other, taking(deck[3:6]...))
	if err := os.Rename(other, log); err != nil {
		t.Fatal(err)
	}
	if got := pictured(t, log, new(film.Film)); len(got) != 1 || got[1].Before != nil || got[1].Hand != nil {
		t.Errorf("of %d takes, the first has a picture of %d bytes", len(got), len(got[1].Before))
	}
}

func TestAPrivateLogHasPrivatePictures(t *testing.T) {
	log := filepath.Join(t.TempDir(), "game.jsonl")
	if err := os.WriteFile(log, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	pictured(t, log, taking(deck[:3]...))
	folder, err := os.Stat(log + ".pictures")
	if err != nil {
		t.Fatal(err)
	}
	if mode := folder.Mode().Perm(); mode != 0o700 && runtime.GOOS != "windows" { // which has no such modes
		t.Errorf("the folder's mode is %v", mode)
	}
}
