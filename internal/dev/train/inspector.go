package main

import (
	"slices"

	"github.com/setcv/setcv/internal/dev/render"
	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/read/deck"
	"github.com/setcv/setcv/internal/read/inspect"
	"github.com/setcv/setcv/internal/read/locate"
	"github.com/setcv/setcv/internal/read/straighten"
)

const (
	// Of a card that sticks out, the inspector must notice the first share, and may miss the second.
	noticed, overlooked = 0.1, 0.03
	// A place is hidden from the first share of it, and in view below the second.
	hiddenPlace, shownPlace = 0.72, 0.45
)

// survey is a shot of a staged scene, as the reader would have it after its search.
type survey struct {
	shot
	staged render.Staged
	frames map[int]geom.Quad // of the cards that count as read, by index
	read   []geom.Quad
}

// inspectorSamples are labelled: what a place shows; what a card lies on; and the step to the card beneath, in x and y.
func inspectorSamples(seed uint64, locator *locate.Locator) ([]sample, error) {
	staged := render.Midgame(seed)
	img, truth, veils := staged.DrawPlaces(slices.Concat(staged.Backs, staged.Vacants))
	shot, err := newShot(staged.Scene, img, truth)
	if err != nil {
		return nil, err
	}
	s := survey{shot: shot, staged: staged, frames: map[int]geom.Quad{}}
	s.readCards(locator)
	if len(s.read) == 0 {
		return nil, nil
	}
	var samples []sample
	for i, card := range truth {
		if frame, ok := s.frames[i]; ok && card.Hidden < hiddenTo {
			samples = append(samples, s.onCard(i, frame))
			if _, buries := staged.Buries[i]; buries || staged.Piled[i] || s.Float64() < 0.3 {
				samples = append(samples, s.onCard(i, s.jittered(card.Corners, 0.02)))
			}
		} else if !ok && card.Visible >= max(noticed, s.pyramid.Shown(card.Corners, deck.HalfCard)/2) {
			samples = append(samples, s.place(s.jittered(card.Corners, 0.1), inspect.Card))
		}
	}
	for i, veil := range veils {
		if sight, ok := s.sight(veil, i < len(staged.Backs)); ok {
			samples = append(samples, s.place(s.jittered(veil.Corners, 0.08), sight))
		}
	}
	return slices.DeleteFunc(samples, func(s sample) bool { return s.crop == nil }), nil
}

// readCards frames cards with the locator. It passes over most that are much hidden, and a few others.
func (s *survey) readCards(locator *locate.Locator) {
	for i, card := range s.truth {
		if card.Visible < 0.4 || s.Float64() < 0.06 || card.Visible < 0.7 && s.Float64() < 0.7 {
			continue
		}
		frame, _ := locator.Settle(s.pyramid, s.jittered(card.Corners, 0.04), func(geom.Point) bool { return false })
		if match, _ := s.match(frame, askew); match != &s.truth[i] {
			frame = s.jittered(card.Corners, 0.02)
		}
		if frame.Convex() {
			s.frames[i], s.read = frame, append(s.read, frame)
		}
	}
}

func (s survey) onCard(i int, frame geom.Quad) sample {
	others := slices.DeleteFunc(slices.Clone(s.read), func(q geom.Quad) bool { return q == s.frames[i] })
	out := sample{inspect.Crop(s.pyramid, frame, frame, others), [9]float32{inspect.Card, inspect.OnTable, unknown, unknown}}
	if s.staged.Piled[i] {
		out.labels[1] = inspect.OnPile
	}
	under, buries := s.staged.Buries[i]
	if _, read := s.frames[under]; buries && !read && s.truth[under].Visible > overlooked {
		step := straighten.Frame(frame).Inverse().At(s.truth[under].Corners.Centre()).Mul(1.0 / inspect.Unit)
		if out.labels[1] = unknown; s.truth[under].Visible >= noticed {
			out.labels[1], out.labels[2], out.labels[3] = inspect.OnCard, float32(step.X), float32(step.Y)
		}
	}
	return out
}

// sight says what a place without a card of its own shows, unless that is a matter of opinion.
func (s survey) sight(veil render.Veil, back bool) (sight int, ok bool) {
	for i, card := range s.truth {
		if _, read := s.frames[i]; !read && card.Visible > overlooked && veil.Corners.Contains(card.Corners.Centre()) {
			return 0, false
		}
	}
	switch {
	case s.pyramid.Shown(veil.Corners, straighten.HalfSymbols) < 0.3:
		return 0, false
	case veil.Glare > hiddenPlace:
		return inspect.Glare, true
	case back:
		return inspect.Back, veil.Covered < shownPlace && veil.Glare < shownPlace
	case veil.Covered+veil.Cluttered > hiddenPlace:
		return inspect.Cover, true
	}
	return inspect.Table, veil.Covered+veil.Cluttered < shownPlace && veil.Glare < shownPlace
}

// place is a crop in the light of the nearest card that was read.
func (s survey) place(corners geom.Quad, sight int) sample {
	if !corners.Convex() {
		return sample{}
	}
	return sample{inspect.Crop(s.pyramid, corners, inspect.Nearest(corners, s.read), s.read), [9]float32{float32(sight), unknown, unknown, unknown}}
}
