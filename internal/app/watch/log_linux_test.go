package watch

import (
	"bytes"
	"errors"
	"io"
	"os"
	"syscall"
	"testing"

	"github.com/setcv/setcv/internal/app/running"
	"github.com/setcv/setcv/internal/media/video"
)

// whileDiskIsFull calls work while no file of this process may grow.
func whileDiskIsFull(t *testing.T, work func()) {
	var usual syscall.Rlimit
	err := syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual)
	if err == nil {
		err = syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Max: usual.Max})
	}
	work()
	if err := errors.Join(err, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual)); err != nil {
		t.Fatal(err)
	}
}

func TestASavedGameGoesOnWhileTheDiskIsFullAndItsLogCatchesUp(t *testing.T) {
	s, warnings := started(t, Options{Players: []string{"Ana"}, Source: video.Source{Kind: video.KindCamera}, Notes: io.Discard}), 0
	s.options.Warn = func(error) { warnings++ }
	addPoint := func() {
		if err := s.game.Make(running.Move{Do: "adjust", Player: new(0), Points: 1}); err != nil {
			t.Error(err)
		}
	}
	wantWholeLog := func(wantWarnings int) {
		t.Helper()
		if logged, err := os.ReadFile(s.options.Log); err != nil || warnings != wantWarnings || !bytes.Equal(logged, s.game.Status().Log) {
			t.Errorf("after %d warnings the log has %d of %d bytes: %v", warnings, len(logged), len(s.game.Status().Log), err)
		}
	}
	whileDiskIsFull(t, func() { addPoint(); addPoint() })
	addPoint()
	wantWholeLog(1)

	whileDiskIsFull(t, addPoint)
	if err := s.close(); err != nil || s.game.Status().Scores[0] != 4 {
		t.Errorf("the scores are %v: %v", s.game.Status().Scores, err)
	}
	wantWholeLog(2)
}
