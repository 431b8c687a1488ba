package overlay

import (
	"image"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/solver"
)

// Icon returns a flat picture of a card that fills the given size, with clear corners.
func Icon(face solver.Card, edition solver.Edition, size image.Point) *image.RGBA {
	icon, extent := image.NewRGBA(image.Rectangle{Max: size}), geom.Pt(float64(size.X), float64(size.Y))
	p := newPen(icon)
	p.Translate(extent.X/2, extent.Y/2)
	p.flatCard(solver.Reading{Faces: []solver.Card{face}}, extent, edition)
	return icon
}
