package render

import (
	"math"

	"github.com/setcv/setcv/internal/geom"
)

// The owners of pixels that show no card. The bare table's is 0, and cards count from 1.
const coverOwner, clutterOwner = -1, -2

// canvas is the light that reaches the camera, and what each pixel shows.
type canvas struct {
	width, height int
	pix           []Color
	owner         []int16
	glare         []float32
}

func newCanvas(width, height int) *canvas {
	n := width * height
	return &canvas{width, height, make([]Color, n), make([]int16, n), make([]float32, n)}
}

// Thing is anything on or over the table, made of flat parts.
type Thing struct {
	At    geom.Point
	Angle float64
	parts []part
}

// blend is how a part meets what is below it.
type blend int

const (
	opaque blend = iota
	filter       // multiplies, as a shadow does
	veil         // lightens, as glare does
)

// part is one shape in one color.
type part struct {
	figure
	at      geom.Point
	angle   float64
	color   Color
	blend   blend
	line    float64 // if above 0, only a band this wide inside the edge is drawn
	soft    float64 // the width of a blurred edge
	pattern pattern // nil for an even fill
}

// pattern gives the share of a pixel at p that is painted. The pixel's sides are right and down.
type pattern func(p, right, down geom.Point) float64

func (c *canvas) paintThing(t Thing, view geom.Homography, owner int16) {
	frame := view.Compose(geom.Pose(t.At, t.Angle))
	for _, p := range t.parts {
		c.paint(p, frame.Compose(geom.Pose(p.at, p.angle)), owner)
	}
}

func (c *canvas) paint(p part, frame geom.Homography, owner int16) {
	left, top, right, bottom := c.reach(frame, p.half.Add(geom.Pt(p.soft, p.soft).Mul(0.5)))
	back := frame.Inverse()
	across, down := back.Steps(geom.Pt(float64(left+right)/2, float64(top+bottom)/2))
	finest := max(min(across.Len(), down.Len())/2, p.soft)
	near := max(across.Len()+down.Len(), p.soft) / 2
	for y := top; y < bottom; y++ {
		for x := left; x < right; x++ {
			at := back.At(geom.Pt(float64(x)+0.5, float64(y)+0.5))
			d, share := p.distance(at), 1.0
			if d > near || p.line > 0 && d < -p.line-near {
				continue
			}
			if d > -near || p.line > 0 {
				// How fast the distance changes from pixel to pixel says how much of one the edge cuts off.
				slope := max(geom.Pt(p.distance(at.Add(across))-d, p.distance(at.Add(down))-d).Len(), finest)
				share = clamp(0.5 - d/slope)
				if p.line > 0 {
					share -= clamp(0.5 - (d+p.line)/slope)
				}
			}
			if p.pattern != nil {
				share *= p.pattern(at, across, down)
			}
			c.mix(y*c.width+x, &p, float32(share), owner)
		}
	}
}

// reach returns the pixels that a rectangle may touch. One that passes behind the camera may touch any.
func (c *canvas) reach(frame geom.Homography, half geom.Point) (left, top, right, bottom int) {
	corners := frame.Quad(geom.Box(half))
	if !corners.Convex() {
		return 0, 0, c.width, c.height
	}
	low, high := corners.Bounds()
	within := func(v float64, size int) int { return int(math.Max(0, math.Min(v, float64(size)))) }
	return within(low.X-1, c.width), within(low.Y-1, c.height), within(high.X+2, c.width), within(high.Y+2, c.height)
}

func (c *canvas) mix(i int, p *part, share float32, owner int16) {
	switch p.blend {
	case opaque:
		c.pix[i] = c.pix[i].toward(p.color, share)
		if share > 0.5 {
			c.owner[i] = owner
		}
	case filter:
		c.pix[i] = c.pix[i].toward(c.pix[i].times(p.color), share)
	case veil:
		c.pix[i] = c.pix[i].toward(p.color, share)
		c.glare[i] += (1 - c.glare[i]) * share
	}
}
