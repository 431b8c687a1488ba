package overlay

import (
	"image"
	"image/color"
	"math"
	"sync"

	"github.com/fogleman/gg"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"github.com/setcv/setcv/internal/geom"
)

var (
	bold    = embedded(gobold.TTF)
	regular = embedded(goregular.TTF)
)

// embedded parses a font when it is first drawn with.
func embedded(ttf []byte) func() *opentype.Font {
	return sync.OnceValue(func() *opentype.Font { return must(opentype.Parse(ttf)) })
}

// must is for errors that only a broken embedded font could cause.
func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// capHeight is the height of a capital in the Go fonts, as a share of their size.
const capHeight = 0.72

// style is a font at a size in pixels.
type style struct {
	font *opentype.Font
	size float64
}

// pen is the canvas of a picture whose origin is at zero.
type pen struct {
	*gg.Context
	dst   *image.RGBA
	faces map[style]font.Face
}

func newPen(dst *image.RGBA) *pen {
	return &pen{gg.NewContextForRGBA(dst), dst, map[style]font.Face{}}
}

func (p *pen) face(s style) font.Face {
	s.size = math.Round(s.size*2) / 2
	if p.faces[s] == nil {
		p.faces[s] = must(opentype.NewFace(s.font, &opentype.FaceOptions{Size: s.size, DPI: 72}))
	}
	return p.faces[s]
}

func (p *pen) measure(text string, s style) float64 {
	return float64(font.MeasureString(p.face(s), text)) / 64
}

// write draws text from at.X on, with its capitals centred on at.Y.
func (p *pen) write(text string, at Point, s style, ink color.Color) {
	baseline := math.Round(at.Y + s.size*capHeight/2)
	d := font.Drawer{Dst: p.dst, Src: image.NewUniform(ink), Face: p.face(s)}
	d.Dot = fixed.Point26_6{X: fixed.Int26_6(at.X * 64), Y: fixed.Int26_6(baseline * 64)}
	d.DrawString(text)
}

func (p *pen) label(text string, at Point, size, space float64, ink color.Color) {
	s := style{bold(), size}
	if width := p.measure(text, s); width > space {
		s.size *= space / width
	}
	p.write(text, geom.Pt(at.X-p.measure(text, s)/2, at.Y), s, ink)
}

func (p *pen) stroke(points []Point, width float64, ink color.Color, dashes ...float64) {
	for _, point := range points {
		p.LineTo(point.X, point.Y)
	}
	p.SetLineCapButt()
	p.SetDash(dashes...)
	p.SetLineWidth(width)
	p.SetColor(ink)
	p.Stroke()
}

func (p *pen) disc(at Point, radius float64, ink color.Color) {
	p.DrawCircle(at.X, at.Y, radius)
	p.SetColor(ink)
	p.Fill()
}

func (p *pen) tile(at, half Point, radius float64, ink color.Color) {
	p.DrawRoundedRectangle(at.X-half.X, at.Y-half.Y, 2*half.X, 2*half.Y, radius)
	p.SetColor(ink)
	p.Fill()
}
