package render

import (
	"math"

	"github.com/setcv/setcv/internal/geom"
)

// Surface is the color of the table at each place.
type Surface func(geom.Point) Color

// Plain returns a table of one color.
func Plain(c Color) Surface { return func(geom.Point) Color { return c } }

// Wood returns a dark wooden table.
func Wood(seed uint64) Surface { return wood(newDice(seed), hsv(24, 0.6, 0.36), 0.07) }

func (s Surface) paint(c *canvas, view geom.Homography) {
	back := view.Inverse()
	for y := range c.height {
		for x := range c.width {
			c.pix[y*c.width+x] = s(back.At(geom.Pt(float64(x)+0.5, float64(y)+0.5)))
		}
	}
}

func wood(d dice, base Color, contrast float64) Surface {
	fibre := noise(d, geom.Pt(d.sized(30, 150), d.sized(1.5, 5)))
	return func(p geom.Point) Color {
		return base.scaled(1 + contrast*(fibre(p)+0.8*fibre(p.Mul(0.17))))
	}
}

// mottled is stone, cloth or carpet.
func mottled(d dice, a, b Color, size float64) Surface {
	field := grain(d, size)
	return func(p geom.Point) Color {
		return a.toward(b, float32(clamp(0.5+0.25*field(p)+0.15*field(p.Mul(2.7)))))
	}
}

// flowered is a cloth printed with blots.
func flowered(d dice, ground Color) Surface {
	field, a, b := grain(d, d.sized(8, 40)), d.anyColor(), d.anyColor()
	return func(p geom.Point) Color {
		v := field(p)
		return ground.toward(a, float32(clamp(8*v-5))).toward(b, float32(clamp(-8*v-6)))
	}
}

// ruled is tiles, planks, checks or stripes.
func ruled(d dice, ground Color) Surface {
	cell, line, strength := geom.Pt(d.sized(10, 130), d.sized(10, 130)), d.anyColor(), d.between(0.3, 1)
	width := d.sized(1, min(cell.X, cell.Y)/2)
	turn := geom.Pose(d.step(100), d.angle())
	band := func(v, pitch float64) float32 {
		return float32(strength * clamp(0.5+width/2-math.Abs(v-pitch*math.Floor(v/pitch+0.5))))
	}
	return func(p geom.Point) Color {
		p = turn.At(p)
		return ground.toward(line, band(p.X, cell.X)).toward(line, band(p.Y, cell.Y))
	}
}

// anySurface is of one material, on which a sheet or a mat may lie, or beyond whose edge the floor may show.
func anySurface(d dice) Surface {
	below := anyMaterial(d)
	if d.chance(0.8) {
		return below
	}
	above, pose := anyMaterial(d), geom.Pose(d.step(60), d.about(0.3))
	outline := rounded(geom.Pt(d.sized(100, 400), d.sized(70, 300)), d.sized(0.1, 30))
	return func(p geom.Point) Color {
		switch share := clamp(0.5 - outline.distance(pose.At(p))); share {
		case 0:
			return below(p)
		case 1:
			return above(p)
		default:
			return below(p).toward(above(p), float32(share))
		}
	}
}

func anyMaterial(d dice) Surface {
	white := d.nearWhite(d.sized(0.02, 0.12)).scaled(d.between(0.78, 1.12))
	ground := d.anyColor()
	if d.chance(0.5) {
		ground = white
	}
	switch kind := d.Float64(); {
	case kind < 0.09: // the very color of the cards
		return Plain(d.nearWhite(0.008).scaled(d.between(0.96, 1.03)))
	case kind < 0.3:
		return Plain(white)
	case kind < 0.43:
		return Plain(d.anyColor().scaled(d.between(0.05, 0.4)))
	case kind < 0.5:
		return Plain(d.anyColor())
	case kind < 0.68:
		return wood(d, hsv(d.between(12, 45), d.between(0.15, 0.8), d.between(0.12, 0.95)), d.sized(0.02, 0.2))
	case kind < 0.78:
		return mottled(d, ground, ground.scaled(d.between(0.2, 0.9)), d.sized(1.5, 30))
	case kind < 0.84:
		return mottled(d, ground, d.anyColor(), d.sized(2, 40))
	case kind < 0.91:
		return flowered(d, ground)
	default:
		return ruled(d, ground)
	}
}
