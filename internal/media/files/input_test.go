//go:build unix

package files

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/setcv/setcv/internal/dev/phototest"
	"github.com/setcv/setcv/internal/media/photo"
)

func TestAFolderStandsForItsPictures(t *testing.T) {
	inNewFolder(t, map[string]string{
		"in/b.JPG": jpeg, "in/a no extension": jpeg, "in/broken.png": "", "in/стол.txt": jpeg,
		"in/notes.txt": "notes", "in/film.mp4": phototest.VideoHeader, "in/._b.JPG": "", "in/b.sets.jpg": jpeg, "in/sub.jpg/c.jpg": jpeg,
	})
	must(t, syscall.Mkfifo("in/pipe.jpg", 0o600))
	must(t, os.Symlink("gone", "in/link.jpg"))
	var got []string
	for _, in := range Expand([]string{"z.jpg", "./in/", Stdin}) {
		got = append(got, in.Name)
	}
	want := []string{"z.jpg", "./in/a no extension", "./in/b.JPG", "./in/broken.png", "./in/link.jpg", "./in/стол.txt", Stdin}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestReadGivesTheBytesOrTheCause(t *testing.T) {
	long := jpeg + strings.Repeat("x", 5000)
	inNewFolder(t, map[string]string{
		"good": long, "empty": "", "text": "text", "folder/text": "text", "huge": jpeg, "film": phototest.VideoHeader,
	})
	must(t, os.Truncate("huge", photo.MaxBytes+1))
	must(t, os.Truncate("film", photo.MaxBytes+1))
	must(t, os.Symlink("loop", "loop"))
	args := []string{"good", Stdin, Stdin, "empty", "text", "folder", "huge", "film", "missing", "loop"}
	want := []error{
		nil, nil, errStdinTwice, photo.ErrEmpty, photo.ErrNotPicture, errNoPictures, photo.ErrTooLarge, photo.ErrVideo, fs.ErrNotExist, syscall.ELOOP,
	}
	for i, in := range Expand(args) {
		data, err := in.Read(strings.NewReader(long))
		if !errors.Is(err, want[i]) || (err == nil) != (string(data) == long) {
			t.Errorf("%s: got %d bytes and %v, want %v", in.Name, len(data), err, want[i])
		}
		if _, named := errors.AsType[*fs.PathError](err); named {
			t.Errorf("%s: the cause holds the raw path: %v", in.Name, err)
		}
	}
}

// endless counts what is read from it.
type endless struct{ read int }

func (e *endless) Read(p []byte) (int, error) {
	e.read += len(p)
	return len(p), nil
}

func TestAnEndlessStreamIsRefused(t *testing.T) {
	var junk endless
	if _, err := (Input{Name: Stdin}).Read(&junk); !errors.Is(err, photo.ErrNotPicture) || junk.read > photo.SniffLen {
		t.Errorf("junk: got %v after %d bytes", err, junk.read)
	}
	var rest endless
	_, err := Input{Name: Stdin}.Read(io.MultiReader(strings.NewReader(jpeg), &rest))
	if !errors.Is(err, photo.ErrTooLarge) || rest.read > photo.MaxBytes {
		t.Errorf("a picture: got %v after %d bytes", err, rest.read)
	}
}
