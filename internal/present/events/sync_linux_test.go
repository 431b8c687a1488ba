package events_test

import (
	"path/filepath"
	"testing"

	"golang.org/x/sys/unix"

	"github.com/setcv/setcv/internal/present/events"
)

// A sync leaves no trace, but the folder must be opened for it, and nothing else opens that.
func TestANewLogsFolderIsOpenedToBeSynced(t *testing.T) {
	folder := t.TempDir()
	watcher, err := unix.InotifyInit1(unix.IN_NONBLOCK)
	if err != nil {
		t.Fatal(err)
	}
	defer unix.Close(watcher)
	if _, err := unix.InotifyAddWatch(watcher, folder, unix.IN_CLOSE_NOWRITE); err != nil {
		t.Fatal(err)
	}
	file, _, err := events.Open(filepath.Join(folder, "game.jsonl"), func(error) {})
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	// Of what inotify tells, only a notice about the folder itself has no name, and so fits.
	if _, err := unix.Read(watcher, make([]byte, unix.SizeofInotifyEvent)); err != nil {
		t.Errorf("the folder was not opened: %v", err)
	}
}
