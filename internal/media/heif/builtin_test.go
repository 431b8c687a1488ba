//go:build !js

package heif

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/gen2brain/heic"

	"github.com/setcv/setcv/internal/media/photo/phototest"
)

// whiteOverRed returns a picture as an iPhone would save it.
func whiteOverRed(t *testing.T, width int) *File {
	t.Helper()
	img := image.NewRGBA(image.Rect(0, 0, width, 64))
	draw.Draw(img, img.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(img, image.Rect(0, 32, width, 64), image.NewUniform(color.RGBA{255, 0, 0, 255}), image.Point{}, draw.Src)
	file, err := Parse(phototest.IPhone.Save(t, img))
	if err != nil || file.Size != img.Rect.Size() {
		t.Fatalf("got %+v and %v", file, err)
	}
	return file
}

func checkEndsInRed(t *testing.T, p Picture) {
	t.Helper()
	last := p.At(p.Bounds().Dx()-1, p.Bounds().Dy()-1)
	if red, green, _, _ := last.RGBA(); red < 0xe000 || green > 0x2000 {
		t.Errorf("red is %v", last)
	}
}

func TestTheBuiltInDecoderOpensAnIPhonesFileAndLeavesItAlone(t *testing.T) {
	file := whiteOverRed(t, narrowest)
	before := slices.Clone(file.data)
	picture, err := file.decodeBuiltIn()
	if err != nil || !bytes.Equal(file.data, before) {
		t.Fatalf("the file changed, or %v", err)
	}
	checkEndsInRed(t, picture)
}

func TestTheBuiltInDecoderRefusesWhatItWouldScramble(t *testing.T) {
	if _, err := whiteOverRed(t, narrowest-2).decodeBuiltIn(); err == nil || !strings.Contains(err.Error(), "pixels wide") {
		t.Errorf("got %v", err)
	}
}

func TestAFileIsNotBlamedForADecoderThatDidNotStart(t *testing.T) {
	refused := &fs.PathError{Op: "stat", Path: "/dev/stdout", Err: fs.ErrInvalid}
	if err := blame(refused); errors.Is(err, ErrDamaged) || !errors.Is(err, refused) {
		t.Errorf("got %v", err)
	}
	if err := blame(heic.ErrDecode); !errors.Is(err, ErrDamaged) {
		t.Errorf("got %v", err)
	}
}
