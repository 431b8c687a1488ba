package main

import (
	"cmp"
	"encoding/binary"
	"slices"

	"github.com/setcv/setcv/internal/dev/render"
	"github.com/setcv/setcv/internal/read"
	"github.com/setcv/setcv/internal/read/detect"
	"github.com/setcv/setcv/internal/read/layout"
	"github.com/setcv/setcv/internal/read/picture"
	"github.com/setcv/setcv/internal/read/survey"
)

var states = map[render.Role]layout.State{
	render.InPlay: layout.InPlay, render.Piled: layout.OnPile, render.Pictured: layout.OnBox,
	render.Held: layout.Held, render.Stray: layout.Stray, render.FaceDown: layout.FaceDown,
}

// placerSamples hold the features of a place instead of a crop, and are labelled: its state, and the scene.
// The whole table is searched and surveyed as the reader does it.
func placerSamples(seed uint64, models *read.Pipeline) ([]sample, error) {
	s, err := newShot(render.Midgame(seed))
	if err != nil {
		return nil, err
	}
	search := detect.NewSearch(picture.Of(s.pyramid.Level(0)), models.Locator, models.Classifier, nil)
	if err := search.Run(nil); err != nil {
		return nil, err
	}
	table := survey.Of(search, models.Inspector)
	table.AddHidden(true)
	var samples []sample
	for i, state := range s.statesOf(table.Places) {
		features, err := binary.Append(nil, binary.LittleEndian, table.Places[i].Features.Inputs())
		if err != nil {
			return nil, err
		}
		samples = append(samples, sample{features, [9]float32{float32(state), float32(seed)}})
	}
	return samples, nil
}

// statesOf returns what each place holds. Each card is at one place at most: the one that frames it, or else the nearest that is left.
func (s shot) statesOf(places []*survey.Place) []layout.State {
	type pair struct {
		place, card int
		cost        float64 // below 1 if the place frames the card
	}
	var pairs []pair
	for place, p := range places {
		framed, _ := s.match(p.Corners, askew)
		for card := range s.truth {
			switch offset := detect.At(s.truth[card].Corners).Offset(p.Corners.Centre()); {
			case framed == &s.truth[card] && p.Card > 0:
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
