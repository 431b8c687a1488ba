package detect

import (
	"cmp"
	"slices"

	"github.com/setcv/setcv/internal/read/deck"
)

// Places returns the detections that may be cards, best first.
// Non-maximum suppression leaves one a place.
func (s *Search) Places() []*Detection {
	ranked := slices.Clone(s.Detections)
	slices.SortStableFunc(ranked, func(a, b *Detection) int { return cmp.Compare(b.score(), a.score()) })
	var kept []*Detection
	for _, d := range ranked {
		if d.Known != nil || s.possible(d) && !slices.ContainsFunc(kept, d.suppressedBy) {
			kept = append(kept, d)
		}
	}
	return kept
}

// score ranks the detections of one place.
func (d *Detection) score() float64 { return d.Card + d.Whole() + d.Confidence() }

// possible reports whether a place may hold a card. One that the classifier accepts may have any size, since the plane can be wrong too.
func (s *Search) possible(d *Detection) bool {
	return d.Card >= deck.Accepted || (d.Card >= possibleCard || d.Located >= deck.Accepted) && s.fitsTable(d)
}

// fitsTable reports whether a detection has a size that a card on or above the table can have.
func (s *Search) fitsTable(d *Detection) bool {
	const smallest, largest = 0.6, 1.9 // against the size of a card that lies there
	if !s.Plane.Reaches(d.Corners.Centre()) {
		return true
	}
	size := s.Plane.Size(d.Corners)
	return size > smallest && size < largest
}

// suppressedBy reports whether d is only a worse view of a better detection. An accepted card may lie half under it.
func (d *Detection) suppressedBy(better *Detection) bool {
	reach := samePlace
	if d.Card < deck.Accepted || !better.Found() {
		reach = symbolsReach
	}
	return better.Offset(d.Corners.Centre()) < reach || d.Offset(better.Corners.Centre()) < samePlace
}
