package render

import (
	"math"

	"github.com/setcv/setcv/internal/geom"
)

// anyCamera returns a camera whose blur suits a picture of so many pixels a millimetre.
func anyCamera(d dice, scale float64) Camera {
	c := Camera{
		Gain: d.nearWhite(0.1).scaled(d.between(0.6, 1.08)), Falloff: d.step(0.12),
		Contrast: d.between(-0.2, 0.4), Vivid: d.between(-0.4, 0.3),
		Blur: d.between(0.2, 0.75), Noise: d.between(0, 3),
	}
	c.chooseLight(d)
	c.chooseFilter(d)
	c.chooseOptics(d, scale)
	return c
}

func (c *Camera) chooseLight(d dice) {
	if d.chance(0.28) { // one lamp, often warm and dim
		warm := d.between(-0.15, 0.42)
		c.Gain, c.Noise = rgb(1+warm, 1+d.about(0.05), 1-warm).scaled(d.sized(0.17, 0.8)), d.between(1, 4.5)
	}
	switch kind := d.Float64(); {
	case kind < 0.1: // a white balance that suits another light
		cold := d.between(-0.35, 0.35)
		c.Gain = rgb(1-cold, 1+d.about(0.06), 1+cold).scaled(d.between(0.5, 0.98))
	case kind < 0.14: // the same in a webcam, whose tone curve is steep and which clips a channel
		c.Gain = hsv([...]float64{190, 190, 25, 0}[d.IntN(4)]+d.about(12), d.between(0.15, 0.55), d.between(0.7, 1.3))
		c.Contrast, c.Vivid, c.Denoise = d.between(0.2, 1), d.between(-0.1, 0.4), d.between(0.3, 0.9)
	case kind < 0.22: // a colored lamp
		c.Gain = c.Gain.times(hsv(60*float64(d.IntN(6))+d.about(15), d.between(0.3, 0.8), d.between(0.8, 1.2)))
		c.Overlap = d.between(0.01, 0.13)
	case kind < 0.3: // overexposure, or a scanner app
		c.Gain = d.nearWhite(0.07).scaled(d.between(0.7, 0.95))
		c.Push = d.sized(1, 1.9)/float64(c.Gain[1]) - 1
	case kind < 0.31: // near darkness
		c.Gain, c.Noise = d.nearWhite(0.15).scaled(d.sized(0.025, 0.17)), d.between(0, 2)
	}
}

func (c *Camera) chooseFilter(d dice) {
	switch kind := d.Float64(); {
	case kind < 0.22:
		c.Haze = d.between(0, 0.2) * float64(c.Gain[1])
	case kind < 0.28: // a faded filter
		c.Vivid, c.Gain = (1+c.Vivid)*d.between(0.3, 0.7)-1, c.Gain.scaled(0.75)
		c.Veil = hsv(d.between(0, 360), d.between(0, 0.85), d.between(0.05, 0.3))
	case kind < 0.35: // a vivid one
		c.Contrast, c.Vivid = d.between(0.2, 0.9), d.between(0, 1)
	case kind < 0.42: // local contrast, with halos
		c.Clarity, c.Sharpen = d.between(0.2, 1.2), d.between(0.5, 2.5)
	case kind < 0.46: // a photo of a screen
		c.Moire, c.Haze = d.between(0.03, 0.19), d.between(0, 0.1)
	}
}

func (c *Camera) chooseOptics(d dice, scale float64) {
	switch kind := d.Float64(); {
	case kind < 0.2:
		c.Blur = max(c.Blur, scale*d.between(0.5, 1.4))
	case kind < 0.36:
		c.Shake = geom.Pose(geom.Point{}, d.angle()).At(geom.Pt(scale*d.between(1.5, 5.5), 0))
	}
	if d.chance(0.6) {
		c.Bleed = d.sized(0.5, 2.2) * math.Sqrt(scale)
	}
	if d.chance(0.2) {
		c.Fringe = d.step(0.2)
	}
	if d.chance(0.25) {
		c.Denoise = d.between(0.15, 0.75)
	}
	if d.chance(0.2) {
		c.Glow = d.between(0.05, 0.3)
	}
	if d.chance(0.45) {
		c.Sharpen = d.sized(0.25, 2.2)
	}
	if d.chance(0.6) {
		c.Quality = int(d.between(38, 95))
	}
}
