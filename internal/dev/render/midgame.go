package render

import (
	"math"
	"slices"

	"github.com/setcv/setcv/internal/geom"
)

// Midgame returns a whole table with what surrounds it, as players photograph one. How often each thing happens here
// is the prior from which the reader learns whether a place holds a card in play.
func Midgame(seed uint64) Scene {
	s := anyStage(seed, 0.6, 1.5)
	d := s.dice
	s.View.Scale = min(s.View.Scale, 1.8)
	cards, holes := anyDeal(d)
	s.deal(cards, holes)
	rare, astray := newDice(^seed).Float64(), []Placed(nil)
	switch {
	case s.screenshot:
	case rare < 0.12 && cards > 2:
		astray = append(astray, s.pushAway())
	case rare < 0.15:
		s.addButtons()
	default:
		s.mishap()
		s.surround()
	}
	if !s.screenshot && d.chance(0.2) {
		s.endTable()
	}
	cutRate := 0.03
	if d.chance(0.12) { // a hasty photo
		cutRate = 0.3
	}
	s.frame(d.sized(10, 120), cutRate)
	for _, card := range astray {
		s.widenTo(card)
	}
	if d.chance(0.04) {
		s.Cards = nil
	}
	s.litter()
	s.cover(0.15)
	return s.Scene
}

// endTable has the table, or a mat on it, end just beyond the cards on one side. What shows there is often dark.
func (s *stage) endTable() {
	d := s.dice
	outward, edge := geom.Pose(geom.Point{}, math.Pi/2*float64(d.IntN(4))+d.about(0.1)).At(geom.Pt(1, 0)), 0.0
	for _, card := range slices.Concat(s.Cards, s.holes) {
		edge = max(edge, card.At.Dot(outward))
	}
	edge += d.between(40, 75)
	table, beyond, light := s.Surface, anyMaterial(d), d.sized(0.1, 1)
	s.Surface = func(p geom.Point) Color {
		if p.Dot(outward) > edge {
			return beyond(p).scaled(light)
		}
		return table(p)
	}
}

// anyDeal returns a number of cards in play, and of holes that cards have left.
func anyDeal(d dice) (cards, holes int) {
	switch kind := d.Float64(); {
	case kind < 0.42:
		cards = 12
	case kind < 0.8:
		cards = [...]int{3, 3, 6, 6, 9, 9, 9, 9, 15, 15, 15, 18, 21}[d.IntN(13)]
	default:
		cards = [...]int{1, 1, 1, 2, 4, 5, 7, 8, 10, 11, 11, 13, 14, 16, 17, 20}[d.IntN(16)]
	}
	if cards > 6 && cards != 12 && d.chance(0.5) {
		holes = 3 - cards%3
	}
	return cards, holes
}

// mishap may hide a card, move one out of the layout, or put something into a hole.
func (s *stage) mishap() {
	d, last := s.dice, len(s.Cards)-1
	// A card at a corner is the easiest to knock or to reach over, and the hardest to miss from the layout.
	if corner := d.step(1); d.chance(0.6) {
		i := slices.Index(s.Cards, slices.MaxFunc(s.Cards, func(a, b Placed) int { return int(math.Copysign(1, a.At.Sub(b.At).Dot(corner))) }))
		s.Cards[i], s.Cards[last] = s.Cards[last], s.Cards[i]
	}
	card := &s.Cards[last]
	switch kind := d.Float64(); {
	case last < 2:
	case kind < 0.1:
		s.holes = append(s.holes, *card)
		nearest := slices.MinFunc(s.Cards[:last], func(a, b Placed) int { return int(a.At.Sub(card.At).Len() - b.At.Sub(card.At).Len()) })
		*card = s.lyingOn(nearest, *card)
	case kind < 0.19:
		s.reachOver(*card)
	case kind < 0.24:
		s.Covers = append(s.Covers, reflection(d, *card, s.Camera))
	case kind < 0.255: // a phone or a score sheet was put down on it
		s.Covers = append(s.Covers, objectOn(d, *card))
	case kind < 0.37:
		s.holes = append(s.holes, *card)
		place := s.beside(30, 300)
		card.At, card.Angle = place.At, place.Angle
	}
	for _, hole := range s.holes {
		switch kind := d.Float64(); {
		case kind < 0.03:
			s.reachOver(hole)
		case kind < 0.04:
			s.Covers = append(s.Covers, reflection(d, hole, s.Camera))
		case kind < 0.1:
			hole.Role = FaceDown
			s.Cards = slices.Insert(s.Cards, 0, hole)
		}
	}
}

