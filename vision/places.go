package vision

import (
	"cmp"
	"slices"
)

// A card's size against the table's lies between these: more widely for a solid
// one, which may lie on a pile or be held up, than for one that is in doubt.
const (
	smallestSolid, largestSolid = 0.55, 1.9
	smallestWeak, largestWeak   = 0.72, 1.4
)

// places returns the sightings that may be cards, best first: one a place, in sizes that agree.
func (j *job) places() []*sighting {
	ranked := slices.Clone(j.sightings)
	slices.SortStableFunc(ranked, func(a, b *sighting) int { return cmp.Compare(b.worth(), a.worth()) })
	var kept []*sighting
	for _, s := range ranked {
		if s.known != nil || j.plausible(s) && !slices.ContainsFunc(kept, s.yieldsTo) {
			kept = append(kept, s)
		}
	}
	return kept
}

func (j *job) plausible(s *sighting) bool {
	switch {
	case s.Card < possibleCard, s.Card < likelyCard && !j.fillsCutHole(s):
		return false
	case !j.plane.reaches(s.corners.Centre()):
		return s.Card >= solidCard
	}
	size := j.plane.size(s.corners)
	if s.solid() {
		return size > smallestSolid && size < largestSolid
	}
	return size > smallestWeak && size < largestWeak
}

// fillsCutHole reports whether a place is a hole in the layout that the frame cuts.
// A blank corner of a card is all that may show there, which the classifier cannot tell from paper.
func (j *job) fillsCutHole(s *sighting) bool {
	return j.picture.Shown(s.corners, symbolsHalf) < 1 && slices.ContainsFunc(j.gaps, func(g *gap) bool {
		return g.neighbours >= 2 && g.offset(s.corners.Centre()) < samePlace
	})
}

// yieldsTo reports whether s is only a worse view of a better sighting. A card that is surely there may lie half under it.
func (s *sighting) yieldsTo(better *sighting) bool {
	reach := samePlace
	if s.Card < solidCard || !better.solid() {
		reach = symbolsReach
	}
	return better.offset(s.corners.Centre()) < reach || s.offset(better.corners.Centre()) < samePlace
}
