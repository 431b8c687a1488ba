package detect

import (
	"cmp"
	"slices"

	"github.com/setcv/setcv/internal/read/deck"
)

// A card's size against the table's lies between these: more widely for one that is
// surely a card, which may lie on a pile or be held up, than for one that is in doubt.
const (
	smallestSure, largestSure = 0.55, 1.9
	smallestWeak, largestWeak = 0.72, 1.4
)

// Places returns the detections that may be cards, best first, in sizes that
// agree. Non-maximum suppression leaves one a place.
func (s *Search) Places() []*Detection {
	ranked := slices.Clone(s.Detections)
	slices.SortStableFunc(ranked, func(a, b *Detection) int { return cmp.Compare(b.score(), a.score()) })
	var kept []*Detection
	for _, d := range ranked {
		if d.Known != nil || s.plausible(d) && !slices.ContainsFunc(kept, d.suppressedBy) {
			kept = append(kept, d)
		}
	}
	return kept
}

// score ranks the detections of one place.
func (d *Detection) score() float64 { return d.Card + d.Whole() + d.Confidence() }

// plausible reports whether either model takes a place for a card, in a size that suits the table.
func (s *Search) plausible(d *Detection) bool {
	if !s.Plane.Reaches(d.Corners.Centre()) {
		return d.Card >= deck.Sure
	}
	size := s.Plane.Size(d.Corners)
	if d.Card >= deck.Sure {
		return size > smallestSure && size < largestSure
	}
	return (d.Card >= possibleCard || d.Located >= deck.Sure) && size > smallestWeak && size < largestWeak
}

// suppressedBy reports whether d is only a worse view of a better detection. A card that is surely there may lie half under it.
func (d *Detection) suppressedBy(better *Detection) bool {
	reach := samePlace
	if d.Card < deck.Sure || !better.Solid() {
		reach = symbolsReach
	}
	return better.Offset(d.Corners.Centre()) < reach || d.Offset(better.Corners.Centre()) < samePlace
}
