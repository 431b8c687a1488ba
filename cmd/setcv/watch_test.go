package main

import (
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/setcv/setcv/internal/dev/film"
	"github.com/setcv/setcv/internal/dev/testenv"
	"github.com/setcv/setcv/internal/dev/videotest"
	"github.com/setcv/setcv/internal/media/video"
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
		"--call: give a time":           {"--players", "Ana", "--call=5m", game},
		"name its players":              {"--no-window", "--call", game},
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
	return startWatcher(t, setcvCommand(t, append([]string{"watch"}, args...)...))
}

func startWatcher(t *testing.T, watch *exec.Cmd) *watcher {
	t.Helper()
	out, err := os.Create("output")
	if err != nil {
		t.Fatal(err)
	}
	defer out.Close()
	w := &watcher{Cmd: watch, t: t}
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
	testenv.Signals(t)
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

func TestALiveGameIsSavedUnaskedAndOfferedAgainAfterKill9(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Cleanup(testenv.OwnHome())
	shots := oneTake().Shots
	camera := videotest.NewCamera(t, 10, shots[0].Picture)
	w := startWatch(t, camera.URL, "--no-window", "--players", "Ana")
	w.await("12 cards")
	camera.Show(t, shots[2].Picture)
	w.await("scores: Ana 1")
	if err := w.Process.Kill(); err != nil || w.Wait() == nil {
		t.Fatal("the program outlived kill -9: ", err)
	}
	path := regexp.MustCompile(`saved in (.*)`).FindStringSubmatch(w.output())[1]
	exits(t, 0, "report").says("Ana")

	w = startWatch(t, camera.URL, "--no-window", "--players", "ana")
	w.await("is unfinished: Ana 1")
	w.await(path)
	w.await("a new game")
	_ = w.Process.Kill()
	_ = w.Wait()

	w = startWatch(t, camera.URL, "--no-window", "--log", path, "--addr", ":0")
	w.await("Ctrl-C stops it")
	address := regexp.MustCompile(`(http://127\.0\.0\.1:\d+/)(\?token=\w+)#game/(.*)`).FindStringSubmatch(w.output())
	table, token := address[1]+"api/tables/"+address[3], address[2]
	if status := fetch(t, http.MethodGet, table+"/camera", ""); status != http.StatusUnauthorized {
		t.Errorf("another user of the machine gets %d from the camera", status)
	}
	fetch(t, http.MethodPost, table+"/moves"+token, `{"do":"stop"}`)
	w.await("game over")
	fetch(t, http.MethodPost, table+"/camera"+token, `{"do":"quit"}`)
	w.endsCleanly()

	w = startWatch(t, camera.URL, "--no-window", "--players", "Ana")
	if w.await("a new game"); strings.Contains(w.output(), "unfinished") {
		t.Error("a game that has ended is offered")
	}
	_ = w.Process.Kill()
	_ = w.Wait()
}

func TestAGameThatIsSavedUnaskedGoesOnWhenTheDiskIsFull(t *testing.T) {
	testenv.Signals(t)
	t.Chdir(t.TempDir())
	t.Cleanup(testenv.OwnHome())
	shots := oneTake().Shots
	camera := videotest.NewCamera(t, 10, shots[0].Picture)
	watch := setcvCommand(t, "watch", camera.URL, "--no-window", "--players", "Ana", "--record", "out.mjpeg")
	watch.Path, watch.Args = testenv.Program(t, "sh"), append([]string{"sh", "-c", `ulimit -f 4; exec "$@"`, "sh"}, watch.Args...)
	w := startWatcher(t, watch)
	w.await("is saved once there is room")
	camera.Show(t, shots[2].Picture)
	w.await("scores: Ana 1")
	if err := w.Process.Signal(os.Interrupt); err != nil || w.Wait() == nil || w.ProcessState.ExitCode() != 2 {
		t.Errorf("it ends with %v: %v", w.ProcessState, err)
	}
	if text := w.output(); !strings.Contains(text, "lacks the end of the game") || strings.Contains(text, `\n`) || strings.Count(text, "once there is room") != 1 {
		t.Error("it does not say each thing once, on a line of its own")
	}
}

func fetch(t *testing.T, method, address, body string) (status int) {
	t.Helper()
	request, _ := http.NewRequestWithContext(t.Context(), method, address, strings.NewReader(body))
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	return response.StatusCode
}
