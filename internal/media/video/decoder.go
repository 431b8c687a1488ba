package video

import (
	"fmt"
	"image"
	"math"
	"time"

	"github.com/setcv/setcv/internal/raster"
)

// maxPixels is the largest frame, above 8K. Several frames are in memory at once.
const maxPixels = 36_000_000

// untimed is the timestamp of a frame that has none.
const untimed time.Duration = math.MinInt64

// decoder steps through the frames of a camera, a stream or a file. Most of a
// frame's cost is in picture, so one that nobody will look at is only passed.
type decoder interface {
	// next moves to the next frame, and returns its timestamp. An error is the end of the frames.
	next() (stamp time.Duration, err error)
	// picture returns that frame upright, in BGR. An error means that this frame is damaged.
	picture() (raster.Image, error)
	close()
}

var errFrameTooLarge = fmt.Errorf("its frames are above the limit of %d megapixels", maxPixels/1_000_000)

func checkFrameSize(size image.Point) error {
	if size.X*size.Y > maxPixels {
		return fmt.Errorf("%w: they have %d x %d pixels", errFrameTooLarge, size.X, size.Y)
	}
	return nil
}
