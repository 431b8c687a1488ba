package video

import (
	"fmt"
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
	// picture returns that frame upright, in BGR. An error is about that frame alone.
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

// skipper is a decoder that can leave out frames by their timestamps, before it decodes them.
type skipper interface {
	// Skippable reports whether this video allows it. Its frames then come at a constant rate.
	Skippable() bool
	SkipUnless(wanted func(at time.Duration) bool)
}

// timing is what a recording's header says of its clock.
type timing struct {
	rate    float64       // frames a second, or 0
	length  time.Duration // or 0
	spliced bool          // the clock may jump ahead where no time has passed
}

// tooLargeError is the size of a frame above maxPixels.
type tooLargeError struct{ width, height int }

func (e tooLargeError) Error() string {
	return fmt.Sprintf("its frames of %d x %d pixels are above the limit of %d megapixels", e.width, e.height, maxPixels/1_000_000)
}
