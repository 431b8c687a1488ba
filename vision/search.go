package vision

import (
	"slices"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/read/find"
	"github.com/setcv/setcv/internal/read/straighten"
)

const (
	// patience is how many candidates in a row may fail before the rest, which score lower, are dropped.
	// It is less once the table's plane is known, since only likely ones are then tried.
	patience, patienceOnTable = 40, 20
	// faintest is the share of the best score below which candidates are dropped, once there are cards. Gaps are still tried.
	faintest = 0.004
	// freeTries is how many may fail before one of the wrong size for the table is dropped unseen.
	freeTries = 4
	// mostSightings bounds the work on a picture that is full of card-like things. A deck has 81 cards.
	mostSightings = 250
	// A candidate's size against the table's lies between these. Symbols vary by edition, and may be partly hidden.
	smallestCandidate, largestCandidate = 0.5, 1.6
)

// Offsets from a card's middle, with 1 for its edge.
const (
	symbolsReach = 0.85 // a contour within this of a solid card is part of it
	samePlace    = 0.45 // two cards with middles this close are one
)

// tryCandidates follows each candidate that no card explains, best first.
func (j *job) tryCandidates(candidates []find.Candidate) {
	failed, inARow := 0, 0
	for _, c := range candidates {
		if j.taken(c.Centre, symbolsReach) {
			continue
		}
		if j.plane != nil && c.Score < faintest*candidates[0].Score {
			return
		}
		guesses := c.Guesses
		if j.plane.reaches(c.Centre) {
			guess, size := c.OnTable(j.plane.toPicture)
			switch fits := size > smallestCandidate && size < largestCandidate; {
			case fits && failed < freeTries:
				guesses = append([]geom.Quad{guess}, guesses...)
			case fits:
				guesses = []geom.Quad{guess}
			case failed >= freeTries:
				continue
			}
		}
		if slices.ContainsFunc(guesses, j.try) {
			inARow = 0
			continue
		}
		if failed, inARow = failed+1, inARow+1; inARow >= patience || j.plane != nil && inARow >= patienceOnTable {
			return
		}
	}
}

// try has the locator settle a guess and the classifier read it. It reports whether that gave a solid card.
func (j *job) try(guess geom.Quad) bool {
	if len(j.sightings) >= mostSightings || !guess.Convex() {
		return false
	}
	stop := j.trace.time(stageLocate)
	corners, card := j.locator.Settle(j.picture.Pyramid, guess, func(p geom.Point) bool { return j.taken(p, samePlace) })
	stop()
	if card == 0 || j.alreadyRead(corners) {
		return false
	}
	s := newSighting(corners)
	j.sightings = append(j.sightings, s)
	if j.look(s, 1); s.Card >= possibleCard && !s.evident() {
		j.look(s, firstLooks)
	}
	if s.solid() {
		j.plane = fitPlane(j.sightings)
	}
	return s.solid()
}

// taken reports whether p lies within an offset of a sure card's middle. An unsure one may be badly framed, so it blocks nothing.
func (j *job) taken(p geom.Point, offset float64) bool {
	return slices.ContainsFunc(j.sightings, func(s *sighting) bool { return s.sure() && s.offset(p) < offset })
}

// alreadyRead reports whether the classifier has seen nearly this very crop.
func (j *job) alreadyRead(corners geom.Quad) bool {
	const alike = 6 // millimetres at each corner
	return slices.ContainsFunc(j.sightings, func(s *sighting) bool {
		seen := s.toCard.Quad(corners)
		if seen[0].X > 0 {
			seen = seen.Rolled(2)
		}
		for i, corner := range seen {
			if !(corner.Sub(straighten.Card[i]).Len() < alike) {
				return false
			}
		}
		return true
	})
}
