package overlay

import (
	"image"
	"image/color"
	"math"

	"github.com/fogleman/gg"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/present/typeset"
)

// capHeight is the height of a capital in the Go fonts, as a share of their size.
const capHeight = 0.72

// pen is the canvas of a picture whose origin is at zero.
type pen struct {
	*gg.Context
	dst    *image.RGBA
	setter typeset.Setter
}

func newPen(dst *image.RGBA) *pen { return &pen{Context: gg.NewContextForRGBA(dst), dst: dst} }

// write draws text from at.X on, with its capitals centred on at.Y.
func (p *pen) write(text string, at geom.Point, style typeset.Style) {
	start := image.Pt(int(math.Round(at.X)), int(math.Round(at.Y+style.Size*capHeight/2)))
	p.setter.Draw(p.dst, text, start, typeset.Unlimited, style)
}

func (p *pen) label(text string, at geom.Point, size, space float64, ink color.Color) {
	style := typeset.Style{Size: size, Bold: true, Color: ink}
	if width := p.setter.Width(text, style); width > space {
		style.Size *= space / width
	}
	p.write(text, geom.Pt(at.X-p.setter.Width(text, style)/2, at.Y), style)
}

func (p *pen) stroke(points []geom.Point, width float64, ink color.Color, dashes ...float64) {
	for _, point := range points {
		p.LineTo(point.X, point.Y)
	}
	p.SetLineCapButt()
	p.SetDash(dashes...)
	p.SetLineWidth(width)
	p.SetColor(ink)
	p.Stroke()
}

func (p *pen) veil(points []geom.Point) {
	for _, point := range points {
		p.LineTo(point.X, point.Y)
	}
	p.SetRGBA(0, 0, 0, veilOpacity)
	p.Fill()
}

func (p *pen) tile(at, half geom.Point, radius float64, ink color.Color) {
	p.DrawRoundedRectangle(at.X-half.X, at.Y-half.Y, 2*half.X, 2*half.Y, radius)
	p.SetColor(ink)
	p.Fill()
}
