package observe

import "math"

// light is how the whole picture differs from its background: the camera's exposure and
// white balance, and a slope of brightness for a lamp at one side.
type light struct {
	gain           color
	slopeX, slopeY float64 // for each pixel from the middle
	// tintNoise is the median by which the tint of a pixel differs from the gain's.
	tintNoise int16
}

// lightSample is one pixel's difference from the background, and its place from the middle.
type lightSample struct {
	difference color
	x, y       float64
}

// fitLight takes medians, and fits the slope by iteratively reweighted least squares, so that arms do not pull it.
func fitLight(samples []lightSample) (l light) {
	if len(samples) == 0 {
		return l
	}
	levels := make([]int16, len(samples))
	medianOf := func(level func(lightSample) int16) int16 {
		for i, s := range samples {
			levels[i] = level(s)
		}
		return median(levels)
	}
	distance := func(a, b int16) int16 { return max(a-b, b-a) }
	l.gain[blueTint] = medianOf(func(s lightSample) int16 { return s.difference[blueTint] })
	l.gain[redTint] = medianOf(func(s lightSample) int16 { return s.difference[redTint] })
	l.tintNoise = medianOf(func(s lightSample) int16 {
		return max(distance(s.difference[blueTint], l.gain[blueTint]), distance(s.difference[redTint], l.gain[redTint]))
	})
	const rounds = 4
	level := func(s lightSample) int16 { return s.difference[brightness] - int16(l.slopeX*s.x+l.slopeY*s.y) }
	for round := 0; ; round++ {
		l.gain[brightness] = medianOf(level)
		if round == rounds {
			return l
		}
		scale := 2 * float64(1+medianOf(func(s lightSample) int16 { return distance(level(s), l.gain[brightness]) }))
		var xx, yy, xMiss, yMiss float64
		for _, s := range samples {
			miss := float64(level(s) - l.gain[brightness])
			weight := 1 / (1 + math.Pow(miss/scale, 4))
			xx, yy, xMiss, yMiss = xx+weight*s.x*s.x, yy+weight*s.y*s.y, xMiss+weight*s.x*miss, yMiss+weight*s.y*miss
		}
		l.slopeX, l.slopeY = l.slopeX+xMiss/(xx+1), l.slopeY+yMiss/(yy+1)
	}
}
