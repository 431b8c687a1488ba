// Package photo opens pictures as people have them. It knows a format by its
// bytes, refuses what is cut short or too large before decoding it, and gives
// upright BGR pixels at no more than the detail that is asked for.
package photo

import (
	"errors"
	"fmt"
	"image"

	"gocv.io/x/gocv"

	"github.com/setcv/setcv/internal/raster"
	"github.com/setcv/setcv/internal/raster/opencv"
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
	pixels  *gocv.Mat     // as stored, once a format that has no cheap reduced size is decoded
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
// for a longSide of 0.
func (p *Photo) Decode(longSide int) (raster.Image, error) {
	return produceImage(func(dst *gocv.Mat) error {
		if err := p.decodeStored(p.reduction(longSide), dst); err != nil {
			return p.format.explain(err)
		}
		return p.header.orientation.apply(dst)
	})
}

// Close frees the pixels that the Photo keeps. What Decode returned stays valid.
func (p *Photo) Close() error {
	if p.pixels == nil {
		return nil
	}
	pixels := p.pixels
	p.pixels = nil
	return pixels.Close()
}

func (p *Photo) reduction(longSide int) int {
	reduction := 1
	for longSide > 0 && reduction < maxReduction && max(p.Width, p.Height)/(2*reduction) >= longSide {
		reduction *= 2
	}
	return reduction
}

// decodeStored decodes the picture the way up that it is stored.
func (p *Photo) decodeStored(reduction int, dst *gocv.Mat) error {
	if p.format.decode == nil {
		return decodeJPEG(p.encoded, &p.header, reduction, dst)
	}
	if p.pixels == nil {
		pixels, err := produce(p.decodeWhole)
		if err != nil {
			return err
		}
		p.pixels = &pixels
	}
	size := p.header.reduced(reduction)
	if err := opencv.Allocate(dst, size.Y, size.X, gocv.MatTypeCV8UC3); err != nil {
		return err
	}
	gocv.Resize(*p.pixels, dst, size, 0, 0, gocv.InterpolationArea)
	return nil
}

func (p *Photo) decodeWhole(dst *gocv.Mat) error {
	if err := p.format.decode(p.encoded, p.header, dst); err != nil {
		return err
	}
	return checkSize(*dst, p.header.reduced(1))
}

// reduced returns the stored size divided by reduction, rounded up as libjpeg does.
func (h header) reduced(reduction int) image.Point {
	return image.Pt(h.width+reduction-1, h.height+reduction-1).Div(reduction)
}

func checkSize(m gocv.Mat, want image.Point) error {
	if m.Cols() != want.X || m.Rows() != want.Y {
		return fmt.Errorf("%w: it is not the size that its header states", ErrDamaged)
	}
	return nil
}

// produceImage returns a copy of the BGR Mat that fill has filled.
func produceImage(fill func(dst *gocv.Mat) error) (raster.Image, error) {
	m, err := produce(fill)
	if err != nil {
		return raster.Image{}, err
	}
	defer m.Close()
	pixels, err := raster.FromMat(m)
	return pixels.Clone(), err
}

// produce returns a new Mat that fill has filled, or closes it if fill fails.
func produce(fill func(dst *gocv.Mat) error) (gocv.Mat, error) {
	m := gocv.NewMat()
	if err := fill(&m); err != nil {
		return gocv.Mat{}, errors.Join(err, m.Close())
	}
	return m, nil
}

// replace makes m a new Mat of the given size and type, which fill fills from the old one.
func replace(m *gocv.Mat, size image.Point, kind gocv.MatType, fill func(dst *gocv.Mat)) error {
	next := gocv.NewMat()
	defer func() { _ = next.Close() }()
	if err := opencv.Allocate(&next, size.Y, size.X, kind); err != nil {
		return err
	}
	fill(&next)
	*m, next = next, *m
	return nil
}

func sizeOf(m gocv.Mat) image.Point { return image.Pt(m.Cols(), m.Rows()) }
