package video

import (
	"runtime"
	"testing"
	"weak"

	"github.com/setcv/setcv/internal/raster"
)

func TestReleasedFramesDoNotPileUp(t *testing.T) {
	var released []weak.Pointer[byte]
	for range 100 {
		frame := Frame{Image: raster.New(small, raster.BGR)}
		released = append(released, weak.Make(&frame.Image.Pix[0]))
		frame.Release()
	}
	runtime.GC()
	kept := 0
	for _, pixels := range released {
		if pixels.Value() != nil {
			kept++
		}
	}
	if kept > 10 {
		t.Errorf("%d of %d outlive a collection", kept, len(released))
	}
}
