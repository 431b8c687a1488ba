package overlay

import (
	"image"
	"image/draw"
	"math"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/present/artwork"
	"github.com/setcv/setcv/solver"
)

// Icon returns a flat picture of a card that fills the given size, with transparent corners.
func Icon(face solver.Card, edition solver.Edition, size image.Point) *image.RGBA {
	icon, extent := image.NewRGBA(image.Rectangle{Max: size}), geom.Pt(float64(size.X), float64(size.Y))
	p := newPen(icon)
	p.Translate(extent.X/2, extent.Y/2)
	p.flatCard(solver.Reading{Faces: []solver.Card{face}}, extent, edition)
	return icon
}

// icon draws a small flat card of the given height, as it was read.
func (p *pen) icon(r solver.Reading, centre geom.Point, height float64, edition solver.Edition) {
	size := geom.Pt(math.Floor(height*1.48), math.Floor(height))
	p.inset(centre.Sub(size.Mul(0.5)), size, func(p *pen) {
		p.Translate(size.X/2, size.Y/2)
		p.flatCard(r, size, edition)
	})
	if len(r.Faces) == 0 {
		p.label(Query, centre, height*0.7, height, night)
	}
}

// inset paints a small area on a separate picture and copies it in, since clipping costs time in proportion to the whole canvas.
func (p *pen) inset(corner, size geom.Point, paint func(*pen)) {
	part := image.NewRGBA(image.Rect(0, 0, int(size.X), int(size.Y)))
	paint(newPen(part))
	draw.Draw(p.dst, part.Rect.Add(image.Pt(int(corner.X), int(corner.Y))), part, image.Point{}, draw.Over)
}

// flatCard draws a card round the origin.
func (p *pen) flatCard(r solver.Reading, size geom.Point, edition solver.Edition) {
	p.tile(geom.Point{}, size.Mul(0.5), size.Y*0.12, paper)
	if len(r.Faces) == 0 {
		return
	}
	face, h := r.Faces[0], min(size.Y, size.X/1.4)
	symbols := func() {
		for _, offset := range artwork.Offsets(face.Count) {
			p.Push()
			p.Translate(offset*h, 0)
			p.Scale(h*artwork.SymbolReach, h*artwork.SymbolReach)
			artwork.Trace(p.Context, face.Shape, edition)
			p.Pop()
		}
	}
	p.SetColor(artwork.Inks[face.Color%3])
	switch face.Shading {
	case solver.Solid:
		symbols()
		p.Fill()
	case solver.Striped:
		symbols()
		p.Clip()
		pitch := max(h/11, 2.5)
		for y := -h / 2; y < h/2; y += pitch {
			p.DrawRectangle(-size.X/2, y, size.X, pitch*0.4)
		}
		p.Fill()
		p.ResetClip()
	}
	symbols()
	p.SetLineWidth(max(h*artwork.LineWidth, 1))
	p.Stroke()
}
