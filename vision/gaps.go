package vision

import (
	"slices"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/read/straighten"
)

// gap is a place beside a card where the layout has room for another.
type gap struct {
	*sighting      // its corners only
	neighbours int // how many cards lie beside it
}

// tryGaps looks in each gap for a card that gave no contour.
func (j *job) tryGaps() {
	const leastShown = 0.15                 // of a card that the locator can tell
	for i := 0; i < len(j.sightings); i++ { // it grows
		s := j.sightings[i]
		if !s.sure() || s.lookedBeside {
			continue
		}
		s.lookedBeside = true
		for _, corners := range j.beside(s) {
			at := corners.Centre()
			if k := slices.IndexFunc(j.gaps, func(g *gap) bool { return g.offset(at) < samePlace }); k >= 0 {
				j.gaps[k].neighbours++
			} else if !j.taken(at, 1) && j.picture.Shown(corners, straighten.Card[2]) >= leastShown {
				j.gaps = append(j.gaps, &gap{newSighting(corners), 1})
				j.try(corners)
			}
		}
	}
}

// beside returns where a card's four neighbours would lie: as far off as the one opposite, or at the usual pitch.
func (j *job) beside(s *sighting) (places []geom.Quad) {
	const nearPitch = 30 // millimetres by which a neighbour may be off the usual pitch
	frame := straighten.Frame(s.corners)
	if j.plane.reaches(s.corners.Centre()) {
		frame = j.plane.flatten(s.corners) // a card's own perspective is too rough to carry beyond it
	}
	toCard := frame.Inverse()
	for _, usual := range []geom.Point{{X: 97}, {X: -97}, {Y: 65}, {Y: -65}} {
		step := usual
		for _, other := range j.sightings {
			if at := toCard.At(other.corners.Centre()); other.solid() && at.Add(usual).Len() < nearPitch {
				step = at.Mul(-1)
			}
		}
		if corners := frame.Compose(geom.Shift(step)).Quad(straighten.Card); corners.Convex() {
			places = append(places, corners)
		}
	}
	return places
}

// blockedGaps returns the holes in the layout where the table does not show. A
// card may lie there, wholly under a hand or a reflection.
func (j *job) blockedGaps(places []*sighting, table, paper []shade) (blocked []Unreadable) {
	for _, g := range j.gaps {
		at := g.corners.Centre()
		if g.neighbours < 2 || j.picture.Shown(g.corners, symbolsHalf) < 1 ||
			slices.ContainsFunc(places, func(s *sighting) bool { return s.offset(at) < 1.2 }) {
			continue
		}
		if reason := blocker(j.picture.shades(g.corners, middleOfCard), table, paper); reason != "" {
			blocked = append(blocked, Unreadable{Corners: quadOf(g.corners), Reason: reason})
		}
	}
	return blocked
}

// blocker says what hides the table at a place that has these shades, if anything does.
func blocker(here, table, paper []shade) Reason {
	strange, dazzling := 0, 0
	for _, s := range here {
		if s.shareOf(table) < common {
			strange++
		}
		if s.outshines(paper) {
			dazzling++
		}
	}
	switch {
	case strange <= len(here)*2/3:
		return ""
	case dazzling > len(here)/2:
		return Glare
	}
	return Covered
}

// bare reports whether a place shows only the table, and none of the cards' paper.
func (j *job) bare(card geom.Quad, table, paper []shade) bool {
	here := j.picture.shades(card, slices.Concat(middleOfCard, marginOfCard))
	return len(here) > 0 && !slices.ContainsFunc(here, func(s shade) bool { return s.shareOf(table) < common || s.shareOf(paper) >= common })
}

// surroundings samples the table round the solid cards, and their paper.
func (j *job) surroundings(places []*sighting) (table, paper []shade) {
	for _, s := range places {
		if s.solid() {
			table = append(table, j.picture.shades(s.corners, roundCard)...)
			paper = append(paper, j.picture.shades(s.corners, marginOfCard)...)
		}
	}
	return table, paper
}
