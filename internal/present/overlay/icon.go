package overlay

import (
	"image"
	"image/color"
	"image/draw"

	"github.com/fogleman/gg"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/solver"
)

var inks = [3]color.RGBA{solver.Red: {222, 38, 44, 255}, solver.Green: {0, 150, 72, 255}, solver.Purple: {104, 48, 160, 255}}

// icon draws a small flat card of the given height, as it was read.
func (p *pen) icon(r solver.Reading, centre geom.Point, height float64, edition solver.Edition) {
	// It has a picture of its own, as a clip costs as much as the whole picture.
	w, h := int(height*1.48), int(height)
	dc := gg.NewContext(w, h)
	dc.DrawRoundedRectangle(0, 0, float64(w), float64(h), height*0.12)
	dc.SetColor(paper)
	dc.Fill()
	if len(r.Faces) > 0 {
		drawFace(dc, r.Faces[0], edition)
	}
	corner := image.Pt(int(centre.X)-w/2, int(centre.Y)-h/2)
	draw.Draw(p.dst, image.Rect(0, 0, w, h).Add(corner), dc.Image(), image.Point{}, draw.Over)
	if len(r.Faces) == 0 {
		p.label(Query, centre, height*0.7, height, night)
	}
}

func drawFace(dc *gg.Context, face solver.Card, edition solver.Edition) {
	w, h := float64(dc.Width()), float64(dc.Height())
	symbols := func() {
		for i := range face.Count.Number() {
			dc.Push()
			dc.Translate(w/2+(float64(i)-float64(face.Count)/2)*h*0.43, h/2)
			dc.Scale(h*0.36, h*0.36)
			traceSymbol(dc, face.Shape, edition)
			dc.Pop()
		}
	}
	dc.SetColor(inks[face.Color%3])
	symbols()
	switch face.Shading {
	case solver.Solid:
		dc.Fill()
	case solver.Striped:
		dc.Clip()
		pitch := max(h/11, 2.5)
		for y := 0.0; y < h; y += pitch {
			dc.DrawRectangle(0, y, w, pitch*0.4)
		}
		dc.Fill()
		dc.ResetClip()
	default:
		dc.ClearPath()
	}
	symbols()
	dc.SetLineWidth(max(h*0.04, 1))
	dc.Stroke()
}

// traceSymbol adds a symbol that stands from -1 to 1.
func traceSymbol(dc *gg.Context, shape solver.Shape, edition solver.Edition) {
	dc.NewSubPath()
	switch {
	case shape == solver.Oval:
		dc.DrawRoundedRectangle(-0.44, -1, 0.88, 2, 0.44)
	case shape == solver.Diamond && edition == solver.European:
		dc.DrawRectangle(-0.42, -0.95, 0.84, 1.9)
	case shape == solver.Diamond:
		for _, p := range []geom.Point{{Y: -1}, {X: 0.48}, {Y: 1}, {X: -0.48}} {
			dc.LineTo(p.X, p.Y)
		}
	default:
		dc.MoveTo(-0.44, -0.82)
		for _, k := range []float64{1, -1} { // the second half is the first, turned
			dc.CubicTo(-0.44*k, -1.1*k, 0.4*k, -1.05*k, 0.4*k, -0.42*k)
			dc.CubicTo(0.4*k, -0.1*k, 0.2*k, 0.1*k, 0.24*k, 0.4*k)
			dc.CubicTo(0.27*k, 0.6*k, 0.44*k, 0.68*k, 0.44*k, 0.82*k)
		}
	}
	dc.ClosePath()
}
