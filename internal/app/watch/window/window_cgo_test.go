//go:build cgo

package window

import (
	"fmt"
	"image"
	"net"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/setcv/setcv/internal/dev/testenv"
	"github.com/setcv/setcv/internal/dev/videotest"
	"github.com/setcv/setcv/internal/dev/windowtest"
	"github.com/setcv/setcv/internal/raster"
)

func TestKeys(t *testing.T) {
	for code, want := range map[int]Key{
		-1: None, 'q': 'q', 'Q': 'q', ' ': ' ', 0xff51: Left, 0xffb7: '7', 0xff0d: Enter, 0xffe1: None, 1<<20 | 'u': 'u',
		0x6ca: 'q', 0x6ea: 'q', 0x6a6: 's', 0x7f2: 's', 0x7e8: 'u', 0xce5: 'u', 0x5d6: 'q', // й Й і σ θ ו ض
	} {
		if got := keyOf(code, false); got != want {
			t.Errorf("key symbol %#x is key %q, want %q", code, got, want)
		}
	}
	for code, want := range map[int]Key{'й': 'q', 'Г': 'u', 'ו': 'u', 0xf703: Right, 0xf700: None, 0x7f: Backspace} {
		if got := keyOf(code, true); got != want {
			t.Errorf("on macOS, %#x is key %q, want %q", code, got, want)
		}
	}
	for _, layout := range otherLayouts {
		if len([]rune(layout)) != len(latinKeys) {
			t.Errorf("%q has not one letter a key", layout)
		}
	}
}

func TestAMinimisedWindowIsNotClosed(t *testing.T) {
	for _, c := range []struct {
		what           string
		visible, other float64
		macOS, there   bool
	}{
		{"minimised on macOS", 0, -1, true, true},
		{"gone on macOS", -1, -1, true, false},
		{"closed under Qt", 0, 0, false, false},
		{"open under GTK", -1, 0, false, true},
		{"closed under GTK", -1, -1, false, false},
	} {
		if isThere(c.visible, c.other, c.macOS) != c.there {
			t.Errorf("a window that is %s is there: %v", c.what, !c.there)
		}
	}
}

func TestNoDisplayIsAnErrorAndNoAbort(t *testing.T) {
	folder := t.TempDir()
	t.Setenv("XDG_RUNTIME_DIR", folder)
	compositor, err := net.Listen("unix", filepath.Join(folder, "w"))
	if err != nil {
		t.Fatal(err)
	}
	defer compositor.Close()
	go func() { // it hangs up, so that the test also holds where Qt has its Wayland plugin
		for client, err := compositor.Accept(); err == nil; client, err = compositor.Accept() {
			client.Close()
		}
	}()
	for _, c := range []struct{ x11, wayland, platform, want string }{
		{"", "", "", "there is no display"},
		{"no display", "", "", "does not answer"},
		{"", "w", "", "Xwayland"},
		{"", "w", "nonsense", "QT_QPA_PLATFORM"},
	} {
		t.Setenv("DISPLAY", c.x11)
		t.Setenv("WAYLAND_DISPLAY", c.wayland)
		t.Setenv("QT_QPA_PLATFORM", c.platform)
		if _, err := Open("test"); err == nil || !strings.Contains(err.Error(), c.want) || !strings.Contains(err.Error(), "--no-window") {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}

// One test has it all, since Qt stays with the first display of a process.
func TestOnADesktop(t *testing.T) {
	const title = "setcv test"
	windowtest.Desktop(t)
	w, err := Open(title)
	if err != nil {
		t.Fatal(err)
	}
	defer w.Close()
	if err := w.Show(raster.New(image.Pt(1320, 680), raster.BGR)); err != nil {
		t.Fatal(err)
	}
	run := func(program string, args ...string) string { return testenv.Run(t, "", program, args...) }
	await := func(what string, holds func() bool) {
		t.Helper()
		videotest.Eventually(t, what, func() bool {
			if key := w.Key(time.Millisecond); key != None {
				t.Fatalf("key %q came before %s", key, what)
			}
			return holds()
		})
	}
	var id, size = "", image.Point{}
	measure := func() image.Point {
		_, _ = fmt.Sscanf(run("wmctrl", "-lG"), "%s %d %d %d %d %d", &id, new(int), new(int), new(int), &size.X, &size.Y) // none yet
		return size
	}
	await("a window of the picture's size", func() bool { return measure() == image.Pt(1320, 680) })
	for _, want := range []image.Point{{1366, 768}, size} {
		if err := w.ToggleFullScreen(); err != nil {
			t.Fatal(err)
		}
		await(fmt.Sprint("a window of ", want), func() bool { return measure() == want })
	}

	run("xdotool", "windowfocus", "--sync", id)
	for _, c := range []struct {
		layout, key string // a number is a key's place on the keyboard
		want        Key
	}{
		{"us", "Left", Left}, {"us", "Right", Right}, {"us", "BackSpace", Backspace},
		{"us", "24", 'q'}, {"ru", "24", 'q'}, {"ru", "30", 'u'}, {"ua", "39", 's'}, {"gr", "39", 's'}, {"il", "54", 'c'}, {"ara", "26", 'e'},
	} {
		run("setxkbmap", c.layout)
		run("xdotool", "key", c.key)
		var got Key
		videotest.Eventually(t, fmt.Sprint(c), func() bool { got = w.Key(time.Millisecond); return got != None })
		if got != c.want {
			t.Errorf("%+v: got key %q", c, got)
		}
	}

	run("xdotool", "windowminimize", "--sync", id)
	for range 10 {
		if w.Key(10*time.Millisecond) == Closed {
			t.Fatal("a minimised window counts as closed")
		}
	}
	run("wmctrl", "-i", "-c", id)
	videotest.Eventually(t, "the window to close", func() bool { return w.Key(time.Millisecond) == Closed })
}
