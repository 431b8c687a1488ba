package track

import (
	"image"
	"math"
	"slices"
	"time"

	"gocv.io/x/gocv"

	"github.com/setcv/setcv/internal/geom"
)

const (
	// thumbSide is the most pixels along a thumbnail. Halving averages the noise
	// away; any smaller, and an open symbol would go with it.
	thumbSide = 400
	// cellSide is the side of the squares in which motion is noted, in thumbnail pixels.
	cellSide = 8
	// cellQuorum is how many of a cell's values must change, so that a speck does not count.
	cellQuorum = 4

	// A value has changed if it lies outside what its neighbours held before, by
	// more than noiseLevels of 255, flickerShare of itself, and edgeShare of the
	// contrast there, which is what shake of less than a pixel does to a thin line.
	noiseLevels  = 7
	flickerShare = 0.04
	edgeShare    = 0.3
)

// motion knows when each part of the frame last changed. It forgives exposure,
// noise, and shake of one thumbnail pixel.
type motion struct {
	frame   image.Point     // its size
	anchor  picture         // the thumbnail at the last change; comparing with it lets slow changes add up
	light   light           // of the newest frame
	columns int             // of cells
	moved   []time.Duration // by cell
	latest  time.Duration   // of all cells
}

func (m *motion) look(frame gocv.Mat, at time.Duration) {
	small := thumbnail(frame)
	defer small.Close()
	thumb, _ := newPicture(small) // it is of the frame's type
	thumb.light = thumb.measureLight()
	m.light = thumb.light

	if size := image.Pt(frame.Cols(), frame.Rows()); size != m.frame {
		m.frame, m.columns = size, (thumb.width+cellSide-1)/cellSide
		m.moved = slices.Repeat([]time.Duration{at}, m.columns*((thumb.height+cellSide-1)/cellSide))
	} else if !m.compare(thumb, at) {
		return
	}
	thumb.pixels = append(m.anchor.pixels[:0], thumb.pixels...)
	m.anchor, m.latest = thumb, at
}

// thumbnail halves a frame until it is small, which is several times faster than any other ratio.
func thumbnail(frame gocv.Mat) gocv.Mat {
	small := gocv.NewMat()
	for max(frame.Cols(), frame.Rows()) > thumbSide && min(frame.Cols(), frame.Rows()) > 1 {
		even := frame.Region(image.Rect(0, 0, frame.Cols()&^1, frame.Rows()&^1))
		half := gocv.NewMat()
		gocv.Resize(even, &half, image.Pt(frame.Cols()/2, frame.Rows()/2), 0, 0, gocv.InterpolationArea)
		even.Close()
		small.Close()
		frame, small = half, half
	}
	gocv.GaussianBlur(frame, &small, image.Pt(3, 3), 0, 0, gocv.BorderReplicate)
	return small
}

// compare notes the cells in which a thumbnail differs from the anchor, and reports whether any does.
func (m *motion) compare(thumb picture, at time.Duration) (changed bool) {
	d := difference{now: thumb, then: m.anchor}
	for channel, gain := range thumb.light.gainFrom(m.anchor.light) {
		// The darker frame is brightened, since what was clipped in the other cannot be recovered.
		for level := range 256 {
			d.levelNow[channel][level] = int16(min(255, float32(level)*max(1, 1/gain)))
			d.levelThen[channel][level] = int16(min(255, float32(level)*max(1, gain)))
		}
	}
	for i := range m.moved {
		cell := image.Rect(0, 0, cellSide, cellSide).Add(image.Pt(i%m.columns, i/m.columns).Mul(cellSide))
		if d.within(cell.Intersect(image.Rect(1, 1, thumb.width-1, thumb.height-1))) {
			m.moved[i], changed = at, true
		}
	}
	return changed
}

// difference is two thumbnails, and the tables that bring them to one exposure.
type difference struct {
	now, then           picture
	levelNow, levelThen [3][256]int16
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

// lastMoved returns when anything last changed on a card's place.
func (m *motion) lastMoved(p place) time.Duration {
	side := cellSide * float64(m.frame.X) / float64(m.anchor.width) // in the frame's pixels
	reach := side / 2 / p.zoom()
	low, high := p.quad.Bounds()
	last := time.Duration(math.MinInt64 / 2)
	for y := max(0, int(low.Y/side)); y <= min(int(high.Y/side), len(m.moved)/m.columns-1); y++ {
		for x := max(0, int(low.X/side)); x <= min(int(high.X/side), m.columns-1); x++ {
			if moved := m.moved[y*m.columns+x]; moved > last && p.distance(geom.Pt(float64(x)+0.5, float64(y)+0.5).Mul(side)) <= reach {
				last = moved
			}
		}
	}
	return last
}

func (m *motion) movedSince(p place, since time.Duration) bool { return m.lastMoved(p) > since }
