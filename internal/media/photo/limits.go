package photo

import (
	"errors"
	"fmt"

	"github.com/setcv/setcv/internal/raster"
)

const (
	// MaxBytes is the largest file. A 200 MP phone photo takes up to about 100 MB.
	MaxBytes = 250_000_000
	// MaxPixels is the largest picture, above the 200 MP of a phone.
	MaxPixels = 250_000_000
	// MaxSide is the longest side in pixels. OpenCV aborts when asked to warp
	// a picture with a side of 32,767 or more.
	MaxSide = 32_000
	// maxMemory is the most bytes that decoding may take, which leaves room for
	// the file and the program under 2 GB.
	maxMemory = 1_600_000_000

	mega = 1_000_000
)

// ErrTooLarge means that a file is past one of the limits.
var ErrTooLarge = errors.New("too large")

// CheckBytes refuses a file of more than MaxBytes.
func CheckBytes(size int64) error {
	if size > MaxBytes {
		return fmt.Errorf("%w: the limit is %d MB", ErrTooLarge, MaxBytes/mega)
	}
	return nil
}

func (h header) bytesPerPixel() float64 { return raster.BGR + h.scratch }

func (h header) checkLimits() error {
	var limit string
	mostPixels := min(MaxPixels, int(maxMemory/h.bytesPerPixel()))
	switch {
	case max(h.width, h.height) > MaxSide:
		limit = fmt.Sprintf("%d pixels a side", MaxSide)
	case h.width*h.height > MaxPixels:
		limit = fmt.Sprintf("%d megapixels", MaxPixels/mega)
	case h.width*h.height > mostPixels:
		limit = fmt.Sprintf("%d megapixels for this kind of file", mostPixels/mega)
	default:
		return nil
	}
	return fmt.Errorf("%w: %d x %d pixels, and the limit is %s", ErrTooLarge, h.width, h.height, limit)
}
