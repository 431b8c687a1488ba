//go:build cgo

package main

import (
	"path/filepath"
	"testing"
	"time"

	"github.com/setcv/setcv/internal/dev/testenv"
	"github.com/setcv/setcv/internal/dev/videotest"
	"github.com/setcv/setcv/internal/dev/windowtest"
)

func (w *watcher) press(keys ...string) {
	w.t.Helper()
	testenv.Run(w.t, ".", "xdotool", "search", "--sync", "--onlyvisible", "--name", "^setcv$", "windowactivate", "--sync")
	for _, key := range keys {
		testenv.Run(w.t, ".", "xdotool", "key", key)
		time.Sleep(400 * time.Millisecond) // of two keys within one frame, OpenCV keeps the last
	}
}

func TestWatchInAWindow(t *testing.T) {
	testenv.Program(t, "xdotool")
	windowtest.Desktop(t)
	t.Chdir(t.TempDir())
	shots := oneTake().Shots
	camera := videotest.NewCamera(t, 10, shots[0].Picture)

	w := startWatch(t, camera.URL)
	w.await("among these 12 cards")
	camera.Show(t, shots[2].Picture)
	w.await("it is a set")
	w.press("Left", "d") // the arrow must not be taken for Q
	w.await("keep looking")
	w.press("s")
	videotest.Eventually(t, "a snapshot", func() bool { found, _ := filepath.Glob("setcv-*.jpg"); return len(found) == 1 })
	testenv.Run(t, ".", "wmctrl", "-F", "-c", "setcv")
	w.endsCleanly()

	w = startWatch(t, camera.URL)
	w.await("among these 9 cards")
	w.press("q")
	w.endsCleanly()
}
