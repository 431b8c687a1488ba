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
	"github.com/setcv/setcv/internal/play/game"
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
	takes := eventsIn(t, watchFile(t, path, Options{JSON: true}), game.Taken)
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

func TestEachClipGivesItsCardsWithSteadyIdsAndNoTake(t *testing.T) {
	folder := filepath.Join(testenv.Shared(t), "clips")
	labels, err := os.ReadFile(filepath.Join(folder, "clips.jsonl"))
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(labels)) {
		var clip struct {
			File  string
			Cards []string
		}
		if err := json.Unmarshal([]byte(line), &clip); err != nil {
			t.Fatal(err)
		}
		t.Run(clip.File, func(t *testing.T) { checkClip(t, filepath.Join(folder, clip.File), clip.Cards) })
	}
}

// doubtfulInClips holds the cards that a clip never gives surely. Each must be a doubtful card's best or second best.
var doubtfulInClips = map[string][]string{
	"pi-fixed-card-back.mp4": {"1 purple open diamond", "1 green open diamond"}, // both are read as green
}

func checkClip(t *testing.T, path string, cards []string) {
	t.Helper()
	lines := watchFile(t, path, Options{JSON: true})
	if wrong := eventsIn(t, lines, game.Taken, game.Removed, game.Cleared, game.Withdrawn); len(wrong) > 0 {
		t.Errorf("told %q", wrong[0].Text)
	}
	tables := eventsIn(t, lines, game.Table)
	final := map[int]string{} // each id's best reading
	sure, offered := map[string]bool{}, map[string]bool{}
	for _, c := range tables[len(tables)-1].Cards {
		name := strings.TrimSuffix(c.Name, "s")
		final[c.ID], sure[name], offered[name] = name, !c.Doubtful, true
		if c.SecondBest != nil {
			offered[strings.TrimSuffix(c.SecondBest.Name, "s")] = true
		}
	}
	for _, name := range cards {
		if excused := slices.Contains(doubtfulInClips[filepath.Base(path)], name); !sure[name] && (!excused || !offered[name]) {
			t.Errorf("%s is not surely on the last table (offered in doubt: %v)", name, offered[name])
		}
	}
	for _, table := range tables {
		if table.Certain && len(table.Cards) != len(cards) {
			t.Errorf("at %v s a certain table has %d cards", table.Time, len(table.Cards))
		}
		for _, c := range table.Cards {
			// Later frames may give a doubtful card another name, but not another id.
			if name := strings.TrimSuffix(c.Name, "s"); final[c.ID] == "" || !c.Doubtful && (final[c.ID] != name || !slices.Contains(cards, name)) {
				t.Errorf("at %v s card %d is %s (doubtful: %v), which is not there or ends as %q", table.Time, c.ID, name, c.Doubtful, final[c.ID])
			}
		}
	}
}
