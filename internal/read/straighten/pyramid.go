// Package straighten cuts cards out of a picture, seen square on and in the
// white of their own paper. The reader and its training data share it.
package straighten

import (
	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/raster"
)

// smallestSide is where halving stops, in pixels of the long side.
const smallestSide = 50

// Pyramid is a picture at its decoded size and at each half of that. Places in
// it are always pixels of the full-size picture, whatever was decoded.
type Pyramid struct {
	Size   geom.Point // of the full-size picture
	levels []raster.Image
	zoom   geom.Point // of level 0 against the full size
}

// NewPyramid halves a BGR picture that shows one of the given full size.
// The picture must not change while the pyramid is in use.
func NewPyramid(picture raster.Image, size geom.Point) *Pyramid {
	p := &Pyramid{size, []raster.Image{picture}, geom.Pt(float64(picture.Width)/size.X, float64(picture.Height)/size.Y)}
	for last := picture; last.LongSide() > smallestSide && min(last.Width, last.Height) >= 2; {
		var half raster.Image
		raster.Shrink(&half, last, 2)
		p.levels, last = append(p.levels, half), half
	}
	return p
}

// Levels returns how many levels there are. Level 0 is the largest.
func (p *Pyramid) Levels() int { return len(p.levels) }

// Level returns one level.
func (p *Pyramid) Level(i int) raster.Image { return p.levels[i] }

// LongSide is that of a level, in pixels.
func (p *Pyramid) LongSide(level int) int { return p.Level(level).LongSide() }

// LevelWithin returns the largest level whose long side is at most this.
func (p *Pyramid) LevelWithin(longSide int) int {
	level := 0
	for level+1 < p.Levels() && p.LongSide(level) > longSide {
		level++
	}
	return level
}

// To takes the full-size picture to a level.
func (p *Pyramid) To(level int) geom.Homography {
	zoom := p.zoom.Mul(1 / float64(int(1)<<level))
	return geom.Scale(zoom.X, zoom.Y)
}

// Detail returns how many pixels of a level a millimetre of the card has.
func (p *Pyramid) Detail(card geom.Quad, level int) float64 {
	return p.To(level).Compose(Frame(card)).Zoom(geom.Point{})
}

// Contains reports whether a point lies inside the picture.
func (p *Pyramid) Contains(at geom.Point) bool {
	return at.X >= 0 && at.Y >= 0 && at.X < p.Size.X && at.Y < p.Size.Y
}

// Shown returns the share of a rectangle in a card's middle that lies inside the picture.
func (p *Pyramid) Shown(card geom.Quad, half geom.Point) float64 {
	const n = 8
	frame, inside := Frame(card), 0
	for k := range n * n {
		if p.Contains(frame.At(geom.Pt(half.X*(float64(2*(k%n)+1)/n-1), half.Y*(float64(2*(k/n)+1)/n-1)))) {
			inside++
		}
	}
	return float64(inside) / (n * n)
}
