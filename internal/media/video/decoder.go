package video

import (
	"fmt"
	"image"
	"time"

	"github.com/setcv/setcv/internal/raster"
)

// maxPixels is the largest frame, above 8K. Several frames are in memory at once.
const maxPixels = 36_000_000

// decoder steps through the frames of a camera, a stream or a file. Most of a
// frame's cost is in picture, so one that nobody will look at is only passed.
type decoder interface {
	// next moves to the next frame. An error is final; at the end it is io.EOF.
	next() error
	// picture returns that frame upright, in BGR. An error means that this frame is damaged.
	picture() (raster.Image, error)
	close()
}

// timedDecoder is the decoder of a recording, which has a clock of its own.
type timedDecoder interface {
	decoder
	// timestamp returns the frame's time, if the recording states one.
	timestamp() (at time.Duration, stated bool)
	timing() timing
}

// timing is what a recording's header says of its clock.
type timing struct {
	rate    float64       // frames a second, or 0
	length  time.Duration // or 0
	spliced bool          // the clock may jump ahead where no time has passed
	// skipUnless, if not nil, has the decoder leave out unwanted frames before it decodes them. The rate is then constant.
	skipUnless func(wanted func(at time.Duration) bool)
}

var errFrameTooLarge = fmt.Errorf("its frames are above the limit of %d megapixels", maxPixels/1_000_000)

func checkFrameSize(size image.Point) error {
	if size.X*size.Y > maxPixels {
		return fmt.Errorf("%w: they have %d x %d pixels", errFrameTooLarge, size.X, size.Y)
	}
	return nil
}
