package render

import (
	"math"
	"slices"

	"github.com/setcv/setcv/solver"
)

// Relit returns a scene like those of Random, mostly with nine cards or more. Two in three
// have a light or a filter that changes all inks at once, so that a card is best read beside the others.
func Relit(seed uint64) Scene {
	s, d := Random(seed), newDice(^seed)
	for len(s.Cards) < 9 && d.chance(0.85) {
		s = Random(d.Uint64())
	}
	c, kind := &s.Camera, d.Float64()
	if kind < 2.0/3 {
		c.Push, c.Overlap, c.Moire = 0, 0, 0
		c.Blur, c.Shake = min(c.Blur, d.between(0.5, 1.5)), c.Shake.Mul(d.between(0, 0.5))
		c.Quality = int(d.between(60, 95))
	}
	switch {
	case kind < 0.14: // a colored lamp
		c.Gain = c.Gain.times(hsv(60*float64(d.IntN(6))+d.about(15), d.between(0.3, 0.75), d.between(0.75, 1.1)))
		c.Overlap = d.between(0.02, 0.14)
	case kind < 0.25: // daylight on one side, and a warm lamp on the other
		warm := d.sign() * d.between(0.15, 0.4)
		c.Gain = c.Gain.times(rgb(1-warm, 1, 1+warm).scaled(d.between(0.6, 0.8)))
		s.Covers = append(s.Covers, secondLight(d, s.anywhere(d), math.Copysign(d.between(0.25, 0.65), warm)))
	case kind < 0.39: // a faded filter
		c.Vivid, c.Gain = (1+c.Vivid)*d.between(0.3, 0.7)-1, c.Gain.scaled(0.75)
		c.Veil = hsv(d.between(0, 360), d.between(0.3, 0.85), d.between(0.1, 0.3))
	case kind < 0.45: // a vivid one
		c.Contrast, c.Vivid = d.between(0.3, 0.9), d.between(0.2, 1)
	case kind < 0.54: // local contrast, with halos
		c.Clarity, c.Sharpen = d.between(0.2, 1.2), d.between(0.5, 2.5)
	case kind < 0.61: // a photo of a screen
		c.Moire, c.Haze = d.between(0.05, 0.18), d.between(0.02, 0.1)
	case kind < 2.0/3: // paper clipped to white
		c.Push = d.sized(1.05, 1.8)/float64(c.Gain[1]) - 1
	}
	if seed%4 == 0 {
		s.redeal(d)
	}
	return s
}

// redeal gives the cards faces from a part of the deck, as for a beginner's game: not every table has every ink.
func (s *Scene) redeal(d dice) {
	kind, faces := d.Float64(), shuffled(d)
	chosen := faces[0]
	faces = slices.DeleteFunc(faces, func(face solver.Card) bool {
		switch {
		case kind < 0.55:
			return face.Color != chosen.Color
		case kind < 0.8:
			return face.Color == chosen.Color
		}
		return face.Shading != chosen.Shading
	})
	for i := range s.Cards {
		s.Cards[i].Face = faces[i]
	}
}
