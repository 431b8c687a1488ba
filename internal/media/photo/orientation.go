package photo

import (
	"image"

	"github.com/setcv/setcv/internal/raster"
)

// Orientation is the EXIF tag: 2 to 8 say how stored pixels are flipped and
// turned, and any other value that they are upright.
type Orientation int

func (o Orientation) transposed() bool { return 5 <= o && o <= 8 }

func (o Orientation) upright(stored image.Point) image.Point {
	if o.transposed() {
		return image.Pt(stored.Y, stored.X)
	}
	return stored
}

// flips says how each orientation is flipped once it is transposed, if it is.
func (o Orientation) flips() (leftRight, topBottom bool) {
	return o == 2 || o == 3 || o == 6 || o == 7, o == 3 || o == 4 || o == 7 || o == 8
}

// apply returns a BGR picture upright: a copy, unless it is upright as stored.
func (o Orientation) apply(stored raster.Image) raster.Image {
	if o < 2 || o > 8 {
		return stored
	}
	out := raster.New(o.upright(stored.Size()), raster.BGR)
	// The upright pixel (x, y) is stored at the byte origin + x*across + y*down.
	origin, across, down := 0, raster.BGR, raster.BGR*stored.Width
	if o.transposed() {
		across, down = down, across
	}
	leftRight, topBottom := o.flips()
	if leftRight {
		origin, across = origin+(out.Width-1)*across, -across
	}
	if topBottom {
		origin, down = origin+(out.Height-1)*down, -down
	}
	const band = 64 // columns at a time, so that the stored rows that they come from stay in the cache
	for left := 0; left < out.Width; left += band {
		for y := range out.Height {
			from := origin + left*across + y*down
			for to := out.Row(y)[raster.BGR*left : raster.BGR*min(left+band, out.Width)]; len(to) >= raster.BGR; to = to[raster.BGR:] {
				pixel := stored.Pix[from : from+raster.BGR : from+raster.BGR]
				to[0], to[1], to[2] = pixel[0], pixel[1], pixel[2]
				from += across
			}
		}
	}
	return out
}
