//go:build !js

package heif

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"slices"
	"strings"
	"testing"

	"github.com/setcv/setcv/internal/media/photo/phototest"
)

// The built-in decoder is also what the OpenCV build uses on a system without libheif.
func TestTheBuiltInDecoderOpensAnIPhonesFileAndLeavesItAlone(t *testing.T) {
	for _, width := range []int{narrowest - 2, narrowest} {
		img := image.NewRGBA(image.Rect(0, 0, width, 64))
		draw.Draw(img, img.Rect, image.White, image.Point{}, draw.Src)
		draw.Draw(img, image.Rect(0, 32, width, 64), image.NewUniform(color.RGBA{255, 0, 0, 255}), image.Point{}, draw.Src)
		data := phototest.IPhone.Save(t, img)
		before := slices.Clone(data)
		file, err := Parse(data)
		if err != nil || file.Size != img.Rect.Size() {
			t.Fatalf("got %+v and %v", file, err)
		}
		picture, err := file.decodeBuiltIn()
		if width < narrowest {
			if err == nil || !strings.Contains(err.Error(), "pixels wide") {
				t.Errorf("at %d pixels: %v", width, err)
			}
			continue
		}
		if err != nil || !bytes.Equal(data, before) {
			t.Fatalf("the file changed, or %v", err)
		}
		if red, green, _, _ := picture.At(width-1, 63).RGBA(); red < 0xe000 || green > 0x2000 {
			t.Errorf("red is %v", picture.At(width-1, 63))
		}
	}
}
