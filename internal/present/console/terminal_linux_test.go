package console

import (
	"bufio"
	"fmt"
	"os"
	"strings"
	"testing"

	"golang.org/x/sys/unix"

	"github.com/setcv/setcv/internal/dev/testenv"
)

// onTerminal returns what a heading and some progress show on a new pseudo-terminal.
func onTerminal(t *testing.T) string {
	t.Helper()
	screen, err := os.OpenFile("/dev/ptmx", os.O_RDWR|unix.O_NOCTTY, 0)
	if err != nil {
		testenv.Lacks(t, "a pseudo-terminal")
	}
	defer screen.Close()
	number, err := unix.IoctlGetInt(int(screen.Fd()), unix.TIOCGPTN)
	if err != nil || unix.IoctlSetPointerInt(int(screen.Fd()), unix.TIOCSPTLCK, 0) != nil {
		t.Fatal("cannot unlock the terminal", err)
	}
	terminal, err := os.OpenFile(fmt.Sprint("/dev/pts/", number), os.O_RDWR|unix.O_NOCTTY, 0)
	if err != nil {
		t.Fatal(err)
	}
	defer terminal.Close()
	NewProgress(terminal, 4).Show(1)
	text := NewText(terminal)
	text.Heading("photo.jpg")
	if err := text.Flush(); err != nil {
		t.Fatal(err)
	}
	line, err := bufio.NewReader(screen).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	return line
}

func TestColorAndProgressNeedATerminal(t *testing.T) {
	for _, c := range []struct {
		term, noColor   string
		color, progress bool
	}{{"xterm", "", true, true}, {"xterm", "1", false, true}, {"dumb", "", false, false}} {
		t.Setenv("TERM", c.term)
		t.Setenv("NO_COLOR", c.noColor)
		if got := onTerminal(t); strings.Contains(got, "\x1b[1m") != c.color || strings.Contains(got, "1 of 4") != c.progress {
			t.Errorf("%+v: got %q", c, got)
		}
	}
	var piped strings.Builder
	NewProgress(&piped, 4).Show(1)
	if piped.Len() > 0 || HasColor(&piped) {
		t.Errorf("a pipe got %q, or color", piped.String())
	}
}
