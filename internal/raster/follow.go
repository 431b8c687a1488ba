package raster

import (
	"image"
	"math"
	"slices"
	"sync"
)

// What a pixel of a borderFollower's copy of the mask may be, besides 0.
const (
	untouched = 255
	onBorder  = 1
	passed    = 2 // on a border that has had the background to its right, so no hole begins there
)

// Directions go anticlockwise in a picture.
const east, west, directions = 0, 4, 8

// borderFollower is the algorithm of Suzuki and Abe (1985), without its hierarchy.
type borderFollower struct {
	marks  []byte // the mask within a frame of 0, and a word to spare
	stride int
	steps  [directions]int
	points []image.Point // of the contours that are kept, and then of the one being followed
}

var spareFollowers = sync.Pool{New: func() any { return new(borderFollower) }}

func followBorders(mask Image, filter ContourFilter, visit func(Contour) bool) {
	f := spareFollowers.Get().(*borderFollower)
	defer spareFollowers.Put(f)
	f.load(mask)
	var kept []Contour
	follow := func(start, background int) {
		first := len(f.points)
		f.follow(start, background)
		if len(f.points) > first+2 {
			if contour, ok := filter.apply(f.points[first:]); ok {
				kept = append(kept, contour)
				return
			}
		}
		f.points = f.points[:first]
	}
	for i, end := f.stride, f.stride*(mask.Height+1); ; {
		if i = f.endOfBackground(i, end); i >= end {
			break
		}
		if f.marks[i] == untouched {
			follow(i, west)
		}
		if i = f.endOfRegion(i); f.marks[i-1] != passed {
			follow(i-1, east)
		}
	}
	for _, contour := range slices.Backward(kept) {
		if !visit(contour) {
			return
		}
	}
}

func (f *borderFollower) load(mask Image) {
	s := mask.Width + 2
	size := s*(mask.Height+2) + 8
	f.marks, f.stride, f.points = slices.Grow(f.marks[:0], size)[:size], s, f.points[:0]
	f.steps = [directions]int{1, 1 - s, -s, -1 - s, -1, s - 1, s, s + 1}
	clear(f.marks)
	for y := range mask.Height {
		copy(f.marks[(y+1)*s+1:], mask.Row(y))
	}
}

func (f *borderFollower) endOfBackground(i, end int) int {
	marks := f.marks
	for i < end && word(marks[i:]) == 0 {
		i += 8
	}
	for i < end && marks[i] == 0 {
		i++
	}
	return i
}

func (f *borderFollower) endOfRegion(i int) int {
	for marks := f.marks; marks[i] != 0; {
		for i++; word(marks[i:]) == untouched*everyByte; {
			i += 8
		}
	}
	return i
}

// follow goes once round the border that has the background in a direction from start, and adds the points at which it turns.
func (f *borderFollower) follow(start, background int) {
	marks, steps, d := f.marks, &f.steps, background
	for {
		if d = (d + directions - 1) % directions; marks[start+steps[d]] != 0 {
			break
		} else if d == background {
			marks[start] = passed // a pixel alone
			return
		}
	}
	last, heading := start+steps[d], d^west
	for at := start; ; {
		passedEast := false
		for d = (d + 1) & (directions - 1); marks[at+steps[d]] == 0; d = (d + 1) & (directions - 1) {
			passedEast = passedEast || d == east
		}
		if passedEast {
			marks[at] = passed
		} else if marks[at] == untouched {
			marks[at] = onBorder
		}
		if d != heading {
			f.points, heading = append(f.points, image.Pt(at%f.stride-1, at/f.stride-1)), d
		}
		next := at + steps[d]
		if next == start && at == last {
			return
		}
		at, d = next, d^west // the way back
	}
}

// simplify cuts the closed curve at two points that lie far apart, and applies Douglas-Peucker to each half.
func simplify(points []image.Point, tolerance float64) (polygon []image.Point) {
	farthest := func(from int) (best int) {
		for i, p := range points {
			if squared(p.Sub(points[from])) > squared(points[best].Sub(points[from])) {
				best = i
			}
		}
		return best
	}
	var split func(from, to int)
	split = func(from, to int) {
		chord, worst, at := points[to].Sub(points[from]), 0.0, 0
		for i := (from + 1) % len(points); i != to; i = (i + 1) % len(points) {
			if off := math.Abs(float64(cross(chord, points[i].Sub(points[from])))); off > worst {
				worst, at = off, i
			}
		}
		if worst*worst <= tolerance*tolerance*float64(squared(chord)) {
			polygon = append(polygon, points[from])
			return
		}
		split(from, at)
		split(at, to)
	}
	a := farthest(farthest(0))
	b := farthest(a)
	split(a, b)
	split(b, a)
	return withoutStraightCorners(polygon, tolerance)
}

// withoutStraightCorners drops each corner that lies nearly on the line between its neighbours, as a cut may.
func withoutStraightCorners(polygon []image.Point, tolerance float64) []image.Point {
	for i := 0; i < len(polygon) && len(polygon) > 2; i++ {
		before, after := polygon[(i+len(polygon)-1)%len(polygon)], polygon[(i+1)%len(polygon)]
		in, out, chord := polygon[i].Sub(before), after.Sub(polygon[i]), after.Sub(before)
		off := float64(cross(chord, in))
		if in.X*out.X+in.Y*out.Y >= 0 && 2*off*off <= tolerance*tolerance*float64(squared(chord)) {
			polygon = slices.Delete(polygon, i, i+1)
		}
	}
	return polygon
}
