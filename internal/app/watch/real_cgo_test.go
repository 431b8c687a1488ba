//go:build cgo

package watch

import (
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/setcv/setcv/internal/dev/testenv"
	"github.com/setcv/setcv/internal/play/ledger"
	"github.com/setcv/setcv/internal/present/events"
)

// filmedGame returns the path of the game in SETCV_PHOTOS.
func filmedGame(tb testing.TB) string {
	tb.Helper()
	return filepath.Join(testenv.Shared(tb), "game", "game.mp4")
}

func TestEveryTakeOfTheFilmedGame(t *testing.T) {
	path := filmedGame(t)
	labels, err := os.ReadFile(strings.TrimSuffix(path, "mp4") + "jsonl")
	if err != nil {
		t.Fatal(err)
	}
	takes := eventsIn(t, watchFile(t, path, Options{JSON: true}), ledger.Taken)
	for line := range strings.Lines(string(labels)) {
		var move struct {
			Time  float64
			Cards []string
			Valid bool
		}
		if err := json.Unmarshal([]byte(line), &move); err != nil {
			t.Fatal(err)
		}
		i := slices.IndexFunc(takes, func(e events.Event) bool {
			for _, c := range e.Cards {
				if !slices.Contains(move.Cards, strings.TrimSuffix(c.Name, "s")) {
					return false
				}
			}
			return math.Abs(e.Time-move.Time) <= 1 && *e.Valid == move.Valid
		})
		if i < 0 {
			t.Errorf("missed %+v", move)
			continue
		}
		takes = slices.Delete(takes, i, i+1)
	}
	for _, e := range takes {
		t.Errorf("invented at %v s: %s", e.Time, e.Text)
	}
}
