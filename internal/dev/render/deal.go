package render

import (
	"math"
	"slices"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/solver"
)

// deal lays out so many cards, and leaves so many holes among them. A hole may have something else in it.
func (s *stage) deal(cards, holes int) {
	d := s.dice
	places := s.grid(cards + holes)
	if !s.screenshot && d.chance(0.2) {
		places = s.scatter(cards + holes)
	}
	d.Shuffle(len(places), func(i, j int) { places[i], places[j] = places[j], places[i] })
	glossy, worn := !s.screenshot && d.chance(0.25), !s.screenshot && d.chance(0.2)
	for i, face := range anyFaces(d)[:cards] {
		card := places[i]
		card.Face, card.Angle = face, card.Angle+math.Pi*float64(d.IntN(2))
		if glossy {
			card.Sheen = min(0.72, math.Abs(d.about(0.3)))
		}
		if worn && d.chance(0.4) {
			card.Arch = d.about(3)
		}
		s.Cards = append(s.Cards, card)
	}
	s.holes = places[cards:]
	for _, hole := range s.holes {
		if d.chance(0.3) {
			others := [...]func(dice, Deck) []part{blankPaper, toy, playingCard, playingCard, playingCard, logoCard, logoCard, bandedCard}
			s.Clutter = append(s.Clutter, Thing{hole.At, hole.Angle, others[d.IntN(len(others))](d, s.Deck)})
		}
	}
}

// anyFaces returns a shuffled deck, or at times a part of one, as for a beginner's game: not every table has every ink.
func anyFaces(d dice) []solver.Card {
	kind, faces := d.Float64(), shuffled(d)
	chosen := faces[0]
	return slices.DeleteFunc(faces, func(face solver.Card) bool {
		return kind < 0.08 && face.Color != chosen.Color || kind > 0.9 && face.Color == chosen.Color ||
			kind > 0.5 && kind < 0.54 && face.Shading != chosen.Shading
	})
}

// grid returns places in rows, tidy or not, and at times rules the table round them.
func (s *stage) grid(n int) []Placed {
	d := s.dice
	rows := min(n, [...]int{3, 3, 3, 3, 4, 4, 4, 2}[d.IntN(8)])
	if n < 8 {
		rows = min(n, 1+d.IntN(3))
	}
	columns := (n + rows - 1) / rows
	if n > 15 || d.chance(0.3) && columns < 6 {
		rows, columns = max(rows, columns), min(rows, columns)
	}
	gap, slip, twist := d.sized(2, 35), d.sized(0.3, 6), d.sized(0.01, 0.15)
	if s.screenshot {
		slip, twist = 0, 0
	} else if d.chance(0.25) {
		gap, slip = d.between(-3, 2), min(slip, 3)
	}
	pitch := s.Deck.half.Mul(2).Add(geom.Pt(gap+d.sized(0.3, 12), gap+d.sized(0.3, 12)))
	var mat []part
	if gap > 6 && d.chance(0.2) {
		mat = sleeve(d, s.Deck.half.Add(geom.Pt(gap, gap).Mul(d.between(0.2, 0.5))))
	}
	places := make([]Placed, n)
	for i := range places {
		at := cell(i, columns, rows, pitch)
		places[i] = Placed{At: at.Add(d.step(slip)), Angle: d.about(twist)}
		if mat != nil {
			s.Clutter = append(s.Clutter, Thing{At: at, parts: mat})
		}
	}
	return places
}

// scatter returns places at any angle, from overlapping to far apart.
func (s *stage) scatter(n int) (places []Placed) {
	d := s.dice
	apart := d.between(58, 125) // millimetres between middles, at least
	for reach := apart * math.Sqrt(float64(n)) * d.between(0.25, 0.55); len(places) < n; reach *= 1.003 {
		at := geom.Pt(d.between(-1.2, 1.2), d.between(-0.8, 0.8)).Mul(reach)
		if !slices.ContainsFunc(places, func(p Placed) bool { return p.At.Sub(at).Len() < apart }) {
			places = append(places, Placed{At: at, Angle: d.angle()})
		}
	}
	return places
}

// lyingOn moves a card onto another, so that it hides a third of that one or more.
func (s *stage) lyingOn(under, top Placed) Placed {
	d := s.dice
	showing := d.sign() * d.sized(0.12, 0.65)
	step := geom.Pt(d.about(d.sized(1, 14)), 2*s.Deck.half.Y*showing)
	if d.chance(0.4) {
		step = geom.Pt(2*s.Deck.half.X*showing, d.about(d.sized(1, 10)))
	}
	top.At, top.Angle = under.frame().At(step), under.Angle+d.about(d.sized(0.04, 0.3))
	return top
}

// pile puts cards under one.
func (s *stage) pile(top *Placed) {
	top.Role, s.Clutter = Piled, append(s.Clutter, s.Deck.Pile(s.dice.Uint64(), *top)...)
}

// reachOver hides a place under a hand whose arm comes from outside the layout.
func (s *stage) reachOver(place Placed) {
	d := s.dice
	outward := math.Atan2(place.At.Y, place.At.X) + d.about(0.4)
	if d.chance(0.5) {
		s.Covers = append(s.Covers, fist(d, place, outward))
	} else {
		s.Covers = append(s.Covers, hand(d, geom.Pose(place.At, outward).At(geom.Pt(-d.between(40, 125), d.about(6))), outward))
	}
}
