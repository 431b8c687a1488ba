package watch

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/setcv/setcv/internal/dev/film"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/play/match"
	"github.com/setcv/setcv/internal/play/observation"
)

func TestSavedObservationsReplayToTheSameEventsAndReplaceNoFile(t *testing.T) {
	f, path := opening(), filepath.Join(t.TempDir(), "fault.jsonl")
	f.Take(film.Deck()[:3]...)
	printed := watchFile(t, f.Write(t), Options{Observations: path, JSON: true})
	if _, err := newSession(t.Context(), Options{}).saveObservations(path); err == nil {
		t.Error("the file was opened again")
	}
	saved, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	m, _, _ := match.New(nil, match.Options{})
	takes := 0
	err = observation.Replay(bytes.NewReader(saved), func(frame observation.Frame) error {
		happened, err := m.Observe(frame)
		for _, e := range happened {
			if !strings.Contains(printed, e.Text) {
				t.Errorf("the replay tells %q, and the film told %s", e.Text, printed)
			} else if e.Kind == game.Taken {
				takes++
			}
		}
		return err
	})
	if err != nil || takes != 1 {
		t.Errorf("the replay has %d takes: %v", takes, err)
	}
}
