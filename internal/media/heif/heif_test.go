package heif

import (
	"image"
	"os"
	"testing"

	"github.com/setcv/setcv/internal/dev/testenv"
)

// sample returns three cards on dark wood, drawn by render.Table at 640 x 480 and saved by heif-enc.
func sample(t *testing.T) []byte {
	t.Helper()
	if _, err := Version(); err != nil {
		testenv.Lacks(t, "libheif")
	}
	file, err := os.ReadFile("testdata/cards.heic")
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestASampleDecodes(t *testing.T) {
	file := sample(t)
	if h, err := ReadHeader(file); err != nil || h.Width != 640 || h.Height != 480 || h.EXIF != nil {
		t.Errorf("got %+v and %v", h, err)
	}
	err := Decode(file, func(img image.Image) {
		if size := img.Bounds().Size(); size != image.Pt(640, 480) {
			t.Errorf("got %v", size)
		}
		if red, _, blue, _ := img.At(0, 0).RGBA(); red <= blue {
			t.Errorf("the wood has red %d and blue %d", red, blue)
		}
	})
	if err != nil {
		t.Error(err)
	}
}

func TestJunkIsAnError(t *testing.T) {
	for _, file := range [][]byte{nil, []byte("junk"), sample(t)[:100]} {
		if _, err := ReadHeader(file); err == nil {
			t.Errorf("%q has a header", file)
		}
		if Decode(file, func(image.Image) {}) == nil {
			t.Errorf("%q has pixels", file)
		}
	}
}
