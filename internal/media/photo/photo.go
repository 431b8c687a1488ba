// Package photo opens pictures as people have them. It knows a format by its
// bytes, refuses what is cut short or too large before decoding it, and gives
// upright BGR pixels at no more than the detail that is asked for.
package photo

import (
	"image"

	"github.com/setcv/setcv/internal/media/heif"
	"github.com/setcv/setcv/internal/raster"
)

// maxReduction is the most that a JPEG decoder divides a side by. Other
// formats are reduced by the same steps, so that all give the reader one size.
const maxReduction = 8

// Photo is a picture whose header has been checked. It is not safe for concurrent use.
type Photo struct {
	Width, Height int // upright, at full size

	format  *format
	header  header
	encoded []byte
	source  source // nil until the first Decode

	latest  decoding // which an overlay often asks for again
	decoded int      // the most pixels at once, which outlasts Close
}

// decoding is what Decode gave at one size.
type decoding struct {
	reduction int
	pixels    raster.Image
	err       error
}

// header is what a file says about itself.
type header struct {
	width, height  int // as the decoder gives them
	orientation    orientation
	gray           bool    // it is known to have no color
	alpha, deep    bool    // it may have transparency; it has more than 8 bits a sample
	scratch        float64 // bytes a pixel that the decoder needs besides its result
	decodesReduced bool    // the decoder can give a smaller size without making the full one
	jpeg           jpegLayout
	heif           *heif.File
}

// Open checks a file's header and the limits, and decodes nothing.
// The bytes must not change until the Photo is closed.
func Open(encoded []byte) (*Photo, error) {
	f, err := identify(encoded)
	if err != nil {
		return nil, err
	}
	if err := CheckBytes(int64(len(encoded))); err != nil {
		return nil, err
	}
	h, err := f.parse(encoded)
	// A size past the limits is the better cause to name, even of a file that is also cut short.
	if tooLarge := h.checkLimits(); tooLarge != nil {
		return nil, tooLarge
	}
	if err == nil && (h.width < 1 || h.height < 1) {
		err = ErrDamaged
	}
	if err != nil {
		return nil, f.explain(err)
	}
	size := h.orientation.upright(image.Pt(h.width, h.height))
	return &Photo{Width: size.X, Height: size.Y, format: f, header: h, encoded: encoded}, nil
}

// Decode returns the upright picture in 8-bit BGR, at the smallest of 1/8, 1/4
// and 1/2 size whose long side is at least longSide, or else at full size, as
// for a longSide of 0. The Photo may keep the pixels, so they must not be changed.
func (p *Photo) Decode(longSide int) (raster.Image, error) {
	if reduction := p.reduction(longSide); reduction != p.latest.reduction {
		p.latest = decoding{reduction: reduction}
		if stored, err := p.decodeStored(reduction); err != nil {
			p.latest.err = p.format.explain(err)
		} else {
			p.latest.pixels = p.header.orientation.apply(stored)
		}
	}
	return p.latest.pixels, p.latest.err
}

// Memory returns the most bytes that decoding takes, as reckoned from the header.
func (p *Photo) Memory() int64 { return int64(float64(p.Width*p.Height) * p.header.bytesPerPixel()) }

// DecodedPixels returns the most pixels that have been decoded at once.
func (p *Photo) DecodedPixels() int { return p.decoded }

// Close drops the pixels that the Photo keeps. What Decode returned stays valid.
func (p *Photo) Close() error {
	p.source, p.latest = nil, decoding{}
	return nil
}

func (p *Photo) reduction(longSide int) int {
	reduction := 1
	for longSide > 0 && reduction < maxReduction && max(p.Width, p.Height)/(2*reduction) >= longSide {
		reduction *= 2
	}
	return reduction
}

// decodeStored decodes the picture the way up that it is stored.
func (p *Photo) decodeStored(reduction int) (_ raster.Image, err error) {
	size := p.header.reduced(1)
	if p.header.decodesReduced {
		size = p.header.reduced(reduction)
	}
	p.decoded = max(p.decoded, size.X*size.Y)
	if p.source == nil {
		if p.source, err = p.format.decode(p.encoded, p.header); err != nil {
			return raster.Image{}, err
		}
	}
	return p.source(reduction)
}
