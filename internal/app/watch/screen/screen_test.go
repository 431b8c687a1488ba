package screen_test

import (
	"bytes"
	"image"
	"testing"

	"github.com/setcv/setcv/internal/app/watch/screen"
	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/present/overlay"
	"github.com/setcv/setcv/internal/raster"
	"github.com/setcv/setcv/solver"
)

// compose shows a black frame of some size, with a card at its left that has a white spot and an outline.
func compose(t *testing.T, mirror bool, size image.Point) *image.RGBA {
	t.Helper()
	frame := raster.New(size, raster.BGR)
	for y := 90; y < 110; y++ {
		copy(frame.Row(y)[3*90:], bytes.Repeat([]byte{255}, 3*20))
	}
	content := screen.Content{Status: "12 cards", Scene: overlay.Scene{
		Width: size.X, Height: size.Y, Sets: []overlay.Set{{Letter: "A", IDs: []int{1}}},
		Cards: []overlay.Card{{
			Reading: solver.Reading{ID: 1, Faces: []solver.Card{{}}},
			Corners: geom.Quad{{X: 40, Y: 60}, {X: 160, Y: 60}, {X: 160, Y: 140}, {X: 40, Y: 140}},
		}},
	}}
	return screen.New(mirror).Compose(frame, content, true).RGBA()
}

func outlined(picture *image.RGBA, area image.Rectangle) bool {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if picture.RGBAAt(x, y) == overlay.Color(0) {
				return true
			}
		}
	}
	return false
}

func TestMirrorFlipsTheFrameAndItsOutlinesAndNoText(t *testing.T) {
	plain, mirrored := compose(t, false, image.Pt(640, 360)), compose(t, true, image.Pt(640, 360))
	left, right := image.Rect(0, 0, 460, 518), image.Rect(460, 0, 920, 518)
	if plain.RGBAAt(144, 144).R != 255 || !outlined(plain, left) || outlined(plain, right) {
		t.Error("the card is not at the left")
	}
	if mirrored.RGBAAt(776, 144).R != 255 || outlined(mirrored, left) || !outlined(mirrored, right) {
		t.Error("the mirrored card is not at the right")
	}
	if below := plain.PixOffset(0, 518); !bytes.Equal(plain.Pix[below:], mirrored.Pix[below:]) {
		t.Error("the text below the picture differs")
	}
}

func TestTheScreenFitsALaptopUnscaled(t *testing.T) {
	for _, frame := range []image.Point{{1280, 720}, {3840, 2160}, {720, 1280}} {
		if picture := compose(t, false, frame); !picture.Rect.In(image.Rect(0, 0, 1366-40, 768-80)) {
			t.Errorf("a frame of %v makes a screen of %v", frame, picture.Rect.Size())
		}
	}
}

func TestAPortraitFrameKeepsItsShape(t *testing.T) {
	picture := compose(t, false, image.Pt(260, 518))
	if picture.RGBAAt(330+100, 100).R != 255 || picture.RGBAAt(330+115, 100).R != 0 {
		t.Error("the spot is not where a frame of 260 x 518 in the middle would have it")
	}
}
