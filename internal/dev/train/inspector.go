package main

import (
	"math"
	"slices"

	"github.com/setcv/setcv/internal/dev/render"
	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/read/deck"
	"github.com/setcv/setcv/internal/read/detect"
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

// searched is a shot as the reader would have it after its search.
type searched struct {
	shot
	frames map[int]geom.Quad // of the cards that count as read, by index
	read   []geom.Quad
}

// inspectorSamples are labelled: what a place shows; what a card lies on; and the step to the card beneath, in x and y.
func (s shot) inspectorSamples(locator *locate.Locator) []sample {
	return searched{shot: s, frames: map[int]geom.Quad{}}.samples(locator)
}

func (s searched) samples(locator *locate.Locator) []sample {
	s.readCards(locator)
	if len(s.read) == 0 {
		return nil
	}
	var samples []sample
	for i, card := range s.truth {
		if frame, ok := s.frames[i]; ok && card.Hidden < hiddenTo {
			samples = append(samples, s.onCard(i, frame))
			if s.buriedBy(i) >= 0 || s.scene.Cards[i].Role == render.Piled {
				samples = append(samples, s.onCard(i, s.jittered(card.Corners, 0.02)))
			}
		} else if back := s.scene.Cards[i].Role == render.FaceDown; back || card.Visible <= overlooked {
			samples = append(samples, s.cardless(card.Corners, back))
		} else if !ok && card.Visible >= max(noticed, s.pyramid.Shown(card.Corners, deck.HalfCard)/2) {
			samples = append(samples, s.place(s.jittered(card.Corners, 0.1), inspect.Card))
		}
	}
	for _, gap := range append(s.gaps(7), s.beneath(s.read[s.IntN(len(s.read))])) {
		samples = append(samples, s.cardless(gap, false))
	}
	return slices.DeleteFunc(samples, func(s sample) bool { return s.input == nil })
}

// beneath returns a place where another card might stick out from under one. The reader looks there on a false alarm too.
func (s searched) beneath(top geom.Quad) geom.Quad {
	step := geom.Pose(geom.Point{}, 2*math.Pi*s.Float64()).At(geom.Pt(8+32*s.Float64(), 0))
	return straighten.Frame(top).Compose(geom.Shift(step)).Quad(straighten.Card)
}

// readCards frames cards with the locator. It passes over most that are much hidden, and a few others.
func (s *searched) readCards(locator *locate.Locator) {
	for i, card := range s.truth {
		if s.scene.Cards[i].Role == render.FaceDown || card.Visible < 0.4 || s.Float64() < 0.06 || card.Visible < 0.7 && s.Float64() < 0.7 {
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

func (s searched) onCard(i int, frame geom.Quad) sample {
	others := slices.DeleteFunc(slices.Clone(s.read), func(q geom.Quad) bool { return q == s.frames[i] })
	out := sample{inspect.Crop(s.pyramid, frame, frame, others), [9]float32{inspect.Card, inspect.OnTable, unknown, unknown}}
	if s.scene.Cards[i].Role == render.Piled {
		out.labels[1] = inspect.OnPile
	}
	under := s.buriedBy(i)
	if _, read := s.frames[under]; under >= 0 && !read && s.truth[under].Visible > overlooked {
		step := straighten.Frame(frame).Inverse().At(s.truth[under].Corners.Centre()).Mul(1.0 / inspect.Unit)
		if out.labels[1] = unknown; s.truth[under].Visible >= noticed {
			out.labels[1], out.labels[2], out.labels[3] = inspect.OnCard, float32(step.X), float32(step.Y)
		}
	}
	return out
}

// buriedBy returns the index of the card that the ith lies on, or -1.
func (s searched) buriedBy(i int) int {
	const reach = 1.4 // an offset from the lower card's middle, with 1 for its edge
	return slices.IndexFunc(s.truth[:i], func(under render.Truth) bool {
		return detect.At(under.Corners).Offset(s.truth[i].Corners.Centre()) < reach
	})
}

// cardless is the sample of a place that has no face of its own, if it is clear what that shows.
func (s searched) cardless(corners geom.Quad, back bool) sample {
	if sight, ok := s.sight(corners, back); ok {
		return s.place(s.jittered(corners, 0.08), sight)
	}
	return sample{}
}

// sight says what a place without a card of its own shows, unless that is a matter of opinion.
func (s searched) sight(corners geom.Quad, back bool) (sight int, ok bool) {
	for i, card := range s.truth {
		if back && card.Corners == corners {
			continue
		}
		if _, read := s.frames[i]; !read && card.Visible > overlooked && corners.Contains(card.Corners.Centre()) {
			return 0, false
		}
	}
	veil := s.veil(corners)
	switch {
	case s.pyramid.Shown(corners, straighten.HalfSymbols) < 0.3:
		return 0, false
	case veil.Glare > hiddenPlace:
		return inspect.Glare, true
	case back:
		return inspect.Back, veil.Covered < shownPlace && veil.Glare < shownPlace
	case veil.Covered+veil.Cluttered > hiddenPlace && veil.Covered > veil.Cluttered:
		return inspect.Hand, true
	case veil.Covered+veil.Cluttered > hiddenPlace:
		return inspect.Object, true
	}
	return inspect.Table, veil.Covered+veil.Cluttered < shownPlace && veil.Glare < shownPlace
}

// place is a crop in the light of the nearest card that was read.
func (s searched) place(corners geom.Quad, sight int) sample {
	if !corners.Convex() {
		return sample{}
	}
	return sample{inspect.Crop(s.pyramid, corners, inspect.Nearest(corners, s.read), s.read), [9]float32{float32(sight), unknown, unknown, unknown}}
}
