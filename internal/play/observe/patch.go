package observe

import (
	"math"
	"slices"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/read/deck"
)

const (
	// cellSide is the pitch at which a card is sampled, in millimetres. Any coarser, and an open symbol would vanish.
	cellSide = 4.0
	// A card is cardColumns by cardRows cells, of which a rim all round is plain paper.
	cardColumns, cardRows, rim = 22, 14, 2
)

// patch is a card's place seen square on, with a margin of some cells.
type patch struct {
	colors  []color
	columns int
	margin  int
	inFrame float64 // the share of its cells that lie in the frame
}

// template is the detail of a card's symbols, without its light.
type template [(cardColumns - 2*rim) * (cardRows - 2*rim)]float32

// cardAxes takes millimetres from the middle of a card, along and across it, to the table.
// It is affine, since a card's own perspective is too uncertain to carry beyond its edge.
func cardAxes(q geom.Quad) geom.Homography {
	along := q[1].Sub(q[0]).Add(q[2].Sub(q[3])).Mul(0.25 / deck.HalfCard.X)
	across := q[3].Sub(q[0]).Add(q[2].Sub(q[1])).Mul(0.25 / deck.HalfCard.Y)
	return geom.Axes(q.Centre(), along, across)
}

// sample fills the patch from the fine picture, by linear interpolation.
func (p *patch) sample(v *view, card geom.Quad, margin int) {
	rows := cardRows + 2*margin
	p.columns, p.margin = cardColumns+2*margin, margin
	p.colors = slices.Grow(p.colors[:0], rows*p.columns)[:rows*p.columns]
	first := geom.Pt(float64(1-p.columns), float64(1-rows)).Mul(cellSide / 2)
	toFine := reduction(v.halvings).Compose(v.toPicture).Compose(cardAxes(card)).Compose(geom.Axes(first, geom.Pt(cellSide, 0), geom.Pt(0, cellSide)))
	right, bottom, stride := float64(v.fine.Width-1), float64(v.fine.Height-1), 3*v.fine.Width
	inFrame := 0
	for row := range rows {
		m, colors := &toFine, p.colors[row*p.columns:][:p.columns]
		rowX, rowY, rowW := m[1]*float64(row)+m[2], m[4]*float64(row)+m[5], m[7]*float64(row)+m[8]
		for column := range colors {
			scale := 1 / (rowW + m[6]*float64(column))
			atX, atY := (rowX+m[0]*float64(column))*scale, (rowY+m[3]*float64(column))*scale
			if atX >= 0 && atY >= 0 && atX < right && atY < bottom {
				x, y := int(256*atX), int(256*atY)
				pixels := v.fine.Pix[(y>>8)*stride+(x>>8)*3:]
				colors[column] = interpolate((*[6]byte)(pixels), (*[6]byte)(pixels[stride:]), x&255, y&255)
				inFrame++
			} else {
				colors[column] = color{}
			}
		}
	}
	p.inFrame = float64(inFrame) / float64(len(p.colors))
}

// interpolate returns the color between two pairs of pixels, at fractions of 256 along and down.
func interpolate(upper, lower *[6]byte, along, down int) color {
	a, b, c, d := (256-along)*(256-down), along*(256-down), (256-along)*down, along*down
	channel := func(i int) byte {
		return byte((a*int(upper[i]) + b*int(upper[i+3]) + c*int(lower[i]) + d*int(lower[i+3]) + 1<<15) >> 16)
	}
	return colorOf(channel(0), channel(1), channel(2))
}

// detail applies a band-pass filter, which keeps a card's symbols and drops its light, to the card shifted by some cells.
func (p *patch) detail(dx, dy int) (t template) {
	n := 0
	for row := rim; row < cardRows-rim; row++ {
		for column := rim; column < cardColumns-rim; column++ {
			i := (row+p.margin+dy)*p.columns + column + p.margin + dx
			left, right, up, down := p.colors[i-rim], p.colors[i+rim], p.colors[i-rim*p.columns], p.colors[i+rim*p.columns]
			if left[0] != 0 && right[0] != 0 && up[0] != 0 && down[0] != 0 { // or it is outside the frame
				t[n] = 4*p.colors[i].ink() - left.ink() - right.ink() - up.ink() - down.ink()
			}
			n++
		}
	}
	return t
}

// match compares a template with the patch some cells off.
func (p *patch) match(t *template, dx, dy int) (c correlation) {
	for i, detail := range p.detail(dx, dy) {
		c.add(t[i], detail)
	}
	return c
}

// find returns how far off a template fits best, in millimetres along and across the card.
// It searches all of the margin but one cell, which gives the fraction.
func (p *patch) find(t *template) (shift geom.Point, found bool) {
	const least = 0.65 // a face that is half a cell off both ways is about this alike
	best, x, y := math.Inf(-1), 0, 0
	for dy := 1 - p.margin; dy < p.margin; dy++ {
		for dx := 1 - p.margin; dx < p.margin; dx++ {
			if likeness := p.match(t, dx, dy).value(); likeness > best {
				best, x, y = likeness, dx, dy
			}
		}
	}
	if best < least {
		return shift, false
	}
	peak := func(dx, dy int) float64 { // of the parabola through three likenesses
		before, after := p.match(t, x-dx, y-dy).value(), p.match(t, x+dx, y+dy).value()
		return min(max((after-before)/(2*max(2*best-before-after, 0.01)), -1), 1)
	}
	return geom.Pt(float64(x)+peak(1, 0), float64(y)+peak(0, 1)).Mul(cellSide), true
}

// shareWhere returns the share of a patch with no margin, within the card's rim, whose colors pass a test.
func (p *patch) shareWhere(test func(color) bool) float64 {
	n := 0
	for row := rim; row < cardRows-rim; row++ {
		for _, c := range p.colors[row*p.columns+rim : (row+1)*p.columns-rim] {
			if test(c) {
				n++
			}
		}
	}
	return float64(n) / float64((cardColumns-2*rim)*(cardRows-2*rim))
}
