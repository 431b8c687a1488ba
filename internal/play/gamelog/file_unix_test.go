//go:build unix

package gamelog

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// A limit on the size of files makes a write fail midway, as a full disk does.
func TestLinesThatDidNotFitCanBeWrittenAgain(t *testing.T) {
	const line = opening + `,"version":1}` + "\n"
	const room = 1 << 20 // the test's own log must still fit
	path, many := filepath.Join(t.TempDir(), "game.jsonl"), []byte(strings.Repeat(line, 2*room/len(line)))
	file, err := Open(path, func(Header) error { return nil }, func(err error) { t.Error(err) })
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	var original syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_FSIZE, &original); err != nil {
		t.Fatal(err)
	}
	limited := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: room, Max: original.Max})
	_, tooLarge := file.Write(many)
	if err := errors.Join(limited, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &original)); err != nil || tooLarge == nil {
		t.Fatalf("the write did not fail: %v", err)
	}
	_, err = file.Write(many)
	if text, _ := os.ReadFile(path); err != nil || string(text) != string(many) {
		t.Errorf("the log has %d bytes for %d: %v", len(text), len(many), err)
	}
}
