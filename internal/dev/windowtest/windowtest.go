// Package windowtest gives tests a desktop of their own.
package windowtest

import (
	"bufio"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"github.com/setcv/setcv/internal/dev/testenv"
	"github.com/setcv/setcv/internal/dev/videotest"
)

// Display starts an X server with a small laptop's screen, and returns its name for DISPLAY.
func Display(tb testing.TB) string {
	tb.Helper()
	server := exec.Command(testenv.Program(tb, "Xvfb"), "-displayfd", "1", "-screen", "0", "1366x768x24", "-nolisten", "tcp", "-noreset")
	out, err := server.StdoutPipe()
	if err != nil {
		tb.Fatal(err)
	}
	start(tb, server)
	number, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		tb.Fatalf("Xvfb named no display: %v", err)
	}
	return ":" + strings.TrimSpace(number)
}

// Desktop starts a display with a window manager, and points DISPLAY at it until the test ends.
func Desktop(tb testing.TB) {
	tb.Helper()
	wmctrl := testenv.Program(tb, "wmctrl")
	tb.Setenv("DISPLAY", Display(tb))
	start(tb, exec.Command(testenv.Program(tb, "openbox"), "--sm-disable"))
	videotest.Eventually(tb, "the window manager", func() bool { return exec.Command(wmctrl, "-m").Run() == nil })
}

func start(tb testing.TB, program *exec.Cmd) {
	tb.Helper()
	if err := program.Start(); err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() {
		_ = program.Process.Signal(syscall.SIGTERM) // it may have ended already
		_ = program.Wait()                          // and tells of the signal
	})
}
