package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/setcv/setcv/internal/dev/testenv"
)

// spawnedVariable is set in a process that setcvCommand started.
const spawnedVariable = "SETCV_TEST_SPAWNED"

// process is what a run of setcv in a process of its own did. Only there can a
// test see an abort, what C libraries print, and the memory that a run takes.
type process struct {
	stdout, stderr string
	code           int
	cpu            time.Duration
	peakBytes      int // 0 where there is no /proc
}

// TestMain is main in a process that setcvCommand started.
func TestMain(m *testing.M) {
	if os.Getenv(spawnedVariable) != "" {
		main()
	}
	defer testenv.OwnHome()()
	m.Run()
}

// setcvCommand returns the command that runs setcv in a process of its own.
func setcvCommand(tb testing.TB, args ...string) *exec.Cmd {
	tb.Helper()
	self, err := os.Executable()
	if err != nil {
		tb.Fatal(err)
	}
	child := exec.CommandContext(tb.Context(), self, args...)
	child.Env = append(os.Environ(), spawnedVariable+"=1")
	return child
}

func spawn(tb testing.TB, folder string, stdin io.Reader, args ...string) process {
	tb.Helper()
	var stdout, stderr strings.Builder
	child := setcvCommand(tb, args...)
	child.Dir, child.Stdin, child.Stdout, child.Stderr = folder, stdin, &stdout, &stderr
	if err := child.Start(); err != nil {
		tb.Fatal(err)
	}
	peak := peakUntilExit(child.Process.Pid)
	if err := child.Wait(); err != nil && !errors.As(err, new(*exec.ExitError)) {
		tb.Fatal(err)
	}
	state := child.ProcessState
	return process{stdout.String(), stderr.String(), state.ExitCode(), state.UserTime() + state.SystemTime(), peak}
}

// peakUntilExit follows a process's peak memory in bytes. The figure that its
// parent is given at the end would include the parent's own.
func peakUntilExit(pid int) (peak int) {
	for ; ; time.Sleep(5 * time.Millisecond) {
		status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
		_, line, _ := strings.Cut(string(status), "VmHWM:")
		var kibibytes int
		if _, err := fmt.Sscan(line, &kibibytes); err != nil {
			return peak
		}
		peak = kibibytes << 10
	}
}

// folderWith returns a new folder that holds the given files.
func folderWith(tb testing.TB, contents map[string][]byte) string {
	tb.Helper()
	folder := tb.TempDir()
	for name, content := range contents {
		path := filepath.Join(folder, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, content, 0o600)); err != nil {
			tb.Fatal(err)
		}
	}
	return folder
}
