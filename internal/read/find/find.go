// Package find proposes places where a card may lie, from contours. It is
// generous: it takes the outlines of cards, and those of symbols, which remain
// when a card's edge does not show.
package find

import (
	"cmp"
	"image"
	"math"
	"slices"

	"gocv.io/x/gocv"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/read/straighten"
)

// Candidate is a contour that may be a card's or a symbol's.
type Candidate struct {
	Outline bool // of a whole card, not of a symbol
	Blob
	// Guesses are the corners of the card, were it one: two when it could lie either way round.
	Guesses []geom.Quad
	// Score orders candidates. It grows with each contour that agrees, and with the brightness of the paper.
	Score float64
}

// Lengths are in pixels of the level searched.
const (
	smallestLevel   = 16   // a side below which nothing can be found
	smallestSymbol  = 22   // area; a symbol of a card 14 pixels wide
	smallestOutline = 220  // area; a card 12 pixels wide
	largestFiner    = 2500 // area; a larger symbol shows well at half the size
	// slenderest is the most by which a symbol is longer than wide: twice as printed, and over twice again from a low camera.
	slenderest = 6.5
	// leastFullness and mostRagged let a blurred squiggle pass, but not grain or lettering. See Blob.
	leastFullness, mostRagged = 0.72, 1.55
	// mostWinding bounds a contour's length squared against its area. A disc has 13, and the slenderest squiggle about 45.
	mostWinding = 55
)

// Most is the number of candidates at which a search gives up.
const Most = 1500

// inkLevels are the shares of 255 by which ink is darker than its paper in some channel.
// The lowest finds blurred outlines, and the highest parts symbols from shadows and each other.
var inkLevels = []float32{13, 28, 62}

// Search returns the candidates in a level of a pyramid and in all smaller ones, best first.
func Search(p *straighten.Pyramid, level int) []Candidate {
	var s search
	for ; level < p.Levels(); level++ {
		s.level(p, level)
	}
	return s.ranked()
}

// SearchFiner returns the symbols in one level that the next smaller one may have lost, best first.
func SearchFiner(p *straighten.Pyramid, level int) []Candidate {
	s := search{finer: true}
	s.level(p, level)
	return s.ranked()
}

// search gathers candidates, a level at a time.
type search struct {
	finer bool // only small symbols are wanted
	found []Candidate

	toFull geom.Homography
	size   image.Point
	white  []byte // each pixel's darkest channel
}

func (s *search) ranked() []Candidate {
	slices.SortStableFunc(s.found, func(a, b Candidate) int { return cmp.Compare(b.Score, a.Score) })
	return s.found
}

func (s *search) level(p *straighten.Pyramid, level int) {
	m := p.Level(level)
	if min(m.Cols(), m.Rows()) < smallestLevel {
		return
	}
	s.toFull, s.size = p.To(level).Inverse(), image.Pt(m.Cols(), m.Rows())
	ink, white, mask := Ink(m), darkestChannel(m), gocv.NewMat()
	defer ink.Close()
	defer white.Close()
	defer mask.Close()
	s.white = white.ToBytes()

	if !s.finer {
		otsu := gocv.Threshold(white, &mask, 0, 255, gocv.ThresholdBinary|gocv.ThresholdOtsu)
		for _, level := range []float32{otsu, 0.62 * otsu} { // the second for cards in shadow
			gocv.Threshold(white, &mask, level, 255, gocv.ThresholdBinary)
			s.contours(mask, func(contour gocv.PointVector, blob Blob, hole bool) {
				if !hole {
					s.outline(contour, blob)
				}
			})
		}
	}
	for _, level := range slices.Backward(inkLevels) {
		gocv.Threshold(ink, &mask, level, 255, gocv.ThresholdBinary)
		s.contours(mask, func(contour gocv.PointVector, blob Blob, hole bool) {
			// A hole in the ink is a card with a dark edge, or the inside of a symbol that touches something.
			if hole && !s.finer {
				s.outline(contour, blob)
			}
			s.symbol(blob, hole)
		})
	}
}

