// Package survey lists the places of a picture where a card may lie, and gathers the evidence
// on each: what the models say of it, and how it lies on the table. It decides nothing.
package survey

import (
	"math"
	"slices"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/read/deck"
	"github.com/setcv/setcv/internal/read/detect"
	"github.com/setcv/setcv/internal/read/inspect"
	"github.com/setcv/setcv/internal/read/layout"
	"github.com/setcv/setcv/internal/read/plane"
	"github.com/setcv/setcv/internal/read/straighten"
)

const (
	// needsNoInspection is the classifier's probability from which a card amid others is spared the inspector's look.
	needsNoInspection = 0.99
	// beside is the offset from a place's middle, with 1 for its edge, within which a card is its neighbour.
	beside = 2.8
	// cornerNeighbours is how many the corner of a layout has. So may one of several piles, but no card amid the layout.
	cornerNeighbours = 3
	// inLayout is the millimetres, as layout.Apart gives them, within which a card is one of those that the rest are measured against.
	inLayout = 25
)

// Place is where a card may lie. Its Reading is zero if the classifier has not seen it.
type Place struct {
	*detect.Detection
	Features layout.Features

	report *inspect.Report // nil until the inspector has looked
}

// Survey holds the places of one picture.
type Survey struct {
	Places []*Place // the search's detections come first

	search     *detect.Search
	inspector  *inspect.Inspector
	cards      []geom.Quad  // the detections that are more likely cards than not
	main       []geom.Quad  // those of them that lie together
	confidence float64      // the sum of the cards'
	table      *plane.Plane // fitted to those alone, or it would bend to suit what lies apart
}

// Of surveys the detections of a finished search.
func Of(search *detect.Search, inspector *inspect.Inspector) *Survey {
	s := &Survey{search: search, inspector: inspector}
	for _, d := range search.Places() {
		s.Places = append(s.Places, &Place{Detection: d})
		if d.Card >= 0.5 {
			s.cards, s.confidence = append(s.cards, d.Corners), s.confidence+d.Confidence()
		}
	}
	s.measureApart(s.Places)
	for _, p := range s.Places {
		if p.Card >= 0.5 && p.Features.Apart < inLayout {
			s.main = append(s.main, p.Corners)
		}
	}
	s.table = plane.Fit(s.main)
	for _, p := range s.Places {
		s.measure(p)
	}
	return s
}

// measureApart says how far each of some places lies from the layout.
func (s *Survey) measureApart(places []*Place) {
	table := s.search.Plane
	if table == nil {
		return
	}
	var onTable []geom.Quad
	for _, card := range s.cards {
		onTable = append(onTable, table.ToTable.Quad(card))
	}
	for _, p := range places {
		onTable = append(onTable, table.ToTable.Quad(p.Corners))
	}
	for i, apart := range layout.Apart(onTable, len(s.cards))[len(s.cards):] {
		if math.IsNaN(apart) || !table.Reaches(places[i].Corners.Centre()) {
			apart = math.Inf(1)
		}
		places[i].Features.Apart = apart
	}
}

// measure fills in all other features of a place.
func (s *Survey) measure(p *Place) {
	f, at := &p.Features, p.Corners.Centre()
	f.Located, f.Classified, f.Face, f.Hidden = p.Located, p.Card, p.Probability(p.Face()), p.Hidden
	f.Usual = s.confidence / float64(max(1, len(s.cards)))
	f.Cards, f.Nearest, f.InFrame = len(s.cards), math.Inf(1), s.search.Picture.Shown(p.Corners, deck.HalfCard)
	for _, card := range s.otherCards(p) {
		offset := p.Offset(card.Centre())
		f.Nearest = min(f.Nearest, offset)
		if offset < beside {
			f.Neighbours++
		}
	}
	if s.table.Reaches(at) {
		along, across := s.table.ToTable.Compose(straighten.Frame(p.Corners)).Steps(geom.Point{})
		f.Size, f.Aspect = math.Log(s.table.Size(p.Corners)), math.Log(along.Len()/across.Len())
	}
	inMain := slices.Contains(s.main, p.Corners)
	if !inMain && len(s.main) > 0 {
		p.compareColors(s.search.Picture, s.main)
	}
	if inMain && p.Card >= needsNoInspection && f.Neighbours > cornerNeighbours {
		f.Seen = 1
		return
	}
	r := s.inspect(p)
	f.Seen, f.Back = r.Shows[inspect.Card], r.Shows[inspect.Back]
	f.Hand, f.Object, f.Glare = r.Shows[inspect.Hand], r.Shows[inspect.Object], r.Shows[inspect.Glare]
	f.Raised, f.OnCard = f.Seen*(1-r.LiesOn[inspect.OnTable]), f.Seen*r.LiesOn[inspect.OnCard]
}

func (s *Survey) otherCards(p *Place) []geom.Quad {
	return slices.DeleteFunc(slices.Clone(s.cards), func(card geom.Quad) bool { return card == p.Corners })
}

// inspect returns the inspector's report on a place. One that may be no card is seen in the light of the nearest that is.
func (s *Survey) inspect(p *Place) *inspect.Report {
	if p.report == nil {
		light, others := p.Corners, s.otherCards(p)
		if p.Card < deck.Accepted && len(others) > 0 {
			light = inspect.Nearest(p.Corners, others)
		}
		report := s.inspector.Look(s.search.Picture.Pyramid, p.Corners, light, others)
		p.report = &report
	}
	return p.report
}
