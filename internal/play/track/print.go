package track

import (
	"math"
	"slices"

	"github.com/setcv/setcv/internal/geom"
)

const (
	// A print covers a card but for its rim, in cells of printPitch millimetres.
	printColumns, printRows = 38, 22
	printPitch              = 2.0
	// printReach is how many cells to each side make the mean nearby: about half a symbol's width.
	printReach = 3
	// printDark, in levels of 255, keeps the noise of dark cells from counting as ink.
	printDark = 20

	// untouchedLikeness is the likeness of a card to itself a moment later, which no other card reaches in the same place.
	untouchedLikeness = 0.93
	// sameLikeness is the likeness above which a face is still there in full,
	// and lostLikeness that below which nothing is left of it.
	sameLikeness = 0.75
	lostLikeness = 0.4
)

// inkPrint is a card's face in coarse cells: by how much each channel differs
// from its mean nearby, which leaves the symbols and drops the light. It tells
// whether a card is there when the reader does not.
type inkPrint []color

func (p picture) print(at place) inkPrint {
	cells := make(inkPrint, printColumns*printRows)
	side := 1.5 * printPitch * at.zoom() // cells overlap, so that a thin line does not jump between them
	for i := range cells {
		offset := geom.Pt(float64(i%printColumns)-(printColumns-1)/2.0, float64(i/printColumns)-(printRows-1)/2.0)
		cells[i] = p.mean(at.toPixels.At(offset.Mul(printPitch)), side)
	}
	for i, nearby := range cells.blurred(1, printColumns).blurred(printColumns, printRows) {
		for channel, level := range nearby {
			cells[i][channel] = (cells[i][channel] - level) / (level + printDark)
		}
	}
	return cells
}

// blurred returns the means along the rows or the columns, whose length cells lie step apart.
func (a inkPrint) blurred(step, length int) inkPrint {
	means := make(inkPrint, len(a))
	for i := range a {
		at := i / step % length
		from, to := max(-printReach, -at), min(printReach, length-1-at)
		for j := from; j <= to; j++ {
			for channel, level := range a[i+j*step] {
				means[i][channel] += level / float32(to-from+1)
			}
		}
	}
	return means
}

// likeness returns the correlation of two prints at their best fit: a cell off, or turned half round.
func (a inkPrint) likeness(b inkPrint) (best float64) {
	if len(a) == 0 {
		return 0
	}
	turned := slices.Clone(b)
	slices.Reverse(turned)
	for shift := range 9 {
		by := (shift/3-1)*printColumns + shift%3 - 1
		best = max(best, a.correlation(b, by), a.correlation(turned, by))
	}
	return best
}

func (a inkPrint) correlation(b inkPrint, shift int) float64 {
	var ab, aa, bb float32
	for i := max(0, -shift); i < len(a)-max(0, shift); i++ {
		for channel, u := range a[i] {
			v := b[i+shift][channel]
			ab, aa, bb = ab+u*v, aa+u*u, bb+v*v
		}
	}
	return float64(ab) / (math.Sqrt(float64(aa*bb)) + 1e-9)
}
