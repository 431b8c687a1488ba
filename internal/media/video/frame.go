package video

import (
	"time"

	"github.com/setcv/setcv/internal/raster"
)

// Frame is an upright BGR picture and its moment. Whoever receives one releases it.
type Frame struct {
	Image raster.Image
	Time  time.Duration // into the source
}

// spares holds the memory of released frames. Fresh memory for each would cost as much as converting it.
// A sync.Pool would not do: JPEGs are decoded into fresh memory, so it would only fill, and put off each collection.
var spares = make(chan raster.Image, 10)

// spareImage returns a picture of any size, which may be empty.
func spareImage() raster.Image {
	select {
	case spare := <-spares:
		return spare
	default:
		return raster.Image{}
	}
}

// Release hands the frame's memory on to a later one. It must not be used afterwards.
func (f Frame) Release() {
	select {
	case spares <- f.Image:
	default:
	}
}

// Clone returns a copy that is released on its own.
func (f Frame) Clone() Frame {
	twin := Frame{spareImage(), f.Time}
	twin.Image.Reshape(f.Image.Size(), f.Image.Channels)
	copy(twin.Image.Pix, f.Image.Pix)
	return twin
}
