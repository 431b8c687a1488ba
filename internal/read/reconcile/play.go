package reconcile

import (
	"math"
	"slices"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/read/deck"
	"github.com/setcv/setcv/internal/read/inspect"
	"github.com/setcv/setcv/internal/read/layout"
	"github.com/setcv/setcv/internal/read/plane"
	"github.com/setcv/setcv/solver"
)

// pileRarity is the log odds by which piles were rarer than lone cards in what the inspector learned from.
const pileRarity = 1

// pileAmongCards discounts a pile in the layout, where the edges of neighbours look like one.
const pileAmongCards = -1

// sortIntoPlay says of each site whether it is in play, and drops those that hold nothing worth naming.
func (r *reconciler) sortIntoPlay() {
	evidence, alone := r.evidence(), make([]float64, len(r.sites))
	for i, s := range r.sites {
		switch {
		case s.Known != nil && s.Known.Named:
			alone[i] = 1
		case s.under != nil:
			alone[i] = s.holds * alone[slices.Index(r.sites, s.under)]
		case s.Aside == None:
			alone[i] = s.holds * evidence[i].Probability()
		}
	}
	var kept []*site
	for i, inPlay := range layout.Count(alone) {
		s := r.sites[i]
		switch {
		case s.under != nil && s.under.Aside != None:
			continue
		case inPlay > 1-deck.Sure:
			s.MayBeAside = s.read != nil && inPlay < deck.Sure
		case s.holds < likely || s.under != nil:
			continue
		case s.Aside == None:
			s.Aside = whyAside(evidence[i])
		}
		kept = append(kept, s)
	}
	r.sites = kept
	r.dropBeyondDeck()
}

// evidence weighs where each site lies, and what it lies on.
func (r *reconciler) evidence() []layout.Evidence {
	places, named := r.measureGaps(), r.where(func(s *site) bool { return s.read != nil })
	var main []geom.Quad
	for i, s := range named {
		if places[i].Among() {
			main = append(main, s.Corners)
		}
	}
	// The others are measured against the main group alone, or the plane would bend to suit them.
	table := plane.Fit(main)
	usual, sampled := r.ground(main...)
	for i, s := range named {
		on := s.report.LiesOn
		if !places[i].Among() { // away from the layout, a card on another is a pile too
			places[i].Pile = pileRarity + math.Log((on[inspect.OnPile]+on[inspect.OnCard])/on[inspect.OnTable])
			if ground, ok := r.ground(s.Corners); ok && sampled {
				places[i].Ground = ground.Sub(usual).Len()
			}
		} else {
			places[i].Pile = pileAmongCards + math.Log(on[inspect.OnPile]/(1-on[inspect.OnPile]))
		}
		if table.Reaches(s.Corners.Centre()) {
			places[i].Size = math.Log(table.Size(s.Corners))
		}
	}
	evidence := make([]layout.Evidence, len(places))
	for i, place := range places {
		evidence[i] = place.Weigh()
	}
	return evidence
}

// measureGaps returns how far apart each site lies.
func (r *reconciler) measureGaps() []layout.Place {
	places := make([]layout.Place, len(r.sites))
	if r.Plane == nil {
		return places
	}
	onTable := make([]geom.Quad, len(r.sites))
	for i, s := range r.sites {
		onTable[i] = r.Plane.ToTable.Quad(s.Corners)
	}
	for i, apart := range layout.Apart(onTable, len(r.where(func(s *site) bool { return s.read != nil }))) {
		if places[i].Apart = apart; !r.Plane.Reaches(r.sites[i].Corners.Centre()) {
			places[i].Apart = math.Inf(1)
		}
	}
	return places
}

// whyAside names the strongest evidence.
func whyAside(e layout.Evidence) Reason {
	const telling = -1 // log odds
	switch min(telling, e.Pile, e.Ground, e.Size) {
	case e.Pile:
		return OnPile
	case e.Ground:
		return OffTable
	case e.Size:
		return OtherSize
	}
	return Apart
}

// dropBeyondDeck drops the places without a face if the deck has no card left to lie there.
func (r *reconciler) dropBeyondDeck() {
	if len(r.where(func(s *site) bool { return s.read != nil && s.Aside == None })) >= solver.DeckSize {
		r.sites = r.where(func(s *site) bool { return s.read != nil || s.Aside != None })
	}
}
