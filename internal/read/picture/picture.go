// Package picture holds the pixels of one reading. A file is decoded small at
// first, and again only when more detail is needed.
package picture

import (
	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/raster"
	"github.com/setcv/setcv/internal/read/straighten"
)

// Decoder gives a picture in BGR with at least a long side, or else with all the pixels that it has.
type Decoder func(longSide int) (raster.Image, error)

// Picture is a pyramid whose largest level may be replaced by a larger one.
type Picture struct {
	*straighten.Pyramid // nil until the first Enlarge

	size   geom.Point // at full size
	decode Decoder
}

// New returns a picture of a full size, of which nothing is decoded yet.
func New(width, height int, decode Decoder) *Picture {
	return &Picture{size: geom.Pt(float64(width), float64(height)), decode: decode}
}

// Of returns the picture of BGR pixels, which are all that it has.
func Of(pixels raster.Image) *Picture {
	return New(pixels.Width, pixels.Height, func(int) (raster.Image, error) { return pixels, nil })
}

// Enlarge decodes the picture with at least this long side, unless it has that already, or all its pixels.
func (p *Picture) Enlarge(longSide int) error {
	if p.Pyramid != nil && p.LongSide(0) >= min(longSide, int(max(p.size.X, p.size.Y))) {
		return nil
	}
	pixels, err := p.decode(longSide)
	if err != nil {
		return err
	}
	p.Pyramid = straighten.NewPyramid(pixels, p.size)
	return nil
}

// Colorless reports whether the picture is black and white.
func (p *Picture) Colorless() bool {
	const faintest = 5 // levels between two channels; compression leaves less in a grey picture
	const side = 450   // pixels, at which a symbol's color still shows
	for bgr := p.Level(p.LevelWithin(side)).Pix; len(bgr) >= 3; bgr = bgr[3:] {
		if max(bgr[0], bgr[1], bgr[2])-min(bgr[0], bgr[1], bgr[2]) >= faintest {
			return false
		}
	}
	return true
}
