package render

import (
	"math"

	"github.com/setcv/setcv/internal/geom"
)

// even paints a fixed share of every pixel.
func even(share float64) pattern {
	return func(_, _, _ geom.Point) float64 { return share }
}

// stripes cover a share of each pitch. They are averaged over the pixel, so
// that from afar they blur into a tint, as they do in a camera.
func stripes(pitch, share, angle float64) pattern {
	across := geom.Pt(math.Sin(angle), math.Cos(angle)).Mul(1 / pitch)
	inkUpTo := func(t float64) float64 {
		whole := math.Floor(t)
		return whole*share + min(t-whole, share)
	}
	return func(p, right, down geom.Point) float64 {
		t, half := p.Dot(across), 0.65*geom.Pt(right.Dot(across), down.Dot(across)).Len()
		return (inkUpTo(t+half) - inkUpTo(t-half)) / (2 * half)
	}
}

// speckles of a size cover a share of the surface, and fade into a tint from afar.
func speckles(d dice, size, share float64) pattern {
	field := grain(d, size)
	return func(p, right, _ geom.Point) float64 {
		return clamp(share + 0.45*field(p)*min(1, size/right.Len()))
	}
}

// blotches of a size paint a share of the surface, on average.
func blotches(d dice, size, share float64) pattern {
	field := grain(d, size)
	return func(p, _, _ geom.Point) float64 { return share * clamp(0.5+0.4*field(p)) }
}
