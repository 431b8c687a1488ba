package detect

import (
	"cmp"
	"slices"

	"github.com/setcv/setcv/internal/read/straighten"
)

// A card's size against the table's lies between these: more widely for a solid
// one, which may lie on a pile or be held up, than for one that is in doubt.
const (
	smallestSolid, largestSolid = 0.55, 1.9
	smallestWeak, largestWeak   = 0.72, 1.4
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

func (s *Search) plausible(d *Detection) bool {
	switch {
	case d.Card < possibleCard, d.Card < likelyCard && !s.fillsCutHole(d):
		return false
	case !s.Plane.Reaches(d.Corners.Centre()):
		return d.Card >= SolidCard
	}
	size := s.Plane.Size(d.Corners)
	if d.Solid() {
		return size > smallestSolid && size < largestSolid
	}
	return size > smallestWeak && size < largestWeak
}

// fillsCutHole reports whether a place is a hole in the layout that the frame cuts.
// A blank corner of a card is all that may show there, which the classifier cannot tell from paper.
func (s *Search) fillsCutHole(d *Detection) bool {
	return s.Picture.Shown(d.Corners, straighten.HalfSymbols) < 1 && slices.ContainsFunc(s.Gaps, func(g *Gap) bool {
		return g.Neighbours >= 2 && g.Offset(d.Corners.Centre()) < samePlace
	})
}

// suppressedBy reports whether d is only a worse view of a better detection. A card that is surely there may lie half under it.
func (d *Detection) suppressedBy(better *Detection) bool {
	reach := samePlace
	if d.Card < SolidCard || !better.Solid() {
		reach = symbolsReach
	}
	return better.Offset(d.Corners.Centre()) < reach || d.Offset(better.Corners.Centre()) < samePlace
}
