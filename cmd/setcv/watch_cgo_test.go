//go:build cgo

package main

import (
	"path/filepath"
	"testing"
	"time"

	"github.com/setcv/setcv/internal/app/watch/window/windowtest"
	"github.com/setcv/setcv/internal/dev/testenv"
	"github.com/setcv/setcv/internal/media/video/videotest"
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
	args := []string{camera.URL, "--players", "Ana,Бо", "--log", "game.jsonl"}

	w := startWatch(t, args...)
	w.await("12 cards read")
	camera.Show(t, shots[2].Picture)
	w.await("it is a set")
	w.press("Left", "2") // the arrow must not be taken for Q
	w.await("scores: Ana 0, Бо 1")
	w.press("x", "1")
	w.await("scores: Ana -1, Бо 1")
	w.press("s")
	videotest.Eventually(t, "a snapshot", func() bool { found, _ := filepath.Glob("setcv-*.jpg"); return len(found) == 1 })
	if err := w.Process.Kill(); err != nil || w.Wait() == nil {
		t.Fatal("the program outlived kill -9: ", err)
	}

	w = startWatch(t, args...)
	w.await("scores: Ana -1, Бо 1")
	w.await("9 cards read")
	w.press("u", "e")
	w.await("scores: Ana 0, Бо 1")
	w.await("game over: Бо wins")
	testenv.Run(t, ".", "wmctrl", "-F", "-c", "setcv")
	w.endsCleanly()

	w = startWatch(t, camera.URL)
	w.await("among these 9 cards")
	w.press("q")
	w.endsCleanly()
}
