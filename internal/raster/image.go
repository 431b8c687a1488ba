// Package raster is the picture type and the few pixel operations that the
// reader and the tracker need. OpenCV does them where cgo is on, and pure Go
// elsewhere. Nothing above this package knows which.
package raster

import (
	"image"
	"image/color"
	"slices"
)

// The channels that an Image may have.
const (
	Gray = 1
	BGR  = 3
)

// Image is 8-bit pixels, row by row with no gaps. Its memory is Go's, so it
// needs no closing. Copies of an Image share their pixels.
type Image struct {
	Pix           []byte
	Width, Height int
	Channels      int // Gray or BGR
}

// New returns a black picture.
func New(size image.Point, channels int) Image {
	var m Image
	m.Reshape(size, channels)
	return m
}

// Reshape gives m a size, in the memory that it has if that is enough. The pixels are then arbitrary.
func (m *Image) Reshape(size image.Point, channels int) {
	n := size.X * size.Y * channels
	if cap(m.Pix) < n {
		m.Pix = make([]byte, n)
	}
	*m = Image{m.Pix[:n], size.X, size.Y, channels}
}

// Size returns the width and height.
func (m Image) Size() image.Point { return image.Pt(m.Width, m.Height) }

// LongSide returns the greater of the width and height.
func (m Image) LongSide() int { return max(m.Width, m.Height) }

// Empty reports whether there are no pixels.
func (m Image) Empty() bool { return len(m.Pix) == 0 }

// Row returns the bytes of one row.
func (m Image) Row(y int) []byte {
	stride := m.Width * m.Channels
	return m.Pix[y*stride : (y+1)*stride]
}

// Pixel returns the channels of one pixel.
func (m Image) Pixel(x, y int) []byte { return m.Row(y)[x*m.Channels:][:m.Channels] }

// Clone returns a copy with pixels of its own.
func (m Image) Clone() Image {
	m.Pix = slices.Clone(m.Pix)
	return m
}

// Crop returns a copy of a rectangle that lies inside the picture.
func (m Image) Crop(area image.Rectangle) Image {
	part := New(area.Size(), m.Channels)
	for y := range part.Height {
		copy(part.Row(y), m.Row(area.Min.Y + y)[area.Min.X*m.Channels:])
	}
	return part
}

// Bounds is part of image.Image.
func (m Image) Bounds() image.Rectangle { return image.Rectangle{Max: m.Size()} }

// ColorModel is part of image.Image.
func (m Image) ColorModel() color.Model { return color.RGBAModel }

// At is part of image.Image. It is slow: RGBA converts a whole picture.
func (m Image) At(x, y int) color.Color {
	if !image.Pt(x, y).In(m.Bounds()) {
		return color.RGBA{}
	}
	p := m.Pixel(x, y)
	return color.RGBA{p[m.Channels-1], p[m.Channels/2], p[0], 255}
}

// RGBA returns a copy in the form that Go's libraries draw on.
func (m Image) RGBA() *image.RGBA {
	out := image.NewRGBA(m.Bounds())
	m.CopyToRGBA(out.Pix)
	return out
}

// CopyToRGBA writes the pixels, four bytes each, to the start of dst.
func (m Image) CopyToRGBA(dst []byte) {
	if !m.Empty() {
		backend.toRGBA(dst[:4*m.Width*m.Height], m)
	}
}
