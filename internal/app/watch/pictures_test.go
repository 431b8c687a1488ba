package watch

import (
	"io"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"testing"
	"time"

	"github.com/setcv/setcv/internal/dev/film"
	"github.com/setcv/setcv/internal/media/video"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/play/match"
	"github.com/setcv/setcv/internal/raster"
	"github.com/setcv/setcv/solver"
)

// pictured follows a film as a window does, on a clock that is finer than the log's, and returns the pictures at its end.
func pictured(t *testing.T, log string, f *film.Film, orders ...order) map[int]match.Pictures {
	t.Helper()
	follower, err := startFollower(reader, "", Options{Window: true, Log: log, Out: io.Discard, Warn: func(err error) { t.Error(err) }})
	if err != nil {
		t.Fatal(err)
	}
	for _, do := range orders {
		follower.order(do)
	}
	f.Play(t, func(frame raster.Image, at time.Duration) {
		follower.send(video.Frame{Image: frame.Clone(), Time: at + at/3001})
	})
	if err := follower.stop(); err != nil {
		t.Fatal(err)
	}
	return follower.status.pictures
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

func TestPicturesSurviveRestartsAndEditsUntilTheNextGame(t *testing.T) {
	log, nothing := filepath.Join(t.TempDir(), "game.jsonl"), new(film.Film)
	pictured(t, log, opening())
	first := pictured(t, log, taking(deck[:3]...))
	amend := func(f *follower) ([]game.Event, error) {
		return f.match.Amend(1, [3]solver.Card{deck[0], deck[1], deck[50]})
	}
	undo := func(f *follower) ([]game.Event, error) { return f.match.Undo() }
	for step, orders := range [][]order{{amend}, {undo}, nil} {
		if again := pictured(t, log, nothing, orders...); first[1].Hand == nil || !reflect.DeepEqual(first, again) {
			t.Errorf("restart %d gives no pictures, or others", step+1)
		}
		wantFiles(t, log, 2)
	}
	watchFile(t, taking(deck[3:6]...).Write(t), Options{Log: log}) // with no window
	wantFiles(t, log, 2)

	notes := filepath.Join(log+".pictures", "notes")
	if err := os.Rename(log, notes); err != nil {
		t.Fatal(err)
	}
	pictured(t, log, nothing)
	wantFiles(t, log, 1)
	if _, err := os.Stat(notes); err != nil {
		t.Error(err)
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
