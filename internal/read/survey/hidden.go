package survey

import (
	"slices"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/read/detect"
	"github.com/setcv/setcv/internal/read/inspect"
)

const (
	// worthPlace is the inspector's probability that a card lies on others from which the one beneath gets a place.
	worthPlace = 0.05
	// samePlace is the offset from a place's middle, with 1 for its edge, within which a hint is of that place.
	samePlace = 0.7
)

// AddHidden adds the places of cards that the search could not see: under other cards, in the gaps of the
// layout, and beyond the picture's edge. Unless it is thorough, it takes only holes and slivers.
func (s *Survey) AddHidden(thorough bool) {
	detections := len(s.Places)
	for _, top := range s.Places[:detections] {
		if thorough && top.Card >= 0.5 {
			s.lookUnder(top)
		}
	}
	for _, gap := range s.search.Gaps {
		taken := slices.ContainsFunc(s.cards, func(card geom.Quad) bool { return card.Contains(gap.Corners.Centre()) })
		if !taken && (thorough || gap.Neighbours > 2) {
			s.placeAt(gap.Corners).Features.InLine += gap.Neighbours
		}
	}
	for _, sliver := range s.search.Slivers {
		s.placeAt(sliver).Features.Sliver = true
	}
	if added := s.Places[detections:]; len(added) > 0 {
		s.measureApart(added)
		for _, p := range added {
			s.measure(p)
		}
	}
}

// placeAt returns the place at some corners: the doubtful one that is there already, or else a new one.
func (s *Survey) placeAt(corners geom.Quad) *Place {
	at := detect.At(corners)
	for _, p := range s.Places {
		if p.Card < 0.5 && at.Offset(p.Corners.Centre()) < samePlace {
			return p
		}
	}
	p := &Place{Detection: &detect.Detection{Footprint: at}}
	s.Places = append(s.Places, p)
	return p
}

// lookUnder notes the card that may stick out from under one. The inspector may take that for a pile, so the placer gets both opinions.
func (s *Survey) lookUnder(top *Place) {
	report := s.inspect(top)
	if raised := 1 - report.LiesOn[inspect.OnTable]; raised >= worthPlace && report.Beneath.Convex() {
		if f := &s.placeAt(report.Beneath).Features; raised > f.TopRaised {
			f.TopRaised, f.TopOnCard, f.TopWhole = raised, report.LiesOn[inspect.OnCard], top.Whole()
		}
	}
}
