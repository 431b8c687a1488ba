// Package artwork is how a card's face is drawn flat, in a picture or in SVG.
// Lengths are in heights of a card that lies on its long side.
package artwork

import (
	"image/color"

	"github.com/setcv/setcv/solver"
)

const (
	// SymbolReach is how far a symbol stands above and below the card's middle.
	SymbolReach = 0.36
	// LineWidth is that of a symbol's outline.
	LineWidth = 0.04
	// symbolPitch is the distance between two symbols.
	symbolPitch = 0.43
)

// Inks holds the ink of each solver.Color.
var Inks = [3]color.RGBA{solver.Red: {222, 38, 44, 255}, solver.Green: {0, 150, 72, 255}, solver.Purple: {104, 48, 160, 255}}

// Offsets returns how far each symbol lies to the right of the card's middle.
func Offsets(count solver.Count) []float64 {
	offsets := make([]float64, count.Number())
	for i := range offsets {
		offsets[i] = (float64(i) - float64(len(offsets)-1)/2) * symbolPitch
	}
	return offsets
}

// Path is what a symbol is traced on.
type Path interface {
	MoveTo(x, y float64)
	LineTo(x, y float64)
	CubicTo(x1, y1, x2, y2, x, y float64)
	ClosePath()
}

// Trace adds the outline of a symbol that stands from -1 to 1. Each is symmetric
// about its middle, so its second half is the first, turned.
func Trace(p Path, shape solver.Shape, edition solver.Edition) {
	var x, y float64 // where the first half starts
	var half func(k float64)
	switch {
	case shape == solver.Oval:
		x, y, half = -0.44, -0.56, func(k float64) {
			p.CubicTo(-0.44*k, -1.14*k, 0.44*k, -1.14*k, 0.44*k, -0.56*k)
			p.LineTo(0.44*k, 0.56*k)
		}
	case shape == solver.Diamond && edition == solver.European:
		x, y, half = -0.42, -0.95, func(k float64) {
			p.LineTo(0.42*k, -0.95*k)
			p.LineTo(0.42*k, 0.95*k)
		}
	case shape == solver.Diamond:
		x, y, half = 0, -1, func(k float64) {
			p.LineTo(0.48*k, 0)
			p.LineTo(0, k)
		}
	default:
		x, y, half = -0.44, -0.82, func(k float64) {
			p.CubicTo(-0.44*k, -1.1*k, 0.4*k, -1.05*k, 0.4*k, -0.42*k)
			p.CubicTo(0.4*k, -0.1*k, 0.2*k, 0.1*k, 0.24*k, 0.4*k)
			p.CubicTo(0.27*k, 0.6*k, 0.44*k, 0.68*k, 0.44*k, 0.82*k)
		}
	}
	p.MoveTo(x, y)
	half(1)
	half(-1)
	p.ClosePath()
}
