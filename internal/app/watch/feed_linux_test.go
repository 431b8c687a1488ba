package watch

import (
	"bytes"
	"errors"
	"image"
	"image/jpeg"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/setcv/setcv/internal/media/video"
)

func TestAStalledPipeHoldsUpNeitherKeysNorQuitting(t *testing.T) {
	path := filepath.Join(t.TempDir(), "camera")
	if err := syscall.Mkfifo(path, 0o600); err != nil {
		t.Fatal(err)
	}
	camera, err := os.OpenFile(path, os.O_RDWR, 0) // which, unlike O_WRONLY, waits for no reader
	if err != nil {
		t.Fatal(err)
	}
	defer camera.Close()
	var picture bytes.Buffer
	err = jpeg.Encode(&picture, image.NewRGBA(image.Rect(0, 0, 64, 48)), nil)
	if _, unwritten := picture.WriteTo(camera); err != nil || unwritten != nil {
		t.Fatal(err, unwritten)
	}
	source, err := video.Parse(path)
	if err != nil {
		t.Fatal(err)
	}
	feed, err := openFeed(t.Context(), Options{Source: source})
	if err != nil {
		t.Fatal(err)
	}
	defer feed.Close()
	if frame, look, err := feed.next(time.Minute); err != nil || !look || frame.Time != 0 {
		t.Fatalf("the first frame is at %v, a look: %v, %v", frame.Time, look, err)
	}
	if _, _, err := feed.next(time.Millisecond); !errors.Is(err, errNotYet) {
		t.Errorf("in the stall: %v", err)
	}
}
