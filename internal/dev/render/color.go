package render

import "math"

// Color is red, green and blue as a file stores them, with paper at about 1.
type Color [3]float32

func rgb(r, g, b float64) Color { return Color{float32(r), float32(g), float32(b)} }

// Grey returns the grey of a brightness.
func Grey(v float64) Color { return rgb(v, v, v) }

// hsv takes its hue in degrees.
func hsv(h, s, v float64) Color {
	channel := func(n float64) float64 {
		k := math.Mod(n+h/60+6, 6)
		return v - v*s*clamp(min(k, 4-k))
	}
	return rgb(channel(5), channel(3), channel(1))
}

func (c Color) times(o Color) Color { return Color{c[0] * o[0], c[1] * o[1], c[2] * o[2]} }

func (c Color) scaled(k float64) Color { return c.times(Grey(k)) }

func (c Color) toward(o Color, share float32) Color {
	return Color{c[0] + (o[0]-c[0])*share, c[1] + (o[1]-c[1])*share, c[2] + (o[2]-c[2])*share}
}

// clipped is what a sensor makes of it, which has nothing above 1.
func (c Color) clipped() Color {
	for k, v := range c {
		if v > 1 {
			c[k] = 1
		}
	}
	return c
}

// overlapped gives each channel a share of the others' light, which is about the square of what a file stores.
func (c Color) overlapped(share float32) Color {
	if share == 0 {
		return c
	}
	light := c.times(c)
	for k, own := range light {
		c[k] = float32(math.Sqrt(float64((1-3*share)*own + share*(light[0]+light[1]+light[2]))))
	}
	return c
}

func clamp(v float64) float64 {
	switch {
	case v < 0:
		return 0
	case v > 1:
		return 1
	}
	return v
}
