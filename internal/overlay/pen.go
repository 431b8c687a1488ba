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

// pen draws lines, badges and text on one picture, whose origin is at zero.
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

// writeCentred draws text in the middle of a space, smaller if it would not fit.
func (p *pen) writeCentred(text string, at Point, s style, space float64, ink color.Color) {
	if width := p.measure(text, s); width > space {
		s.size *= space / width
	}
	p.write(text, Point{at.X - p.measure(text, s)/2, at.Y}, s, ink)
}

func (p *pen) trace(points []Point) {
	p.NewSubPath()
	for _, point := range points {
		p.LineTo(point.X, point.Y)
	}
}

func (p *pen) stroke(points []Point, width float64, ink color.Color, dashes ...float64) {
	p.trace(points)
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

// setLine draws a set's line in a lane of the given width, edged so that it
// shows on any table: plain or beaded by its slot, and dashed if in doubt.
func (p *pen) setLine(points []Point, lane float64, set Set) {
	p.stroke(points, lane*1.2, night)
	var dashes []float64
	if set.Doubtful {
		dashes = []float64{lane * 2.6, lane * 1.4}
	}
	p.stroke(points, lane*0.8, set.color(), dashes...)
	if set.beaded() {
		p.stroke(points, lane*0.4, night, lane*0.7, lane*0.9)
	}
}

// setBadge draws a set's letter on a disc of its color.
func (p *pen) setBadge(at Point, radius float64, set Set) {
	p.disc(at, radius, night)
	p.disc(at, radius*0.9, set.color())
	shape := func(points ...Point) {
		for i := range points {
			points[i] = at.add(points[i].times(radius))
		}
		p.stroke(points, radius*0.24, night)
	}
	switch set.Letter {
	case Tick:
		shape(Point{-0.48, 0}, Point{-0.14, 0.36}, Point{0.48, -0.38})
	case Cross:
		shape(Point{-0.4, -0.4}, Point{0.4, 0.4})
		shape(Point{-0.4, 0.4}, Point{0.4, -0.4})
	default:
		p.writeCentred(set.label(), at, style{bold(), radius * 1.35}, radius*1.5, night)
	}
}

// idBadge draws a card's number on a tile, so that it is not taken for a set's
// disc. The tile of a card in doubt is pale, and that of a sure one dark.
func (p *pen) idBadge(at Point, radius float64, text string, sure bool) {
	ground, ink := night, paper
	if !sure {
		ground, ink = paper, night
	}
	tile := func(half float64, fill color.Color) {
		p.DrawRoundedRectangle(at.X-half, at.Y-half*0.86, 2*half, 2*half*0.86, half*0.45)
		p.SetColor(fill)
		p.Fill()
	}
	tile(radius, ink)
	tile(radius*0.92, ground)
	p.writeCentred(text, at, style{bold(), radius * 1.3}, radius*1.6, ink)
}
