package heic

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"slices"
	"strings"
	"testing"

	"github.com/setcv/setcv/internal/dev/phototest"
	"github.com/setcv/setcv/internal/raster"
)

// decodeEmbedded saves white over red as an iPhone would, and decodes it without the system's library.
func decodeEmbedded(t *testing.T, width int) (raster.Image, error) {
	t.Helper()
	img := image.NewRGBA(image.Rect(0, 0, width, 64))
	draw.Draw(img, img.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(img, image.Rect(0, 32, width, 64), image.NewUniform(color.RGBA{255, 0, 0, 255}), image.Point{}, draw.Src)
	file := phototest.IPhone.Save(t, img)
	before := slices.Clone(file)
	header, err := open(file, false)
	if err != nil {
		t.Fatal(err)
	}
	source, err := header.Decode()
	if !bytes.Equal(file, before) {
		t.Error("the caller's bytes were changed")
	}
	if err != nil {
		return raster.Image{}, err
	}
	return source(1)
}

func TestTheEmbeddedDecoderOpensAnIPhonesFile(t *testing.T) {
	pixels, err := decodeEmbedded(t, narrowest)
	if err != nil {
		t.Fatal(err)
	}
	if bgr := pixels.Pixel(narrowest-1, 63); bgr[2] < 0xe0 || bgr[1] > 0x20 {
		t.Errorf("red is %v in BGR", bgr)
	}
}

func TestTheEmbeddedDecoderRefusesWhatItWouldScramble(t *testing.T) {
	if _, err := decodeEmbedded(t, narrowest-2); err == nil || !strings.Contains(err.Error(), "pixels wide") {
		t.Errorf("got %v", err)
	}
}
