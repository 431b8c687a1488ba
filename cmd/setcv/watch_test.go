package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/setcv/setcv/internal/app/watch/window/windowtest"
	"github.com/setcv/setcv/internal/dev/film"
	"github.com/setcv/setcv/internal/dev/testenv"
	"github.com/setcv/setcv/internal/media/video"
	"github.com/setcv/setcv/internal/media/video/videotest"
)

func TestWatchRefusesBadInput(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("DISPLAY", "")
	t.Setenv("WAYLAND_DISPLAY", "")
	game := oneTake().Write(t)
	putFile(t, "notes.txt", []byte("milk\n"))
	for want, args := range map[string][]string{
		"--no-window":                   {game},
		"missing.mp4: no such file":     {"--no-window", "missing.mp4"},
		"notes.txt: it is not a video":  {"--no-window", "notes.txt"},
		"notes.txt: it is not a setcv":  {"--no-window", "--log", "notes.txt", game},
		"out.gif: a recording's name":   {"--no-window", "--record", "out.gif", game},
		"--players: a player's name":    {"--players", "Ana,", game},
		"--players: two players":        {"--players", "李，李", game},
		"--players: 21 players are too": {"--players", strings.Repeat("a,", 20) + "a", game},
		"--seats: give a side for each": {"--players", "Ana,Bo", "--seats", "top", game},
		`--seats: "north" is not`:       {"--players", "Ana", "--seats", "north", game},
		`--deck: "senior"`:              {"--deck", "senior", game},
		"--size 720p":                   {"--size", "720p", game},
		"--reveal":                      {"--reveal", "some", game},
	} {
		exits(t, 2, append([]string{"watch"}, args...)...).complains(want)
	}
	wantFiles(t, "*", "notes.txt")
}

func oneTake() *film.Film {
	deck := film.Deck()
	f := film.New(640, deck[:12]...)
	f.Hold(film.Pause)
	f.Take(deck[:3]...)
	return f
}

// watcher is a running `setcv watch`.
type watcher struct {
	*exec.Cmd
	t    *testing.T
	read int // bytes of output that were awaited
}

func startWatch(t *testing.T, args ...string) *watcher {
	t.Helper()
	out, err := os.Create("output")
	if err != nil {
		t.Fatal(err)
	}
	defer out.Close()
	w := &watcher{Cmd: setcvCommand(t, append([]string{"watch"}, args...)...), t: t}
	w.Stdout, w.Stderr = out, out
	if err := w.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if t.Failed() {
			t.Log(w.output())
		}
	})
	return w
}

func (w *watcher) output() string {
	text, _ := os.ReadFile("output") // what is missing fails the wait
	return string(text)
}

func (w *watcher) await(text string) {
	w.t.Helper()
	videotest.Eventually(w.t, text, func() bool { return strings.Contains(w.output()[w.read:], text) })
	w.read += strings.Index(w.output()[w.read:], text) + len(text)
}

func (w *watcher) press(keys ...string) {
	w.t.Helper()
	testenv.Run(w.t, ".", "xdotool", "search", "--sync", "--onlyvisible", "--name", "^setcv$", "windowactivate", "--sync")
	for _, key := range keys {
		testenv.Run(w.t, ".", "xdotool", "key", key)
		time.Sleep(400 * time.Millisecond) // of two keys within one frame, OpenCV keeps the last
	}
}

func (w *watcher) endsCleanly() {
	w.t.Helper()
	if err := w.Wait(); err != nil {
		w.t.Fatal(err)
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

func TestARecordingPlaysAfterCtrlC(t *testing.T) {
	t.Chdir(t.TempDir())
	shots := oneTake().Shots
	camera := videotest.NewCamera(t, 10, shots[0].Picture)
	w := startWatch(t, camera.URL, "--no-window", "--record", "out.mp4")
	w.await("12 cards")
	camera.Show(t, shots[2].Picture)
	w.await("it is a set")
	if err := w.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	w.endsCleanly()
	file, err := video.OpenFile("out.mp4")
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	frame, _, err := file.Next()
	if err != nil {
		t.Fatal(err)
	}
	frame.Release()
}
