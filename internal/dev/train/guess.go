package main

import (
	"math"

	"github.com/setcv/setcv/internal/dev/render"
	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/read/deck"
	"github.com/setcv/setcv/internal/read/find"
	"github.com/setcv/setcv/internal/read/straighten"
)

// leastVisible is the share of a card that must show for it to be found.
const leastVisible = 0.17

// tolerance is how far off a guess may be and still be of a card.
type tolerance struct {
	shift float64 // in half cards
	turn  float64 // radians
	zoom  float64 // the factor by which a side may be too long or too short
}

// match returns the nearest card within tolerance of a guess, and its corners in the guess's millimetres.
func (s shot) match(guess geom.Quad, t tolerance) (best *render.Truth, corners geom.Quad) {
	toGuess, nearest := straighten.Frame(guess).Inverse(), t.shift
	for i, card := range s.truth {
		off := straighten.Frame(card.Corners).Inverse().At(guess.Centre())
		shift := max(math.Abs(off.X)/deck.HalfCard.X, math.Abs(off.Y)/deck.HalfCard.Y)
		seen := toGuess.Quad(card.Corners)
		if !(shift < nearest) || !seen.Convex() || s.scene.Cards[i].Role == render.FaceDown {
			continue
		}
		x, y := straighten.Frame(seen).Steps(geom.Point{})
		if x.X+y.Y < 0 { // a card looks the same upside down
			seen, x, y = seen.Rolled(2), x.Mul(-1), y.Mul(-1)
		}
		zoom := max(x.Len(), 1/x.Len(), y.Len(), 1/y.Len())
		for k, corner := range seen { // perspective can throw one corner far out
			zoom = max(zoom, corner.Len()/straighten.Card[k].Len()/2)
		}
		if math.Abs(math.Atan2(x.Y-y.X, x.X+y.Y)) < t.turn && zoom < t.zoom {
			best, corners, nearest = &s.truth[i], seen, shift
		}
	}
	return best, corners
}

// jittered moves corners by about a share of the card's size.
func (s shot) jittered(corners geom.Quad, share float64) geom.Quad {
	n := func(spread float64) float64 { return s.NormFloat64() * spread * share }
	zoom := n(0.6)
	skew := geom.Homography{math.Exp(zoom + n(0.5)), n(0.7), 0, 0, math.Exp(zoom + n(0.5)), 0, n(0.004), n(0.005), 1}
	return straighten.Frame(corners).Compose(geom.Pose(geom.Pt(n(55), n(38)), n(0.8))).Compose(skew).Quad(straighten.Card)
}

// guesses returns the finder's, the better ones likelier to come first.
func (s shot) guesses() []geom.Quad {
	const mostCandidates = 1500 // which bounds the work on a busy table
	// The reader searches a small copy first, so sharp scenes often start a level down.
	finest := 0
	if s.scene.View.Scale > 1+s.Float64() {
		finest = min(1, s.pyramid.Levels()-1)
	}
	var first, rest []geom.Quad
	for i, c := range find.Search(s.pyramid, finest, mostCandidates) {
		if s.Float64() < 8/float64(16+i) {
			first = append(first, c.Guesses...)
		} else {
			rest = append(rest, c.Guesses...)
		}
	}
	return append(first, rest...)
}

// gaps returns places beside cards, as the reader tries them when it looks for one that it missed.
func (s shot) gaps(n int) []geom.Quad {
	var gaps []geom.Quad
	for range min(n, len(s.truth)) {
		step := [...]geom.Point{{X: 98}, {X: -98}, {Y: 66}, {Y: -66}}[s.IntN(4)].Mul(0.6 + 0.6*s.Float64())
		beside := straighten.Frame(s.truth[s.IntN(len(s.truth))].Corners).Compose(geom.Shift(step)).Quad(straighten.Card)
		if s.pyramid.Shown(beside, deck.HalfCard) > 0.1 {
			gaps = append(gaps, s.jittered(beside, 0.05))
		}
	}
	return gaps
}

var unknown = float32(math.NaN())

// notCard is a crop of something else. Its other labels are unknown.
func (s shot) notCard(guess geom.Quad, w straighten.Window) sample {
	out := sample{input: s.pyramid.Straighten(guess, w)}
	for i := 1; i < len(out.labels); i++ {
		out.labels[i] = unknown
	}
	return out
}
