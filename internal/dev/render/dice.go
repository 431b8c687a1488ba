package render

import (
	"math"
	"math/rand/v2"

	"github.com/setcv/setcv/internal/geom"
)

// dice is the renderer's one source of chance.
type dice struct{ *rand.Rand }

func newDice(seed uint64) dice { return dice{rand.New(rand.NewPCG(seed, 81))} }

func (d dice) between(low, high float64) float64 { return low + (high-low)*d.Float64() }

// sized is between for sizes: each doubling is as likely as the next.
func (d dice) sized(low, high float64) float64 { return low * math.Pow(high/low, d.Float64()) }

func (d dice) about(spread float64) float64 { return spread * d.NormFloat64() }
func (d dice) chance(p float64) bool        { return d.Float64() < p }
func (d dice) angle() float64               { return d.between(0, 2*math.Pi) }
func (d dice) sign() float64                { return float64(2*d.IntN(2) - 1) }

func (d dice) step(spread float64) geom.Point { return geom.Pt(d.about(spread), d.about(spread)) }

func (d dice) anyColor() Color {
	return hsv(d.between(0, 360), math.Pow(d.Float64(), 1.2), d.between(0.05, 1))
}

// nearWhite is white with a slight cast.
func (d dice) nearWhite(spread float64) Color {
	warm := d.about(spread)
	return rgb(1+warm, 1+d.about(spread/3), 1-warm)
}
