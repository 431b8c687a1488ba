package photo

import (
	"image"
	"image/color"

	"github.com/setcv/setcv/internal/raster"
)

// A *Photo is an image.Image, so that it can be handed to the public reader,
// which knows it and decodes no more than it needs. Anyone else who asks for a
// pixel gets the whole picture decoded, or a blank one if that fails.
var _ image.Image = (*Photo)(nil)

// Bounds is that of the upright picture at full size.
func (p *Photo) Bounds() image.Rectangle { return image.Rect(0, 0, p.Width, p.Height) }

// ColorModel is part of image.Image.
func (p *Photo) ColorModel() color.Model { return color.RGBAModel }

// At is part of image.Image.
func (p *Photo) At(x, y int) color.Color {
	if p.latestReduction != 1 {
		if _, err := p.Decode(0); err != nil { // At has no way to fail, and must not try again for each pixel
			p.latest, p.latestReduction = raster.Image{}, 1
		}
	}
	return p.latest.At(x, y)
}
