package match

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"testing"
	"time"

	"github.com/setcv/setcv/internal/raster"
)

func TestPicturesShowTheRightMomentsInBoundedMemory(t *testing.T) {
	const look = 125 * time.Millisecond
	var a album
	frame := raster.New(image.Pt(32, 18), raster.BGR)
	shade := func(encoded []byte) int { // is the frame's number
		picture, err := jpeg.Decode(bytes.NewReader(encoded))
		if err != nil {
			t.Fatal(err)
		}
		return int(color.GrayModel.Convert(picture.At(0, 0)).(color.Gray).Y)
	}
	for n := range 5000 {
		copy(frame.Pix, bytes.Repeat([]byte{byte(n)}, len(frame.Pix)))
		at := time.Duration(n) * look
		if a.see(frame, at, n < 190); n == 200 {
			a.keep(1, 192*look)
			if before, hand := shade(a.takes[1].Before), shade(a.takes[1].Hand); before != 189 || hand != 195 {
				t.Errorf("the pictures are of frames %d and %d, want the last with no hand, 189, and 195", before, hand)
			}
		} else if n%20 == 0 {
			a.keep(n/20, at-time.Second)
		}
	}
	if frames := len(a.recent) + len(a.spare); frames > 52 || len(a.takes) != keptTakes {
		t.Errorf("it holds %d frames, and the pictures of %d takes", frames, len(a.takes))
	}
}
