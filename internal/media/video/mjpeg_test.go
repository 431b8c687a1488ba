package video

import (
	"image"
	"path/filepath"
	"testing"
	"time"

	"github.com/setcv/setcv/internal/raster"
)

func TestAnMJPEGRecordingKeepsItsTimes(t *testing.T) {
	path := filepath.Join(t.TempDir(), "film.mjpeg")
	recorder, err := NewRecorder(path, 8)
	if err != nil {
		t.Fatal(err)
	}
	for _, at := range []time.Duration{0, time.Second} {
		if err := recorder.Write(Frame{raster.New(image.Pt(64, 48), raster.BGR), at}); err != nil {
			t.Fatal(err)
		}
	}
	if err := recorder.Close(); err != nil {
		t.Fatal(err)
	}
	file, err := OpenFile(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	for i := range time.Duration(9) {
		if frame, err := file.NextLook(); err != nil || frame.Time != i*time.Second/8 {
			t.Fatalf("frame %d is at %v: %v", i, frame.Time, err)
		}
	}
}
