package track

import (
	"image"
	"iter"
	"math"
	"slices"
	"time"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/raster"
)

const (
	// thumbSide is the most pixels along a thumbnail. Halving averages the noise
	// away; any smaller, and an open symbol would go with it.
	thumbSide = 400
	// cellSide is the side of the squares in which motion is noted, in thumbnail pixels.
	cellSide = 8
)

// motion knows when each part of the frame last changed. It forgives exposure,
// noise, and shake of one thumbnail pixel.
type motion struct {
	frame   image.Point // its size
	anchor  picture     // the thumbnail at the last change; comparing with it lets slow changes add up
	thumb   picture     // of the newest frame
	read    picture     // the thumbnail at the last read
	buffers [2]raster.Image
	columns int             // of cells
	moved   []time.Duration // by cell
	latest  time.Duration   // of all cells
}

func (m *motion) look(frame raster.Image, at time.Duration) {
	m.shrink(frame)
	if size := frame.Size(); size != m.frame {
		m.frame, m.columns, m.read = size, (m.thumb.width+cellSide-1)/cellSide, picture{}
		m.moved = slices.Repeat([]time.Duration{at}, m.columns*((m.thumb.height+cellSide-1)/cellSide))
	} else if !m.compare(at) {
		return
	}
	m.thumb.copyTo(&m.anchor)
	m.latest = at
}

// shrink makes the thumbnail by halving, which is several times faster than any other ratio.
func (m *motion) shrink(frame raster.Image) {
	step := 0
	for ; frame.LongSide() > thumbSide && min(frame.Width, frame.Height) > 1; step++ {
		raster.Shrink(&m.buffers[step%2], frame, 2)
		frame = m.buffers[step%2]
	}
	thumb := &m.buffers[step%2]
	raster.Blur(thumb, frame)
	m.thumb = picture{pixels: thumb.Pix, width: thumb.Width, height: thumb.Height}
	m.thumb.light = m.thumb.measureLight()
}

// compare notes the cells in which the thumbnail differs from the anchor, and reports whether any does.
func (m *motion) compare(at time.Duration) (changed bool) {
	d := newDifference(m.thumb, m.anchor)
	for i := range m.moved {
		if d.within(m.cell(i)) {
			m.moved[i], changed = at, true
		}
	}
	return changed
}

// cell returns the pixels of a cell that have neighbours all round.
func (m *motion) cell(i int) image.Rectangle {
	cell := image.Rect(0, 0, cellSide, cellSide).Add(image.Pt(i%m.columns, i/m.columns).Mul(cellSide))
	return cell.Intersect(image.Rectangle{Min: image.Pt(1, 1), Max: image.Pt(m.thumb.width-1, m.thumb.height-1)})
}

// cells yields those that lie on a card, or within a share of their side from it.
func (m *motion) cells(p place, share float64) iter.Seq[int] {
	side := cellSide * float64(m.frame.X) / float64(m.thumb.width) // in the frame's pixels
	reach := share * side / p.zoom()
	low, high := p.quad.Bounds()
	return func(yield func(int) bool) {
		for y := max(0, int(low.Y/side)); y <= min(int(high.Y/side), len(m.moved)/m.columns-1); y++ {
			for x := max(0, int(low.X/side)); x <= min(int(high.X/side), m.columns-1); x++ {
				if p.distance(geom.Pt(float64(x)+0.5, float64(y)+0.5).Mul(side)) <= reach && !yield(y*m.columns+x) {
					return
				}
			}
		}
	}
}

// lastMoved returns when anything last changed on a card's place.
func (m *motion) lastMoved(p place) time.Duration {
	last := time.Duration(math.MinInt64 / 2)
	for i := range m.cells(p, 0.5) {
		last = max(last, m.moved[i])
	}
	return last
}

func (m *motion) movedSince(p place, since time.Duration) bool { return m.lastMoved(p) > since }

// asRead reports whether a place looks as it did at the last read, whatever passed over it since.
func (m *motion) asRead(p place) bool {
	if m.read.light == nil {
		return false
	}
	d := newDifference(m.thumb, m.read)
	for i := range m.cells(p, 0.25) {
		if d.within(m.cell(i)) {
			return false
		}
	}
	return true
}
