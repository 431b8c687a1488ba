package vision

import (
	"gocv.io/x/gocv"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/media/photo"
	"github.com/setcv/setcv/internal/read/straighten"
)

// picture is the pixels of a job. A file is decoded small at first, and again when more detail is needed.
type picture struct {
	*straighten.Pyramid
	size    geom.Point   // at full size
	file    *photo.Photo // nil when the pixels are the caller's
	decoded *gocv.Mat
}

func pictureOf(m gocv.Mat) *picture {
	size := geom.Pt(float64(m.Cols()), float64(m.Rows()))
	return &picture{Pyramid: straighten.NewPyramid(m, size), size: size}
}

func (p *picture) close() {
	if p.Pyramid != nil {
		p.Close()
	}
	if p.decoded != nil {
		p.decoded.Close()
	}
}

// longSide is that of a level, in pixels.
func (p *picture) longSide(level int) int {
	m := p.Level(level)
	return max(m.Cols(), m.Rows())
}

// enlarge decodes the file with at least this long side, and reports whether that gave more pixels.
func (p *picture) enlarge(longSide int) (bool, error) {
	if p.file == nil || p.Pyramid != nil && p.longSide(0) >= min(longSide, max(p.file.Width, p.file.Height)) {
		return false, nil
	}
	m, err := p.file.Decode(longSide)
	if err != nil {
		return false, err
	}
	p.close()
	p.decoded, p.Pyramid = &m, straighten.NewPyramid(m, p.size)
	return true, nil
}

// levelWithin returns the largest level whose long side is at most this.
func (p *picture) levelWithin(longSide int) int {
	level := 0
	for level+1 < p.Levels() && p.longSide(level) > longSide {
		level++
	}
	return level
}

// colorless reports whether the picture is black and white.
func (p *picture) colorless() bool {
	const faintest = 5 // levels between two channels; compression leaves less in a grey picture
	level := p.Level(p.levelWithin(firstSearch / 2))
	pixels := level.Clone() // the caller's Mat may be a region, whose bytes GoCV gets wrong
	defer pixels.Close()
	for bgr := pixels.ToBytes(); len(bgr) >= 3; bgr = bgr[3:] {
		if max(bgr[0], bgr[1], bgr[2])-min(bgr[0], bgr[1], bgr[2]) >= faintest {
			return false
		}
	}
	return true
}
