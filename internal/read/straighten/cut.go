package straighten

import (
	"image"
	"image/color"

	"gocv.io/x/gocv"

	"github.com/setcv/setcv/internal/geom"
)

// Card is the outline of a card in millimetres from its middle. A card of other proportions is stretched to it.
var Card = geom.Box(geom.Pt(44, 28))

// Frame takes a card's millimetres to the picture in which it has these corners.
func Frame(corners geom.Quad) geom.Homography { return geom.Between(Card, corners) }

// Window is the size of a crop that has a card in its middle.
type Window struct {
	Width, Height int
	Scale         float64 // pixels a millimetre
}

var (
	// Wide shows enough round a guess to see where the card really is.
	Wide = Window{64, 40, 0.46}
	// Near shows a card and a margin of a few millimetres, in enough detail for its stripes to leave a texture.
	Near = Window{128, 80, 1.28}
)

// coarsestStep is the most source pixels that one pixel of a crop may span.
// More would skip thin outlines, and less would blur them.
const coarsestStep = 1.6

// Cut returns a crop for the caller to close. What lies outside the picture is black.
func (p *Pyramid) Cut(corners geom.Quad, w Window) gocv.Mat {
	level := 0
	for step := p.Detail(corners, 0) / w.Scale; step > coarsestStep && level+1 < p.Levels(); step /= 2 {
		level++
	}
	// OpenCV counts from the middle of the first pixel, and we from its corner.
	toCard := geom.Scale(1/w.Scale, 1/w.Scale).Compose(geom.Shift(geom.Pt(float64(1-w.Width)/2, float64(1-w.Height)/2)))
	toSource := geom.Shift(geom.Pt(-0.5, -0.5)).Compose(p.To(level)).Compose(Frame(corners)).Compose(toCard)

	matrix := gocv.NewMatWithSize(3, 3, gocv.MatTypeCV64F)
	defer matrix.Close()
	for i, v := range toSource.Inverse() {
		matrix.SetDoubleAt(i/3, i%3, v)
	}
	crop := gocv.NewMat()
	gocv.WarpPerspectiveWithParams(p.levels[level], &crop, matrix, image.Pt(w.Width, w.Height),
		gocv.InterpolationLinear, gocv.BorderConstant, color.RGBA{})
	return crop
}

// Straighten returns a card as a network takes it: cut and balanced.
func (p *Pyramid) Straighten(corners geom.Quad, w Window) Crop {
	cut := p.Cut(corners, w)
	defer cut.Close()
	return w.Balance(cut.ToBytes())
}
