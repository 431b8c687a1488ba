package track

import "image"

const (
	// cellQuorum is how many of a cell's values must change, so that a speck does not count.
	cellQuorum = 4

	// A value has changed if it lies outside what its neighbours held before, by
	// more than noiseLevels of 255, flickerShare of itself, and edgeShare of the
	// contrast there, which is what shake of less than a pixel does to a thin line.
	noiseLevels  = 7
	flickerShare = 0.04
	edgeShare    = 0.3
)

// difference is two thumbnails, and the tables that bring them to one exposure.
type difference struct {
	now, then           picture
	levelNow, levelThen [3][256]int16
}

func newDifference(now, then picture) *difference {
	d := &difference{now: now, then: then}
	for channel, gain := range now.light.gainFrom(then.light) {
		// The darker frame is brightened, since what was clipped in the other cannot be recovered.
		for level := range 256 {
			d.levelNow[channel][level] = int16(min(255, float32(level)*max(1, 1/gain)))
			d.levelThen[channel][level] = int16(min(255, float32(level)*max(1, gain)))
		}
	}
	return d
}

// within reports whether a cell has changed. Every other pixel is enough, as the thumbnails are blurred.
func (d *difference) within(cell image.Rectangle) bool {
	stride, count := 3*d.now.width, 0
	for y := cell.Min.Y; y < cell.Max.Y; y++ {
		for x := cell.Min.X + y&1; x < cell.Max.X; x += 2 {
			for channel := range 3 {
				i := y*stride + 3*x + channel
				now, then := d.levelNow[channel][d.now.pixels[i]], d.levelThen[channel][d.then.pixels[i]]
				if now-then <= noiseLevels && then-now <= noiseLevels {
					continue
				}
				if strays(now, d.then.pixels, i, stride, &d.levelThen[channel]) || strays(then, d.now.pixels, i, stride, &d.levelNow[channel]) {
					if count++; count == cellQuorum {
						return true
					}
				}
			}
		}
	}
	return false
}

// strays reports whether a value is unlike all those round an index of the other thumbnail.
func strays(value int16, other []byte, i, stride int, levels *[256]int16) bool {
	least, most := byte(255), byte(0)
	for row := i - stride; row <= i+stride; row += stride {
		a, b, c := other[row-3], other[row], other[row+3]
		least, most = min(least, a, b, c), max(most, a, b, c)
	}
	low, high := levels[least], levels[most]
	slack := int16(noiseLevels + flickerShare*float32(value) + edgeShare*float32(high-low))
	return value < low-slack || value > high+slack
}
