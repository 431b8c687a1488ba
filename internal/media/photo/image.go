package photo

import (
	"image"
	"image/color"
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
	pixels, _ := p.Decode(0) // At has no way to fail
	return pixels.At(x, y)
}
