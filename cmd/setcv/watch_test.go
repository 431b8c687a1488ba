package main

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/setcv/setcv/internal/dev/film"
	"github.com/setcv/setcv/internal/media/video"
	"github.com/setcv/setcv/internal/media/video/videotest"
	"github.com/setcv/setcv/internal/raster/opencv"
)

func TestWatchRefusesBadInput(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("DISPLAY", "")
	t.Setenv("WAYLAND_DISPLAY", "")
	game := oneTake().Write(t)
	putFile(t, "notes.txt", []byte("milk\n"))
	notVideo, badRecording := "notes.txt: it is not a video", "out.gif: a recording's name"
	if !opencv.Available {
		notVideo, badRecording = "notes.txt: any video but MJPEG needs OpenCV", "out.gif: a recording that is not .mjpeg needs OpenCV"
	}
	for want, args := range map[string][]string{
		"--no-window":                   {game},
		"missing.mp4: no such file":     {"--no-window", "missing.mp4"},
		notVideo:                        {"--no-window", "notes.txt"},
		"notes.txt: it is not a setcv":  {"--no-window", "--log", "notes.txt", game},
		badRecording:                    {"--no-window", "--record", "out.gif", game},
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

func (w *watcher) endsCleanly() {
	w.t.Helper()
	if err := w.Wait(); err != nil {
		w.t.Fatal(err)
	}
}

func TestARecordingPlaysAfterCtrlC(t *testing.T) {
	t.Chdir(t.TempDir())
	shots := oneTake().Shots
	camera := videotest.NewCamera(t, 10, shots[0].Picture)
	recording := map[bool]string{true: "out.mp4", false: "out.mjpeg"}[opencv.Available]
	w := startWatch(t, camera.URL, "--no-window", "--record", recording)
	w.await("12 cards")
	camera.Show(t, shots[2].Picture)
	w.await("it is a set")
	if err := w.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	w.endsCleanly()
	file, err := video.OpenFile(recording)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	frame, err := file.NextLook()
	if err != nil {
		t.Fatal(err)
	}
	frame.Release()
}
