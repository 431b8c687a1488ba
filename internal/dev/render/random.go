package render

import (
	"math"
	"slices"

	"github.com/setcv/setcv/internal/geom"
)

// Random returns a small scene from the whole range that the reader is trained
// for: any deck, table, layout, light and camera. Some have no cards.
func Random(seed uint64) Scene {
	d := newDice(seed)
	s := Scene{Seed: seed, Surface: anySurface(d), View: anyView(d)}
	s.Camera = anyCamera(d, s.View.Scale)
	screenshot := false
	switch kind := d.Float64(); {
	case kind < 0.66:
		s.Deck = printedDeck(d)
	case kind < 0.86:
		s.Deck = europeanDeck(d)
	default:
		s.Deck, screenshot = screenDeck(d), d.chance(0.65)
	}
	if screenshot {
		s.Surface = Plain(d.anyColor().toward(Grey(1), float32(min(1, d.between(0, 2)))))
		s.View.Tilt, s.View.Roll, s.View.Turn = 0, 0, math.Pi/2*float64(d.IntN(2))
		s.Camera = Camera{Gain: Grey(1), Blur: d.between(0, 0.8), Quality: s.Camera.Quality}
	}
	s.deal(d, screenshot)
	s.frame(d)
	if d.chance(0.08) {
		s.Cards = nil
	}
	s.litter(d)
	if !screenshot {
		s.cover(d)
	}
	return s
}

func anyView(d dice) View {
	v := View{Scale: d.sized(0.62, 2.3), Tilt: d.between(0, 0.6), Turn: d.angle(), Roll: d.about(0.08), Distance: d.sized(1.2, 3.5)}
	if d.chance(0.3) {
		v.Tilt, v.Scale = d.between(0.6, 1.15), max(v.Scale, d.between(0.9, 1.5))
	}
	if d.chance(0.65) {
		v.Turn = math.Pi/2*float64(d.IntN(2)) + d.about(0.12)
	}
	return v
}

// deal lays cards out in a grid, tidy or not, or scatters them.
func (s *Scene) deal(d dice, tidy bool) {
	columns, rows := 2+d.IntN(3), 2+d.IntN(3)
	if s.View.Scale > 1.5 {
		columns = min(columns, 3)
	}
	gap := d.sized(2, 30)
	if !tidy && d.chance(0.3) {
		gap = d.between(-3, 2)
	}
	pitch := s.Deck.half.Mul(2).Add(geom.Pt(gap+d.between(0, 4), gap+d.between(0, 4)))
	slip, twist, dealt := d.between(0.3, 3), d.sized(0.01, 0.12), d.between(0.75, 1.2)
	if tidy {
		slip, twist = 0, 0
	}
	if d.chance(0.06) {
		columns, rows = 1, 1+d.IntN(2)
	}
	scattered, glossy := !tidy && d.chance(0.2), !tidy && d.chance(0.3)
	var mat []part
	if gap > 6 && !scattered && d.chance(0.25) {
		mat = sleeve(d, s.Deck.half.Add(geom.Pt(gap, gap).Mul(d.between(0.2, 0.5))))
	}
	for i, face := range shuffled(d)[:columns*rows] {
		card := Placed{Face: face, At: cell(i, columns, rows, pitch).Add(d.step(slip)), Angle: d.about(twist)}
		if mat != nil {
			s.Clutter = append(s.Clutter, Thing{At: cell(i, columns, rows, pitch), parts: mat})
		}
		if scattered {
			card.At, card.Angle = card.At.Mul(1.1).Add(d.step(11)), d.angle()
		}
		if glossy {
			card.Sheen = min(0.72, math.Abs(d.about(0.32)))
		}
		if !tidy && d.chance(0.04) { // dealt carelessly, onto its neighbour
			card.At = card.At.Add(d.step(22))
		}
		card.Angle += math.Pi * float64(d.IntN(2))
		if d.chance(dealt) {
			s.Cards = append(s.Cards, card)
			if !tidy && d.chance(0.04) {
				s.Clutter = append(s.Clutter, s.Deck.Pile(d.Uint64(), card)...)
			}
		} else if d.chance(0.65) {
			others := [...]func(dice, Deck) []part{cardBack, blankPaper, toy, playingCard, playingCard, logoCard}
			s.Clutter = append(s.Clutter, Thing{card.At, card.Angle, others[d.IntN(len(others))](d, s.Deck)})
		}
	}
	d.Shuffle(len(s.Cards), func(i, j int) { s.Cards[i], s.Cards[j] = s.Cards[j], s.Cards[i] })
}

// frame sizes the picture round the cards, and at times cuts through them.
func (s *Scene) frame(d dice) {
	reach := geom.Pt(70, 55)
	turn := geom.Pose(geom.Point{}, s.View.Turn)
	for _, card := range s.Cards {
		for _, p := range turn.Compose(geom.Pose(card.At, card.Angle)).Quad(geom.Box(s.Deck.half)) {
			reach = geom.Pt(max(reach.X, math.Abs(p.X)), max(reach.Y, math.Abs(p.Y)))
		}
	}
	reach = reach.Mul(1 + 0.15*s.View.Tilt).Add(geom.Pt(d.between(3, 25), d.between(3, 25)))
	if d.chance(0.25) {
		s.View.Target = d.step(35)
	}
	s.Width = int(2 * reach.X * s.View.Scale)
	s.Height = max(48, int(2*reach.Y*s.View.Scale*math.Cos(s.View.Tilt)))
}

// anywhere returns a place on the table that shows in the picture.
func (s *Scene) anywhere(d dice) geom.Point {
	return s.Projection().Inverse().At(geom.Pt(d.between(0, float64(s.Width)), d.between(0, float64(s.Height))))
}

func (s *Scene) litter(d dice) {
	things := 0
	if len(s.Cards) == 0 {
		things = 4 + d.IntN(22)
	} else if d.chance(0.35) {
		things = 1 + d.IntN(6)
	}
	for range things {
		s.Clutter = slices.Insert(s.Clutter, 0, clutter(d, s.Deck, s.anywhere(d)))
	}
}

func (s *Scene) cover(d dice) {
	some := func(p float64, most int, thing func(at geom.Point) Thing) {
		if d.chance(p) {
			for range 1 + d.IntN(most) {
				s.Covers = append(s.Covers, thing(s.anywhere(d)))
			}
		}
	}
	for _, card := range s.Cards {
		if d.chance(0.09) {
			s.Covers = append(s.Covers, sparkle(d, card.At.Add(d.step(14))))
		}
		if d.chance(0.05) {
			s.Covers = append(s.Covers, blot(d, card.At.Add(geom.Pt(d.about(22), d.about(15))), s.Surface(card.At)))
		} else if d.chance(0.015) {
			s.Covers = append(s.Covers, HalfCover(d.Uint64(), card))
		}
	}
	some(0.1, 1, func(at geom.Point) Thing { return hand(d, at, math.Atan2(at.Y, at.X)+d.about(0.5)) })
	some(0.4, 3, func(at geom.Point) Thing { return shadow(d, at) })
	some(0.12, 1, func(at geom.Point) Thing { return SecondLight(d.Uint64(), at) })
	some(0.2, 3, func(at geom.Point) Thing { return sparkle(d, at) })
}
