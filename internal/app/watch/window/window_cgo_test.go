//go:build cgo

package window

import (
	"strings"
	"testing"
)

func TestKeys(t *testing.T) {
	for code, want := range map[int]Key{
		-1: None, 'q': 'q', 'Q': 'q', 0xff51: Left, 0xffb7: '7', 0xff0d: Enter, 0xffe1: None, 1<<20 | 'u': 'u',
	} {
		if got := keyOf(code); got != want {
			t.Errorf("code %#x is key %q, want %q", code, got, want)
		}
	}
}

func TestNoDisplayIsAnErrorAndNoAbort(t *testing.T) {
	t.Setenv("XDG_RUNTIME_DIR", t.TempDir())
	t.Setenv("WAYLAND_DISPLAY", "wayland-0")
	for _, display := range []string{"", "no display"} {
		t.Setenv("DISPLAY", display)
		if _, err := Open("test"); err == nil || !strings.Contains(err.Error(), "--no-window") {
			t.Errorf("DISPLAY=%q: got %v, want advice", display, err)
		}
	}
}
