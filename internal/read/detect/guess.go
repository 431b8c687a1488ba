package detect

import (
	"iter"
	"slices"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/read/deck"
	"github.com/setcv/setcv/internal/read/find"
	"github.com/setcv/setcv/internal/read/straighten"
	"github.com/setcv/setcv/solver"
)

const (
	// patience is how many candidates in a row may fail before the rest, which score lower, are dropped.
	// It is less once the table's plane is known, since only likely ones are then tried, and less again once there is a whole deal.
	patience, patienceOnTable, patienceWhenDealt = 24, 14, 7
	// faintest is the share of the best score below which candidates are dropped, once there are cards. Gaps are still tried.
	faintest = 0.004
	// freeTries is how many may fail before one of the wrong size for the table is dropped unseen.
	freeTries = 4
	// A candidate's size against the table's lies between these. Symbols vary by edition, and may be partly hidden.
	smallestCandidate, largestCandidate = 0.5, 1.6
)

// Gap is a place beside a card where the layout has room for another.
type Gap struct {
	Footprint
	Neighbours int // how many cards lie beside it
	tried      bool
}

// Guesses yields the corners of cards that may be there: one for each candidate
// that no card explains, best first, then one for each gap in the layout, and
// unless the table is fully dealt by then, some along the picture's edge.
// Each guess takes account of what was classified since the one before.
func (s *Search) Guesses(candidates []find.Candidate) iter.Seq[geom.Quad] {
	return func(yield func(geom.Quad) bool) {
		wanted := true
		try := func(guess geom.Quad) (found bool) {
			before := len(s.Detections)
			wanted = wanted && yield(guess)
			return len(s.Detections) > before && s.Detections[before].Found()
		}
		s.tryCandidates(candidates, try)
		s.tryGaps(try)
		s.Slivers = nil
		if s.Plane != nil && !s.dealt() {
			s.tryEdges(try)
		}
	}
}

// tryCandidates hands guesses to try, which reports whether a card was found there.
func (s *Search) tryCandidates(candidates []find.Candidate, try func(geom.Quad) bool) {
	failed, inARow := 0, 0
	for _, c := range candidates {
		if s.taken(c.Centre, symbolsReach) || s.Plane.Established() && !s.Plane.Reaches(c.Centre) { // a card's own, or on the wall
			continue
		}
		if s.Plane.Established() && c.Score < faintest*candidates[0].Score {
			return
		}
		guesses := c.Guesses
		if s.Plane.Reaches(c.Centre) {
			guess, size := c.OnTable(s.Plane.ToPicture)
			switch fits := size > smallestCandidate && size < largestCandidate; {
			case fits && (failed < freeTries || !s.Plane.Established()):
				guesses = append([]geom.Quad{guess}, guesses...)
			case fits:
				guesses = []geom.Quad{guess}
			case failed >= freeTries && s.Plane.Established():
				continue
			}
		}
		if slices.ContainsFunc(guesses, try) {
			inARow = 0
			continue
		}
		if failed, inARow = failed+1, inARow+1; inARow >= s.patience() {
			return
		}
	}
}

func (s *Search) patience() int {
	switch {
	case s.dealt():
		return patienceWhenDealt
	case s.Plane.Established():
		return patienceOnTable
	}
	return patience
}

// dealt reports whether the cards found so far are a whole deal: a full table, or one with threes added.
func (s *Search) dealt() bool {
	n := len(s.likelyCards())
	return n%3 == 0 && n >= solver.FullTable
}

// tryGaps looks in each gap for a card that gave no contour. For as long as the cards have been
// a whole deal, it looks only into holes: the gaps that have several neighbours.
func (s *Search) tryGaps(try func(geom.Quad) bool) {
	onlyHoles := s.dealt()
	for {
		s.noteGaps()
		i := slices.IndexFunc(s.Gaps, func(g *Gap) bool { return !g.tried && (g.Neighbours > 1 || !onlyHoles) })
		if i < 0 {
			return
		}
		s.Gaps[i].tried = true
		try(s.Gaps[i].Corners)
		onlyHoles = onlyHoles && s.dealt()
	}
}

// noteGaps adds the free places beside the cards that have been identified since its last call.
func (s *Search) noteGaps() {
	const leastShown = 0.15 // of a card that the locator can tell
	for _, d := range s.Detections {
		if d.lookedBeside || !d.Identified() {
			continue
		}
		d.lookedBeside = true
		for _, corners := range s.beside(d) {
			at := corners.Centre()
			if i := slices.IndexFunc(s.Gaps, func(g *Gap) bool { return g.Offset(at) < samePlace }); i >= 0 {
				s.Gaps[i].Neighbours++
			} else if !s.taken(at, 1) && s.Picture.Shown(corners, deck.HalfCard) >= leastShown {
				s.Gaps = append(s.Gaps, &Gap{Footprint: At(corners), Neighbours: 1})
			}
		}
	}
}

// beside returns where a card's four neighbours would lie: as far off as the one opposite, or at the usual pitch.
func (s *Search) beside(d *Detection) (places []geom.Quad) {
	const nearPitch = 30 // millimetres by which a neighbour may be off the usual pitch
	frame := straighten.Frame(d.Corners)
	if s.Plane.Reaches(d.Corners.Centre()) {
		frame = s.Plane.Flatten(d.Corners) // a card's own perspective is too rough to carry beyond it
	}
	toCard := frame.Inverse()
	for _, usual := range []geom.Point{{X: 97}, {X: -97}, {Y: 65}, {Y: -65}} {
		step := usual
		for _, other := range s.Detections {
			if at := toCard.At(other.Corners.Centre()); at.Add(usual).Len() < nearPitch && other.Found() {
				step = at.Mul(-1)
			}
		}
		if corners := frame.Compose(geom.Shift(step)).Quad(straighten.Card); corners.Convex() {
			places = append(places, corners)
		}
	}
	return places
}
