package straighten

import (
	"image"

	"github.com/setcv/setcv/internal/cnn"
	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/raster"
	"github.com/setcv/setcv/internal/read/deck"
)

// Lengths on a card, in millimetres from its middle. A card of other proportions is stretched to them.
var (
	// HalfSymbols reaches to the corner of the outermost of three symbols.
	HalfSymbols = geom.Pt(33, 19)
	// Card is the outline of the card.
	Card = geom.Box(deck.HalfCard)
)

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
	// Around shows a card with whatever sticks out from under it.
	Around = Window{96, 64, 0.6}
	// Near shows a card and a margin of a few millimetres, in enough detail for its stripes to leave a texture.
	Near = Window{128, 80, 1.28}
)

// coarsestStep is the most source pixels that one pixel of a crop may span.
// More would skip thin outlines, and less would blur them.
const coarsestStep = 1.6

// Cut returns a card seen square on. What lies outside the picture is black.
func (p *Pyramid) Cut(corners geom.Quad, w Window) raster.Image {
	level := 0
	for step := p.Detail(corners, 0) / w.Scale; step > coarsestStep && level+1 < p.Levels(); step /= 2 {
		level++
	}
	// Warp counts from the middle of the first pixel, and we from its corner.
	toCard := geom.Scale(1/w.Scale, 1/w.Scale).Compose(geom.Shift(geom.Pt(float64(1-w.Width)/2, float64(1-w.Height)/2)))
	toSource := geom.Shift(geom.Pt(-0.5, -0.5)).Compose(p.To(level)).Compose(Frame(corners)).Compose(toCard)

	var crop raster.Image
	raster.Warp(&crop, p.levels[level], toSource, image.Pt(w.Width, w.Height))
	return crop
}

// Straighten returns a card as a network takes it: cut and balanced.
func (p *Pyramid) Straighten(corners geom.Quad, w Window) Crop {
	return w.Balance(p.Cut(corners, w).Pix)
}

// Input describes the window's Crops to a network, which sees paper as 0 and a factor of e as 1.
func (w Window) Input() cnn.Input {
	return cnn.Input{Width: w.Width, Height: w.Height, Zero: PaperLevel, Scale: 1.0 / LevelsPerLog}
}
