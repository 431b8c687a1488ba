// Package photo opens pictures as people have them. It knows a format by its
// bytes, refuses what is too large before decoding it, and gives upright BGR
// pixels at no more than the detail that is asked for.
package photo

import (
	"errors"
	"fmt"
	"image"
	"image/color"

	"github.com/setcv/setcv/internal/raster"
)

const (
	// MaxBytes is the largest file. A 200 MP phone photo takes up to about 100 MB.
	MaxBytes = 250_000_000
	// MaxPixels is the largest picture, above the 200 MP of a phone.
	MaxPixels = 250_000_000
	// MaxSide is the longest side in pixels. OpenCV aborts when asked to warp a picture with a side of 32,767 or more.
	MaxSide = 32_000
	// maxMemory is the most bytes that decoding may take, which leaves room for the file and the program under 2 GB.
	maxMemory = 1_600_000_000
	// maxReduction is the most that a JPEG decoder divides a side by. Other
	// formats are reduced by the same steps, so that all give the reader one size.
	maxReduction = 8

	mega = 1_000_000
)

// Photo is a picture whose header has been checked. It is not safe for concurrent use.
//
// It is an image.Image, so that it can be handed to the public reader, which knows
// it and decodes no more than it needs. Asking it for a pixel decodes all of it.
type Photo struct {
	Width, Height int // upright, at full size
	// Suspect is set by Decode if the picture decoded, but shows signs of damage.
	Suspect bool

	format *format
	header Header
	source Source // nil until the first Decode

	latest  decoding // kept, since an overlay often asks for the same size again
	decoded int      // the most pixels that were decoded at once; Close does not reset it
}

// decoding is what Decode gave at one size.
type decoding struct {
	reduction int
	pixels    raster.Image
	err       error
}

// Open checks a file's header and the limits, and decodes nothing. The bytes must not change until the Photo is closed.
func Open(encoded []byte) (*Photo, error) {
	f, err := identify(encoded)
	if err != nil {
		return nil, err
	}
	if err := CheckBytes(int64(len(encoded))); err != nil {
		return nil, err
	}
	h, err := f.open(encoded)
	// A size past the limits is the better cause to name, even of a file that is also cut short.
	if tooLarge := checkSize(h.Size, h.Cost); tooLarge != nil {
		return nil, tooLarge
	}
	if err == nil && min(h.Size.X, h.Size.Y) < 1 {
		err = ErrDamaged
	}
	if err != nil {
		return nil, f.explain(err)
	}
	size := h.Orientation.upright(h.Size)
	return &Photo{Width: size.X, Height: size.Y, format: f, header: h}, nil
}

// CheckBytes refuses a file of more than MaxBytes.
func CheckBytes(size int64) error {
	if size > MaxBytes {
		return fmt.Errorf("%w: the limit is %d MB", ErrTooLarge, MaxBytes/mega)
	}
	return nil
}

// checkSize refuses a picture that has too many pixels, or too many for what each costs in bytes.
// One limit on pixels would either refuse a phone's 200 MP JPEG, or let an AVIF take 6 GB.
func checkSize(size image.Point, cost float64) error {
	limit := int(min(MaxPixels, maxMemory/cost))
	if max(size.X, size.Y) > MaxSide || size.X*size.Y > limit {
		return fmt.Errorf("%w: %d x %d pixels, and the limit for this kind of file is %d megapixels and %d pixels a side",
			ErrTooLarge, size.X, size.Y, limit/mega, MaxSide)
	}
	return nil
}

// Decode returns the upright picture in 8-bit BGR, at the smallest of 1/8, 1/4
// and 1/2 size whose long side is at least longSide, or else at full size, as
// for a longSide of 0. The Photo may keep the pixels, so they must not be changed.
func (p *Photo) Decode(longSide int) (raster.Image, error) {
	reduction := 1
	for longSide > 0 && reduction < maxReduction && max(p.Width, p.Height)/(2*reduction) >= longSide {
		reduction *= 2
	}
	if reduction != p.latest.reduction {
		p.latest = decoding{reduction: reduction}
		if stored, err := p.decodeStored(reduction); err != nil {
			p.latest.err = p.format.explain(err)
		} else {
			p.latest.pixels = p.header.Orientation.apply(stored)
		}
	}
	return p.latest.pixels, p.latest.err
}

// decodeStored decodes the picture the way up that it is stored.
func (p *Photo) decodeStored(reduction int) (pixels raster.Image, err error) {
	size := reduced(p.header.Size, reduction)
	p.decoded = max(p.decoded, size.X*size.Y)
	if !p.header.decodesReduced {
		p.decoded = p.Width * p.Height
	}
	if p.source == nil {
		if p.source, err = p.header.Decode(); err != nil {
			return raster.Image{}, err
		}
	}
	if pixels, err = p.source(reduction); errors.Is(err, errSuspect) {
		p.Suspect, err = true, nil
	}
	if err == nil && pixels.Size() != size {
		err = fmt.Errorf("%w: it is not the size that its header states", ErrDamaged)
	}
	return pixels, err
}

// Memory returns the most bytes that decoding takes, as reckoned from the header.
func (p *Photo) Memory() int64 { return int64(float64(p.Width*p.Height) * p.header.Cost) }

// DecodedPixels returns the most pixels that have been decoded at once.
func (p *Photo) DecodedPixels() int { return p.decoded }

// Close drops the pixels that the Photo keeps. What Decode returned stays valid.
func (p *Photo) Close() error {
	p.source, p.latest = nil, decoding{}
	return nil
}

// Bounds is that of the upright picture at full size.
func (p *Photo) Bounds() image.Rectangle { return image.Rect(0, 0, p.Width, p.Height) }

// ColorModel is part of image.Image.
func (p *Photo) ColorModel() color.Model { return color.RGBAModel }

// At is part of image.Image. It has no way to fail, so a picture that does not decode is blank.
func (p *Photo) At(x, y int) color.Color {
	pixels, _ := p.Decode(0)
	return pixels.At(x, y)
}
