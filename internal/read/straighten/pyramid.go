// Package straighten cuts cards out of a picture, seen square on and in the
// white of their own paper. The reader and its training data share it.
package straighten

import (
	"image"

	"gocv.io/x/gocv"

	"github.com/setcv/setcv/internal/geom"
)

// smallestSide is where halving stops, in pixels of the long side. A card that fills such a level is still in detail.
const smallestSide = 200

// Pyramid is a picture at its decoded size and at each half of that. Places in
// it are always pixels of the full-size picture, whatever was decoded.
type Pyramid struct {
	Size   geom.Point // of the full-size picture
	levels []gocv.Mat
	zoom   geom.Point // of level 0 against the full size
}

// NewPyramid halves an 8-bit BGR picture that shows one of the given full size.
// The picture stays the caller's, and must outlive the pyramid.
func NewPyramid(picture gocv.Mat, size geom.Point) *Pyramid {
	p := &Pyramid{size, []gocv.Mat{picture}, geom.Pt(float64(picture.Cols())/size.X, float64(picture.Rows())/size.Y)}
	for last := picture; max(last.Cols(), last.Rows()) > smallestSide && min(last.Cols(), last.Rows()) >= 2; {
		last = Shrunk(last, 2)
		p.levels = append(p.levels, last)
	}
	return p
}

// Shrunk averages squares of pixels. It drops what is left over at the right
// and bottom, since OpenCV is several times faster at whole factors.
func Shrunk(m gocv.Mat, factor int) gocv.Mat {
	size := image.Pt(m.Cols()/factor, m.Rows()/factor)
	whole := m.Region(image.Rectangle{Max: size.Mul(factor)})
	defer whole.Close()
	small := gocv.NewMat()
	gocv.Resize(whole, &small, size, 0, 0, gocv.InterpolationArea)
	return small
}

// Close frees the levels that the pyramid made.
func (p *Pyramid) Close() {
	for _, level := range p.levels[1:] {
		level.Close()
	}
}

// Levels returns how many levels there are. Level 0 is the largest.
func (p *Pyramid) Levels() int { return len(p.levels) }

// Level returns a level, which stays the pyramid's.
func (p *Pyramid) Level(i int) gocv.Mat { return p.levels[i] }

// To takes the full-size picture to a level.
func (p *Pyramid) To(level int) geom.Homography {
	zoom := p.zoom.Mul(1 / float64(int(1)<<level))
	return geom.Scale(zoom.X, zoom.Y)
}

// Detail returns how many pixels of a level a millimetre of the card has.
func (p *Pyramid) Detail(card geom.Quad, level int) float64 {
	return p.To(level).Compose(Frame(card)).Zoom(geom.Point{})
}

// Shown returns the share of a rectangle in a card's middle that lies inside the picture.
func (p *Pyramid) Shown(card geom.Quad, half geom.Point) float64 {
	const n = 8
	frame, inside := Frame(card), 0
	for k := range n * n {
		at := frame.At(geom.Pt(half.X*(float64(2*(k%n)+1)/n-1), half.Y*(float64(2*(k/n)+1)/n-1)))
		if at.X >= 0 && at.Y >= 0 && at.X < p.Size.X && at.Y < p.Size.Y {
			inside++
		}
	}
	return float64(inside) / (n * n)
}
