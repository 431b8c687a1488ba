package overlay

import (
	"image"
	"image/draw"

	"github.com/setcv/setcv/internal/geom"
)

// Draw returns the picture with the scene on it and the legend below it. The
// table is dimmed, so that the cards that were found stand out.
func (s Scene) Draw(picture image.Image) *image.RGBA {
	size := picture.Bounds().Size()
	canvas := image.NewRGBA(s.Bounds(size))
	draw.Draw(canvas, image.Rectangle{Max: size}, picture, picture.Bounds().Min, draw.Src)
	s.DrawOn(canvas, size)
	return canvas
}

// Bounds returns the bounds of the overlay, legend included, for a picture of the given size.
func (s Scene) Bounds(picture image.Point) image.Rectangle {
	return image.Rect(0, 0, picture.X, picture.Y+s.legendHeight(picture))
}

// DrawOn is Draw in place. The canvas must have the size that Bounds gives, and hold the picture at its top.
func (s Scene) DrawOn(canvas *image.RGBA, picture image.Point) {
	top := rows(canvas, 0, picture.Y)
	l := newLayout(s, geom.Pt(float64(picture.X), float64(picture.Y)))
	l.dim(top)
	l.draw(newPen(top))
	s.drawLegend(rows(canvas, picture.Y, canvas.Rect.Dy()), picture)
}

// rows returns a part of a canvas, with its origin at zero as a pen needs it.
func rows(canvas *image.RGBA, from, to int) *image.RGBA {
	return &image.RGBA{
		Pix: canvas.Pix[from*canvas.Stride : to*canvas.Stride], Stride: canvas.Stride, Rect: image.Rect(0, 0, canvas.Rect.Dx(), to-from),
	}
}

// Layer returns the outlines, letters and ids alone, on a transparent picture
// of the given size, to be laid over many frames. Its colors are premultiplied.
func (s Scene) Layer(size image.Point) *image.RGBA {
	layer := image.NewRGBA(image.Rectangle{Max: size})
	newLayout(s, geom.Pt(float64(size.X), float64(size.Y))).draw(newPen(layer))
	return layer
}
