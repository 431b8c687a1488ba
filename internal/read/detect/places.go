package detect

import (
	"cmp"
	"slices"

	"github.com/setcv/setcv/internal/read/deck"
)

// Places returns the detections that the locator or the classifier may take for cards, best first.
// Non-maximum suppression leaves one a place.
func (s *Search) Places() []*Detection {
	ranked := slices.Clone(s.Detections)
	slices.SortStableFunc(ranked, func(a, b *Detection) int { return cmp.Compare(b.score(), a.score()) })
	var kept []*Detection
	for _, d := range ranked {
		possible := d.Card >= possibleCard || d.Located >= deck.Accepted
		if d.Known != nil || possible && !slices.ContainsFunc(kept, d.suppressedBy) {
			kept = append(kept, d)
		}
	}
	return kept
}

// score ranks the detections of one place.
func (d *Detection) score() float64 { return d.Card + d.Whole() + d.Confidence() }

// suppressedBy reports whether d is only a worse view of a better detection. An accepted card may lie half under it.
func (d *Detection) suppressedBy(better *Detection) bool {
	reach := samePlace
	if d.Card < deck.Accepted || !better.Found() {
		reach = symbolsReach
	}
	return better.Offset(d.Corners.Centre()) < reach || d.Offset(better.Corners.Centre()) < samePlace
}
