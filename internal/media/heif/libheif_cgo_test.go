//go:build cgo

package heif

import (
	"image"
	"testing"

	"github.com/setcv/setcv/internal/dev/testenv"
)

func TestWithoutLibheifTheBuiltInDecoderTakesOver(t *testing.T) {
	if SystemVersion() == "" {
		testenv.Lacks(t, "libheif with an HEVC decoder")
	}
	file := whiteOverRed(t, 128)
	// Only the system's library is asked for RGBA, so the type tells which one decoded.
	decodesToRGBA := func() (rgba bool) {
		if err := file.Decode(func(p Picture) {
			checkEndsInRed(t, p)
			_, rgba = p.Image.(*image.NRGBA)
		}); err != nil {
			t.Fatal(err)
		}
		return rgba
	}
	if !decodesToRGBA() {
		t.Error("the system's library was passed over")
	}
	defer func(system func() string) { load = system }(load)
	load = func() string { return "" }
	if decodesToRGBA() {
		t.Error("the system's library was used")
	}
}
