// Package find proposes places where a card may lie, from contours. It is
// generous: it takes the outlines of cards, and those of symbols, which remain
// when a card's edge does not show.
package find

import (
	"cmp"
	"math"
	"slices"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/raster"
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
	coarsestSide    = 200  // a long side at which a card that fills the picture is still in detail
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

// inkLevels are the shares of 255 by which ink is darker than its paper in some channel.
// The lowest finds blurred outlines, and the highest parts symbols from shadows and each other.
var inkLevels = []byte{13, 28, 62}

// shadowedPaper is the share of the usual threshold for paper at which cards in shadow show.
const shadowedPaper = 0.62

// Search returns the candidates in a level of a pyramid and in the smaller ones, best first.
// It gives up when it has the most that are wanted.
func Search(p *straighten.Pyramid, level, most int) []Candidate {
	return (&search{most: most}).run(p, level, max(level, p.LevelWithin(coarsestSide)))
}

// SearchFiner returns the symbols in one level that the next smaller one may have lost, best first.
func SearchFiner(p *straighten.Pyramid, level, most int) []Candidate {
	return (&search{finer: true, most: most}).run(p, level, level)
}

// search gathers candidates, a level at a time.
type search struct {
	finer bool // only small symbols are wanted
	most  int
	found []Candidate

	*buffers
	toFull geom.Homography // from the level being searched
}

func (s *search) run(p *straighten.Pyramid, finest, coarsest int) []Candidate {
	s.buffers = spareBuffers.Get().(*buffers)
	defer spareBuffers.Put(s.buffers)
	for level := finest; level <= coarsest; level++ {
		s.level(p, level)
	}
	slices.SortStableFunc(s.found, func(a, b Candidate) int { return cmp.Compare(b.Score, a.Score) })
	return s.found
}

func (s *search) level(p *straighten.Pyramid, level int) {
	picture := p.Level(level)
	if min(picture.Width, picture.Height) < smallestLevel {
		return
	}
	s.toFull = p.To(level).Inverse()
	s.measure(p, level)

	if !s.finer {
		otsu := raster.Otsu(s.white)
		for _, threshold := range []byte{otsu, byte(shadowedPaper * float32(otsu))} {
			s.contours(s.white, threshold, func(contour raster.Contour, blob Blob, hole bool) {
				if !hole {
					s.outline(contour, blob)
				}
			})
		}
	}
	for _, threshold := range slices.Backward(inkLevels) {
		s.contours(s.ink, threshold, func(contour raster.Contour, blob Blob, hole bool) {
			// A hole in the ink is a card with a dark edge, or the inside of a symbol that touches something.
			if hole && !s.finer {
				s.outline(contour, blob)
			}
			s.symbol(blob, hole)
		})
	}
}

// contours visits those at a threshold of a gray picture that are large and compact enough to matter.
func (s *search) contours(gray raster.Image, threshold byte, visit func(contour raster.Contour, blob Blob, hole bool)) {
	if len(s.found) >= s.most {
		return
	}
	filter := raster.ContourFilter{MinArea: smallestSymbol, MaxArea: 0.9 * float64(gray.Width*gray.Height), MaxWinding: mostWinding}
	if s.finer {
		filter.MaxArea = largestFiner
	}
	raster.Threshold(&s.mask, gray, threshold)
	for contour := range raster.Contours(s.mask, filter) {
		if len(s.found) >= s.most {
			return
		}
		blob, hole := measure(contour.Points)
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

func (s *search) outline(contour raster.Contour, blob Blob) {
	// A corner may be cut by this share of the way round, which is more than a card's are rounded.
	const slack = 0.035
	if blob.area < smallestOutline {
		return
	}
	polygon := contour.Simplify(slack * contour.Length)
	if len(polygon) != 4 {
		return
	}
	var quad geom.Quad
	for i, p := range polygon {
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

// clockFace holds twelve points of the unit circle.
var clockFace = func() (points [12]geom.Point) {
	for i := range points {
		points[i].Y, points[i].X = math.Sincos(2 * math.Pi * float64(i) / float64(len(points)))
	}
	return points
}()

// brightness is the median, from 0 to 1, on a ring so many standard deviations from a blob's centre.
func (s *search) brightness(blob Blob, radius float64) float64 {
	var ring [len(clockFace)]byte
	long, short := blob.Axes()
	for i, way := range clockFace {
		p := blob.Centre.Add(long.Mul(radius * way.X)).Add(short.Mul(radius * way.Y))
		ring[i] = s.white.Pixel(max(0, min(int(p.X), s.white.Width-1)), max(0, min(int(p.Y), s.white.Height-1)))[0]
	}
	slices.Sort(ring[:])
	return float64(ring[len(ring)/2]) / 255
}

// add keeps a candidate, or credits it to the one that already stands for the same thing.
func (s *search) add(c Candidate) {
	for i := range s.found {
		if other := &s.found[i]; other.Outline == c.Outline && other.same(&c.Blob) {
			other.Score += c.Score
			return
		}
	}
	s.found = append(s.found, c)
}
