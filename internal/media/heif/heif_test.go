package heif

import (
	"errors"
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
	fromUse := errors.New("what use returns")
	err := Decode(file, func(p Pixels) error {
		if p.Width != 640 || p.Height != 480 || p.Channels != 3 {
			t.Errorf("got %d x %d in %d channels", p.Width, p.Height, p.Channels)
		}
		if red, blue := p.Data[0], p.Data[2]; red <= blue {
			t.Errorf("the wood has red %d and blue %d", red, blue)
		}
		return fromUse
	})
	if !errors.Is(err, fromUse) {
		t.Error(err)
	}
}

func TestJunkIsAnError(t *testing.T) {
	for _, file := range [][]byte{nil, []byte("junk"), sample(t)[:100]} {
		if _, err := ReadHeader(file); err == nil {
			t.Errorf("%q has a header", file)
		}
		if Decode(file, func(Pixels) error { return nil }) == nil {
			t.Errorf("%q has pixels", file)
		}
	}
}
