package observe

import "math"

// logUnit is the level of a color that stands for a factor of e.
const logUnit = 256

// color holds logarithms, so that a change of light adds the same to any surface, and a shadow changes the brightness alone.
type color [3]int16

// The parts of a color.
const (
	brightness = iota // green
	blueTint          // blue against green
	redTint           // red against green
)

// logLevels has an offset that keeps the noise of dark pixels small.
var logLevels = func() (levels [256]int16) {
	for i := range levels {
		levels[i] = int16(logUnit * math.Log(float64(i+12)))
	}
	return levels
}()

func colorOf(blue, green, red byte) color {
	g := logLevels[green]
	return color{g, logLevels[blue] - g, logLevels[red] - g}
}

func (c color) minus(d color) color { return color{c[0] - d[0], c[1] - d[1], c[2] - d[2]} }

// within reports whether no part of a difference is beyond that of a tolerance.
func (c color) within(tolerance color) bool {
	return uint16(c[0]+tolerance[0]) <= uint16(2*tolerance[0]) && uint16(c[1]+tolerance[1]) <= uint16(2*tolerance[1]) &&
		uint16(c[2]+tolerance[2]) <= uint16(2*tolerance[2])
}

// ink is a gray in which all three inks are dark.
func (c color) ink() float32 { return float32(2*c[brightness] + c[blueTint]) }

// correlation sums up the normalised cross-correlation of two signals whose means are 0.
type correlation struct{ ab, aa, bb float32 }

func (c *correlation) add(a, b float32) { c.ab, c.aa, c.bb = c.ab+a*b, c.aa+a*a, c.bb+b*b }

func (c correlation) value() float64 {
	return float64(c.ab) / (math.Sqrt(float64(c.aa)*float64(c.bb)) + 1e-9)
}

// contrast returns how strong the second signal is against the first.
func (c correlation) contrast() float64 { return math.Sqrt(float64(c.bb / (c.aa + 1))) }