// contours visits those of a mask that are large and compact enough to matter.
func (s *search) contours(mask gocv.Mat, visit func(contour gocv.PointVector, blob Blob, hole bool)) {
	if len(s.found) >= Most {
		return
	}
	largest := 0.9 * float64(s.size.X*s.size.Y)
	if s.finer {
		largest = largestFiner
	}
	contours := gocv.FindContours(mask, gocv.RetrievalList, gocv.ChainApproxSimple)
	defer contours.Close()
	for i := range contours.Size() {
		if len(s.found) >= Most {
			return
		}
		contour := contours.At(i) // stays the list's: closing it aborts
		area := gocv.ContourArea(contour)
		if area < smallestSymbol || area > largest {
			continue
		}
		// Each point costs three calls into C, so what is plainly ragged goes first.
		if length := gocv.ArcLength(contour, true); length*length > mostWinding*area {
			continue
		}
		blob, hole := measure(contour.ToPoints())
		if long, short := blob.Axes(); blob.fullness >= leastFullness && blob.ragged <= mostRagged && long.Len() <= slenderest*short.Len() {
			visit(contour, blob, hole)
		}
	}
}

func (s *search) symbol(blob Blob, hole bool) {
	// On a card there is paper all round a symbol.
	paper := s.brightness(blob, 2.7)
	weight := paper * blob.fullness / blob.ragged
	if hole {
		if paper < s.brightness(blob, 1.2)/2 {
			return
		}
		weight /= 2
	}
	blob = blob.moved(s.toFull)
	s.add(Candidate{Blob: blob, Guesses: blob.cardsRound(), Score: weight * weight})
}

func (s *search) outline(contour gocv.PointVector, blob Blob) {
	// A corner may be cut by this share of the way round, which is more than a card's are rounded.
	const slack = 0.035
	if blob.area < smallestOutline {
		return
	}
	polygon := gocv.ApproxPolyDP(contour, slack*gocv.ArcLength(contour, true), true)
	defer polygon.Close()
	if polygon.Size() != 4 {
		return
	}
	var quad geom.Quad
	for i, p := range polygon.ToPoints() {
		quad[i] = middle(p)
	}
	if quad.Area() < 0 {
		slices.Reverse(quad[:])
	}
	grow := math.Sqrt(blob.area / quad.Area())
	if !quad.Convex() || grow < 0.93 || grow > 1.15 {
		return
	}
	quad = s.toFull.Compose(geom.Shift(blob.Centre)).Compose(geom.Scale(grow, grow)).Compose(geom.Shift(quad.Centre().Mul(-1))).Quad(quad)
	if quad[1].Sub(quad[0]).Len() < quad[2].Sub(quad[1]).Len() {
		quad = quad.Rolled(1)
	}
	paper := s.brightness(blob, 1.7)
	s.add(Candidate{Outline: true, Blob: blob.moved(s.toFull), Guesses: []geom.Quad{quad, quad.Rolled(1)}, Score: paper * paper / 2})
}

// brightness is the median, from 0 to 1, on a ring so many standard deviations from a blob's centre.
func (s *search) brightness(blob Blob, radius float64) float64 {
	var ring [12]byte
	long, short := blob.Axes()
	for i := range ring {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(len(ring)))
		p := blob.Centre.Add(long.Mul(radius * cos)).Add(short.Mul(radius * sin))
		ring[i] = s.white[max(0, min(int(p.Y), s.size.Y-1))*s.size.X+max(0, min(int(p.X), s.size.X-1))]
	}
	slices.Sort(ring[:])
	return float64(ring[len(ring)/2]) / 255
}

// add keeps a candidate, or credits it to the one that already stands for the same thing.
func (s *search) add(c Candidate) {
	for i := range s.found {
		if other := &s.found[i]; other.Outline == c.Outline && other.same(c.Blob) {
			other.Score += c.Score
			return
		}
	}
	s.found = append(s.found, c)
}
