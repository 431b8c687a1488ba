//go:build unix

package files

import (
	"errors"
	"image"
	"os"
	"strings"
	"syscall"
	"testing"

	"github.com/setcv/setcv/internal/media/photo"
)

// checkOnly checks that the current folder holds one file, with the given content.
func checkOnly(t *testing.T, name, want string) {
	t.Helper()
	entries, err := os.ReadDir(".")
	must(t, err)
	if got, _ := os.ReadFile(name); string(got) != want || len(entries) != 1 {
		t.Errorf("%s holds %.20q among %v, want %q alone", name, got, entries, want)
	}
}

func TestWriteAtomicReplacesAFileAndKeepsItPrivate(t *testing.T) {
	inNewFolder(t, map[string]string{"a.jpg": "old"})
	must(t, WriteAtomic("a.jpg", []byte("new")))
	checkOnly(t, "a.jpg", "new")
	if info, _ := os.Stat("a.jpg"); info.Mode().Perm() != 0o600 {
		t.Errorf("its mode is %v", info.Mode())
	}
}

// A limit on the size of files makes a write fail midway, as a full disk does.
func TestAFailedWriteLeavesTheOldFileAndNothingElse(t *testing.T) {
	inNewFolder(t, map[string]string{"a\n.jpg": "old"})
	const room = 1 << 20 // the test's own log must still fit
	var original syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &original))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: room, Max: original.Max}))
	err := WriteAtomic("a\n.jpg", make([]byte, 2*room))
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &original))
	if !errors.Is(err, syscall.EFBIG) || !strings.HasPrefix(err.Error(), `cannot write a\n.jpg: file`) {
		t.Errorf("got %q", err)
	}
	checkOnly(t, "a\n.jpg", "old")
}

func TestWriteAtomicWritesThroughAPipe(t *testing.T) {
	inNewFolder(t, nil)
	must(t, syscall.Mkfifo("pipe.jpg", 0o600))
	pipe, err := os.OpenFile("pipe.jpg", os.O_RDONLY|syscall.O_NONBLOCK, 0)
	must(t, err)
	defer pipe.Close()
	must(t, WriteAtomic("pipe.jpg", []byte("new")))
	if n, err := pipe.Read(make([]byte, 10)); n != len("new") {
		t.Errorf("the pipe gave %d bytes and %v", n, err)
	}
}

func TestWriteAtomicWritesThroughALink(t *testing.T) {
	inNewFolder(t, map[string]string{"real/a.jpg": "old"})
	must(t, os.Symlink("real/a.jpg", "link.jpg"))
	must(t, WriteAtomic("link.jpg", []byte("new")))
	t.Chdir("real")
	checkOnly(t, "a.jpg", "new")
}

func TestWritePictureMakesItsFolders(t *testing.T) {
	inNewFolder(t, map[string]string{"file": ""})
	img := image.NewGray(image.Rect(0, 0, 30, 20))
	must(t, WritePicture("new/folder/a.png", img))
	data, err := Input{Name: "new/folder/a.png"}.Read(nil)
	must(t, err)
	if p, err := photo.Open(data); err != nil || p.Width != 30 {
		t.Errorf("got %v and %v", p, err)
	}
	if err := WritePicture("file/a.png", img); !errors.Is(err, syscall.ENOTDIR) {
		t.Errorf("in a file: got %v", err)
	}
}
