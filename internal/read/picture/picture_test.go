package picture

import (
	"errors"
	"image"
	"slices"
	"testing"

	"github.com/setcv/setcv/internal/raster"
)

func TestAPictureIsDecodedOnlyForMorePixels(t *testing.T) {
	var asked []int
	p := New(2000, 1000, func(side int) (raster.Image, error) {
		asked, side = append(asked, side), min(side, 2000)
		return raster.New(image.Pt(side, side/2), raster.BGR), nil
	})
	for _, side := range []int{500, 400, 3000, 4000} {
		if err := p.Enlarge(side); err != nil {
			t.Errorf("%d: %v", side, err)
		}
	}
	if !slices.Equal(asked, []int{500, 3000}) || p.LongSide(p.LevelWithin(900)) != 500 {
		t.Errorf("decoded at %v; the level within 900 has %d", asked, p.LongSide(p.LevelWithin(900)))
	}
}

func TestADecodersErrorIsPassedOn(t *testing.T) {
	torn := errors.New("torn")
	if err := New(9, 9, func(int) (raster.Image, error) { return raster.Image{}, torn }).Enlarge(9); !errors.Is(err, torn) {
		t.Errorf("got %v", err)
	}
}

func TestOneSpotOfColorIsNotColorless(t *testing.T) {
	for red, want := range map[byte]bool{2: true, 40: false} {
		pixels := raster.New(image.Pt(60, 40), raster.BGR)
		pixels.Pixel(30, 20)[2] = red
		p := Of(pixels)
		if err := p.Enlarge(60); err != nil || p.Colorless() != want {
			t.Errorf("with a red of %d: got %v, %v", red, p.Colorless(), err)
		}
	}
}