// pushAway takes the last card out of the layout, and returns it at a place well apart. A lens may change its size there.
func (s *stage) pushAway() Placed {
	card, place := s.Cards[len(s.Cards)-1], s.beside(60, 300)
	s.Cards, s.holes = s.Cards[:len(s.Cards)-1], append(s.holes, card)
	card.At, card.Angle, card.Grown = place.At, place.Angle, s.dice.about(0.12)
	return card
}

// widenTo adds a card, and widens the picture to take it in: wholly, or so that the frame cuts through it.
func (s *stage) widenTo(card Placed) {
	s.Cards = append(s.Cards, card)
	if !s.onTable(card.At) {
		return
	}
	const furthest = 400 // pixels beyond the picture as it was
	d, size := s.dice, geom.Pt(float64(s.Width), float64(s.Height))
	a, b := s.Projection().Compose(card.frame()).Quad(geom.Box(s.Deck.half)).Bounds()
	beyond := []float64{-a.X, -a.Y, b.X - size.X, b.Y - size.Y} // left, top, right, bottom
	side, extent := slices.Index(beyond, slices.Max(beyond)), b.Sub(a)
	beyond[side] -= d.between(-0.4, 0.85) * [...]float64{extent.X, extent.Y}[side%2]
	for i := range beyond {
		beyond[i] = max(0, min(furthest, math.Round(beyond[i])))
	}
	s.Width, s.Height = s.Width+int(beyond[0]+beyond[2]), s.Height+int(beyond[1]+beyond[3])
	s.View.Offset = s.View.Offset.Add(geom.Pt(beyond[0]-beyond[2], beyond[1]-beyond[3]).Mul(0.5))
	s.View.Distance = s.distance * s.View.Scale / float64(max(s.Width, s.Height))
}

// addButtons puts a bar of buttons below the cards, as when the picture is seen in an app.
func (s *stage) addButtons() {
	d, lowest := s.dice, 0.0
	for _, card := range s.Cards {
		lowest = max(lowest, card.At.Y)
	}
	at := geom.Pt(d.about(30), lowest+d.between(170, 260))
	s.Clutter, s.holes = append(s.Clutter, s.Deck.Buttons(at)), append(s.holes, Placed{At: at.Add(geom.Pt(170, 0))}, Placed{At: at.Sub(geom.Pt(170, 0))})
}

// surround adds what is out of play: won piles, the deck, the box, and a card that was left apart or is being held.
func (s *stage) surround() {
	d := s.dice
	if d.chance(0.24) {
		for range 1 + d.IntN(5)/2 {
			top := s.beside(15, 200)
			top.Grown = max(0, d.about(0.04))
			if s.pile(&top); d.chance(0.3) {
				top.Role = FaceDown
			}
			s.Cards = append(s.Cards, top)
		}
	}
	if d.chance(0.06) {
		place := s.beside(70, 200)
		s.AddBox(d.Uint64(), place.At, place.Angle)
	}
	switch card, kind := s.beside(50, 250), d.Float64(); {
	case kind < 0.005:
		card.Role = Stray
		s.Cards = append(s.Cards, card)
	case kind < 0.025:
		card.Role, card.Grown = Held, d.between(0.2, 0.7)
		s.Cards, s.Covers = append(s.Cards, card), append(s.Covers, hand(d, card.frame().At(geom.Pt(35, 0)), card.Angle+d.about(0.6)))
	}
}

// beside returns a card at a free place outside the layout, between about so many millimetres from the nearest card.
func (s *stage) beside(nearest, furthest float64) Placed {
	d := s.dice
	const reach = 85 // millimetres between the middles of two cards that touch, at any angle
	card, clear := Placed{Face: shuffled(d)[0], Angle: d.angle()}, reach+d.sized(nearest, furthest)
	if d.chance(0.4) {
		card.Angle = d.about(0.25)
	}
	for range 20 {
		step := geom.Pose(geom.Point{}, d.angle()).At(geom.Pt(5, 0))
		near := func(other Placed) bool { return other.At.Sub(card.At).Len() < clear }
		for card.At = (geom.Point{}); slices.ContainsFunc(s.Cards, near) || slices.ContainsFunc(s.holes, near); {
			card.At = card.At.Add(step)
		}
		if s.onTable(card.At) {
			break
		}
	}
	return card
}
