package main

import (
	"cmp"
	"slices"

	"github.com/setcv/setcv/internal/dev/render"
	"github.com/setcv/setcv/internal/read/detect"
	"github.com/setcv/setcv/internal/read/inspect"
	"github.com/setcv/setcv/internal/read/layout"
	"github.com/setcv/setcv/internal/read/survey"
)

var states = map[render.Role]layout.State{
	render.InPlay: layout.InPlay, render.Piled: layout.OnPile, render.Pictured: layout.OnBox,
	render.Held: layout.Held, render.Stray: layout.Stray, render.FaceDown: layout.FaceDown,
}

// placerSamples hold the features of a place, and are labelled: its state, and the scene.
func (s shot) placerSamples(search *detect.Search, inspector *inspect.Inspector) (samples []sample) {
	table := survey.Of(search, inspector)
	table.AddHidden(true)
	for i, state := range s.statesOf(table.Places) {
		samples = append(samples, sample{littleEndian(table.Places[i].Features.Inputs()), [9]float32{float32(state), float32(s.scene.Seed)}})
	}
	return samples
}

// statesOf returns what each place holds. Each card is at one place at most: the one that frames it, or else the nearest that is left.
func (s shot) statesOf(places []*survey.Place) []layout.State {
	type pair struct {
		place, card int
		cost        float64 // below 1 if the place frames the card
	}
	var pairs []pair
	for place, p := range places {
		framed := s.framedBy(p)
		for card := range s.truth {
			switch offset := detect.At(s.truth[card].Corners).Offset(p.Corners.Centre()); {
			case framed == &s.truth[card]:
				pairs = append(pairs, pair{place, card, offset})
			case offset < 1:
				pairs = append(pairs, pair{place, card, 2 + offset - p.Card})
			}
		}
	}
	slices.SortStableFunc(pairs, func(a, b pair) int { return cmp.Compare(a.cost, b.cost) })
	labels, placed := make([]layout.State, len(places)), map[int]bool{}
	for _, p := range pairs {
		if placed[p.card] || labels[p.place] != layout.Nothing {
			continue
		}
		labels[p.place], placed[p.card] = states[s.scene.Cards[p.card].Role], true
		if labels[p.place] == layout.InPlay && p.cost >= 1 {
			labels[p.place] = layout.Unframed
		}
	}
	return labels
}

// framedBy returns the card that the classifier has seen well enough at a place, or nil. A frame that is askew must have lost no symbol.
func (s shot) framedBy(p *survey.Place) *render.Truth {
	if classified := p.Card > 0; !classified {
		return nil
	}
	if card, _ := s.match(p.Corners, askew); card != nil && card.Face.Count == p.Face().Count {
		return card
	}
	card, _ := s.match(p.Corners, aligned)
	return card
}
