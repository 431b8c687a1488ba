package detect

import (
	"image"
	"math"
	"slices"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/raster"
	"github.com/setcv/setcv/internal/read/deck"
	"github.com/setcv/setcv/internal/read/straighten"
)

const (
	// edgeSide is the long side, in pixels, of the copy along whose edge paper is sought.
	edgeSide = 450
	// whiter is the levels of 255 by which paper stands out from the rest of that edge.
	whiter = 25
	// A run along the edge may be a card's, or one of its symbols', if its length lies between these millimetres.
	shortestRun, longestRun = 10, 125
	// It may be too little of a card for the models if it is longer than shortestSliver, and its depth is between shallowest and deepest.
	shortestSliver, shallowest, deepest = 25, 6, 48
	// dimmestPaper is the share of the other cards' whiteness below which only the models can tell that it is a card's.
	dimmestPaper = 0.85
)

// run is a stretch of the picture's edge that is brighter or darker than the rest.
type run struct {
	from, to  geom.Point // clockwise round the picture
	tip       geom.Point // as far inside as the brightness reaches
	whiteness int
}

// tryEdges looks at each run of paper or ink along the picture's edge. A card that is cut off has no closed contour.
func (s *Search) tryEdges(try func(geom.Quad) bool) {
	level := s.Picture.LevelWithin(edgeSide)
	pixels, toFull := s.Picture.Level(level), s.Picture.To(level).Inverse()
	var margins []int
	for _, d := range s.likelyCards() {
		margins = append(margins, whiteness(pixels, s.Picture.To(level).Compose(straighten.Frame(d.Corners)).At(geom.Pt(0, 24))))
	}
	if len(margins) == 0 { // there is no paper to compare with
		return
	}
	for _, r := range edgeRuns(pixels) {
		r.from, r.to, r.tip = toFull.At(r.from), toFull.At(r.to), toFull.At(r.tip)
		if card, ok := s.tryRun(r, try); ok && float64(r.whiteness) > dimmestPaper*float64(median(margins)) {
			s.Slivers = append(s.Slivers, card)
		}
	}
}

// tryRun guesses at a card across a run, and along it. If the run has the size of a card's
// end and neither is read, it returns the card that reaches in just as far.
func (s *Search) tryRun(r run, try func(geom.Quad) bool) (unread geom.Quad, ok bool) {
	if !s.Plane.Reaches(r.from) || !s.Plane.Reaches(r.to) || s.taken(r.from.Add(r.to).Mul(0.5), 1) {
		return unread, false
	}
	from, to := s.Plane.ToTable.At(r.from), s.Plane.ToTable.At(r.to)
	along := to.Sub(from)
	if along.Len() < shortestRun || along.Len() > longestRun {
		return unread, false
	}
	// Its origin is the run's middle, and x points into the picture.
	frame := s.Plane.ToPicture.Compose(geom.Pose(from.Add(along.Mul(0.5)), math.Atan2(along.Y, along.X)+math.Pi/2))
	if try(frame.Quad(straighten.Card)) || try(frame.Compose(geom.Pose(geom.Point{}, math.Pi/2)).Quad(straighten.Card)) {
		return unread, false
	}
	depth := frame.Inverse().At(r.tip).X
	unread = frame.Compose(geom.Shift(geom.Pt(min(0, depth-deck.HalfCard.X), 0))).Quad(straighten.Card)
	return unread, along.Len() > shortestSliver && depth > shallowest && depth < deepest && unread.Convex()
}

// edgeRuns returns those of all four edges.
func edgeRuns(pixels raster.Image) (runs []run) {
	right, bottom := float64(pixels.Width)-0.5, float64(pixels.Height)-0.5
	corners := geom.Quad{{X: 0.5, Y: 0.5}, {X: right, Y: 0.5}, {X: right, Y: bottom}, {X: 0.5, Y: bottom}}
	for i, corner := range corners {
		side := corners[(i+1)%4].Sub(corner)
		levels := make([]int, int(side.Len())+1)
		step := side.Mul(1 / float64(len(levels)))
		at := func(k, depth int) geom.Point {
			return corner.Add(step.Mul(float64(k))).Add(geom.Pt(-step.Y, step.X).Mul(float64(depth)))
		}
		for k := range levels {
			levels[k] = whiteness(pixels, at(k, 0))
		}
		usual := median(levels)
		paper := usual + whiter
		for _, span := range slices.Concat(
			spansOf(levels, func(level int) bool { return level >= paper }),
			spansOf(levels, func(level int) bool { return level <= usual-whiter }), // on a white table only the ink shows
		) {
			first, last, reach := span[0], span[1], 0
			for k := first; k <= last; k++ {
				for depth := 0; depth < edgeSide && whiteness(pixels, at(k, depth)) >= paper; depth++ {
					reach = max(reach, depth)
				}
			}
			runs = append(runs, run{at(first, 0), at(last, 0), at((first+last)/2, reach), median(levels[first : last+1])})
		}
	}
	return runs
}

// spansOf returns the first and last index of each span of the levels wanted. It bridges gaps, which may be symbols.
func spansOf(levels []int, wanted func(int) bool) (spans [][2]int) {
	for k, level := range levels {
		if !wanted(level) {
			continue
		}
		if last := len(spans) - 1; last >= 0 && k-spans[last][1] <= len(levels)/20+1 {
			spans[last][1] = k
		} else {
			spans = append(spans, [2]int{k, k})
		}
	}
	return spans
}

// whiteness is a pixel's darkest channel, or 0 outside the picture.
func whiteness(pixels raster.Image, p geom.Point) int {
	if at := image.Pt(int(p.X), int(p.Y)); at.In(pixels.Bounds()) {
		return int(slices.Min(pixels.Pixel(at.X, at.Y)))
	}
	return 0
}

func median(levels []int) int { return slices.Sorted(slices.Values(levels))[len(levels)/2] }
