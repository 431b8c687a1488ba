package detect

import (
	"math"
	"slices"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/read/straighten"
)

const (
	// edgeSide is the long side, in pixels, of the copy along whose edge paper is sought.
	edgeSide = 450
	// whiter is the levels of 255 by which paper stands out from the rest of that edge.
	whiter = 25
	// A run of paper along the edge may be a card's if its length lies between these millimetres.
	shortestRun, longestRun = 25, 125
)

// tryEdges looks at each run of paper along the picture's edge. A card that is cut off has no closed contour.
func (s *Search) tryEdges(try func(geom.Quad) bool) {
	level := s.Picture.LevelWithin(edgeSide)
	pixels, toFull := s.Picture.Level(level), s.Picture.To(level).Inverse()
	right, bottom := float64(pixels.Width)-0.5, float64(pixels.Height)-0.5
	corners := geom.Quad{{X: 0.5, Y: 0.5}, {X: right, Y: 0.5}, {X: right, Y: bottom}, {X: 0.5, Y: bottom}}
	for i, from := range corners {
		side := corners[(i+1)%4].Sub(from)
		whiteness := make([]int, int(side.Len())+1)
		at := func(k int) geom.Point { return from.Add(side.Mul(float64(k) / float64(len(whiteness)))) }
		for k := range whiteness {
			whiteness[k] = int(slices.Min(pixels.Pixel(int(at(k).X), int(at(k).Y))))
		}
		for _, run := range brightRuns(whiteness) {
			s.tryRun(toFull.At(at(run[0])), toFull.At(at(run[1])), try)
		}
	}
}

// brightRuns returns the first and last index of each run that stands out. It bridges gaps, which may be symbols.
func brightRuns(levels []int) (runs [][2]int) {
	paper := slices.Sorted(slices.Values(levels))[len(levels)/2] + whiter
	for k, level := range levels {
		if level < paper {
			continue
		}
		if last := len(runs) - 1; last >= 0 && k-runs[last][1] <= len(levels)/20+1 {
			runs[last][1] = k
		} else {
			runs = append(runs, [2]int{k, k})
		}
	}
	return runs
}

// tryRun guesses at a card across a stretch of the edge, and along it.
func (s *Search) tryRun(from, to geom.Point, try func(geom.Quad) bool) {
	if !s.Plane.Reaches(from) || !s.Plane.Reaches(to) || s.taken(from.Add(to).Mul(0.5), 1) {
		return
	}
	from, to = s.Plane.ToTable.At(from), s.Plane.ToTable.At(to)
	run := to.Sub(from)
	if run.Len() < shortestRun || run.Len() > longestRun {
		return
	}
	for _, turn := range []float64{math.Pi / 2, 0} {
		pose := geom.Pose(from.Add(run.Mul(0.5)), math.Atan2(run.Y, run.X)+turn)
		if try(s.Plane.ToPicture.Compose(pose).Quad(straighten.Card)) {
			return
		}
	}
}
