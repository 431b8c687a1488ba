// Package photo opens pictures as people have them. It knows a format by its
// bytes, refuses what is cut short or too large before decoding it, and gives
// upright BGR pixels at no more than the detail that is asked for.
package photo

import (
	"fmt"
	"image"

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
	pixels  raster.Image  // as stored, once a format that has no cheap reduced size is decoded
	full    *raster.Image // upright, once At has been called
}

// header is what a file says about itself.
type header struct {
	width, height int // as the decoder gives them
	orientation   orientation
	alpha, deep   bool // it has transparency; it has more than 8 bits a sample
	scratch       int  // bytes a pixel that the decoder needs besides its result
	end           int  // where the picture ends in a HEIC file
	jpeg          jpegLayout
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
	stored, err := p.decodeStored(p.reduction(longSide))
	if err != nil {
		return raster.Image{}, p.format.explain(err)
	}
	return p.header.orientation.apply(stored), nil
}

// Close drops the pixels that the Photo keeps. What Decode returned stays valid.
func (p *Photo) Close() error {
	p.pixels, p.full = raster.Image{}, nil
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
func (p *Photo) decodeStored(reduction int) (raster.Image, error) {
	if p.format.decode == nil {
		return decodeJPEG(p.encoded, &p.header, reduction)
	}
	if p.pixels.Empty() {
		pixels, err := p.format.decode(p.encoded, p.header)
		if err != nil {
			return raster.Image{}, err
		}
		if pixels.Size() != p.header.reduced(1) {
			return raster.Image{}, errWrongSize
		}
		p.pixels = pixels
	}
	if reduction == 1 {
		return p.pixels, nil
	}
	var reduced raster.Image
	raster.ResizeArea(&reduced, p.pixels, p.header.reduced(reduction))
	return reduced, nil
}

// reduced returns the stored size divided by reduction, rounded up as libjpeg does.
func (h header) reduced(reduction int) image.Point {
	return image.Pt(h.width+reduction-1, h.height+reduction-1).Div(reduction)
}

var errWrongSize = fmt.Errorf("%w: it is not the size that its header states", ErrDamaged)
