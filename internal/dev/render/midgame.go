package render

import (
	"math"

	"github.com/setcv/setcv/internal/geom"
)

// Staged is a scene with what was done to it.
type Staged struct {
	Scene
	Piled   map[int]bool // the cards that top a pile, by index
	Buries  map[int]int  // for a card that lies on another, the index of that one
	Backs   []Placed     // cards that lie face down
	Vacants []Placed     // places, which may show anything
}

// Midgame returns a small, coarse scene like those of Random, of a table that is
// being played on: it has holes, piles, buried cards, and things that could hide a card.
func Midgame(seed uint64) Staged {
	d := newDice(seed)
	s := Staged{Scene: Scene{Seed: seed, Surface: anySurface(d), View: anyView(d), Deck: printedDeck(d)}, Piled: map[int]bool{}, Buries: map[int]int{}}
	s.View.Scale, s.View.Tilt = d.sized(0.62, 1.05), min(s.View.Tilt, 1)
	s.Camera = anyCamera(d, 0.6*s.View.Scale) // as if a larger picture had been reduced
	s.Camera.Denoise, s.Camera.Push = 0, s.Camera.Push*float64(d.IntN(2))
	switch kind := d.Float64(); {
	case kind < 0.15:
		s.Deck = europeanDeck(d)
	case kind < 0.21:
		s.Deck = screenDeck(d)
	}
	if d.chance(0.12) {
		s.Surface = withSheet(d, s.Surface)
	}
	s.play(d)
	s.frame(d)
	margin := int(d.between(0, 110) * s.View.Scale)
	s.Width, s.Height = s.Width+margin, s.Height+margin
	s.litter(d)
	s.cover(d)
	for range 2 {
		s.Vacants = append(s.Vacants, Placed{At: s.anywhere(d), Angle: d.angle()})
	}
	return s
}

// withSheet lays white paper over a part of a table.
func withSheet(d dice, table Surface) Surface {
	sheet, pose := rounded(geom.Pt(d.between(100, 220), d.between(70, 150)), 0), geom.Pose(d.step(60), d.about(0.3))
	white := d.nearWhite(0.04).scaled(d.between(0.85, 1.08))
	return func(p geom.Point) Color {
		return table(p).toward(white, float32(clamp(0.5-sheet.distance(pose.At(p)))))
	}
}

// play fills the cells of a grid.
func (s *Staged) play(d dice) {
	columns, rows, gap := 2+d.IntN(3), 2+d.IntN(3), d.sized(2, 35)
	if d.chance(0.22) {
		gap = d.between(-3, 2)
	}
	pitch := s.Deck.half.Mul(2).Add(geom.Pt(gap+d.between(0, 4), gap+d.between(0, 4)))
	slip, twist, faces := d.between(0.3, 3), d.sized(0.01, 0.12), shuffled(d)
	if d.chance(0.15) {
		pitch, slip, twist = pitch.Mul(1.1), 11, 2
	}
	var mat []part
	if gap > 6 && d.chance(0.12) {
		mat = sleeve(d, s.Deck.half.Add(geom.Pt(gap, gap).Mul(d.between(0.2, 0.5))))
	}
	for i := range columns * rows {
		place := Placed{Face: faces[i], At: cell(i, columns, rows, pitch).Add(d.step(slip)), Angle: d.about(twist)}
		s.Clutter = append(s.Clutter, Thing{At: cell(i, columns, rows, pitch), parts: mat})
		switch kind := d.Float64(); {
		case kind < 0.36:
			s.Cards = append(s.Cards, place)
		case kind < 0.52:
			under := Placed{Face: faces[40+i], At: geom.Pose(place.At, place.Angle).At(s.Deck.stickingOut(d)), Angle: place.Angle + d.about(d.sized(0.04, 0.3))}
			s.Buries[len(s.Cards)+1], s.Cards = len(s.Cards), append(s.Cards, under, place)
		case kind < 0.62:
			s.Piled[len(s.Cards)], s.Cards = true, append(s.Cards, place)
			s.Clutter = append(s.Clutter, s.Deck.Pile(d.Uint64(), place)...)
		case kind < 0.66:
			if d.chance(0.4) {
				s.Clutter = append(s.Clutter, s.Deck.Pile(d.Uint64(), place)...)
			}
			s.Backs, s.Clutter = append(s.Backs, place), append(s.Clutter, Thing{place.At, place.Angle, cardBack(d, s.Deck)})
		default:
			s.vacate(d, place)
		}
	}
}

// stickingOut returns how far from a card another lies that is a third or more under it.
func (deck Deck) stickingOut(d dice) geom.Point {
	share := d.sign() * d.sized(0.13, 0.65)
	if d.chance(0.45) {
		return geom.Pt(2*deck.half.X*share, d.about(d.sized(1, 10)))
	}
	return geom.Pt(d.about(d.sized(1, 14)), 2*deck.half.Y*share)
}

// vacate leaves a cell without a card, and may put something else there.
func (s *Staged) vacate(d dice, place Placed) {
	s.Vacants = append(s.Vacants, place)
	outward := math.Atan2(place.At.Y, place.At.X) + d.about(0.4)
	switch kind := d.Float64(); {
	case kind < 0.1:
		s.Covers = append(s.Covers, hand(d, geom.Pose(place.At, outward).At(geom.Pt(-d.between(55, 125), d.about(6))), outward))
	case kind < 0.22:
		s.Covers = append(s.Covers, fist(d, place, outward))
	case kind < 0.38:
		s.Covers = append(s.Covers, reflection(d, place, s.Camera))
	case kind < 0.5:
		s.Clutter = append(s.Clutter, clutter(d, s.Deck, place.At.Add(d.step(12))))
	}
}

// fist is a closed hand, a little larger than a card, with its arm in a direction.
func fist(d dice, on Placed, toward float64) Thing {
	color := skin(d)
	arm := part{figure: pill(geom.Pt(300, d.between(22, 38))), angle: toward - on.Angle, color: color}
	arm.at = geom.Pose(geom.Point{}, arm.angle).At(geom.Pt(300, 0))
	palm := part{figure: rounded(geom.Pt(d.between(46, 58), d.between(30, 44)), d.between(3, 30)), color: color}
	if d.chance(0.2) {
		arm.color = d.anyColor() // a sleeve
	}
	rim := part{figure: palm.figure, line: 5, soft: d.between(8, 25), color: Grey(d.between(0.75, 1)), blend: filter}
	return Thing{on.At, on.Angle, []part{palm, rim, arm}}
}

// reflection is glare, as of a window or a lamp, that leaves nothing of a place.
func reflection(d dice, on Placed, camera Camera) Thing {
	color := d.nearWhite(0.04).scaled(d.sized(1.1, 2.5))
	if d.chance(0.6) { // as bright as the file can hold
		color = Color{1.2 / camera.Gain[0], 1.2 / camera.Gain[1], 1.2 / camera.Gain[2]}
	}
	if d.chance(0.35) {
		share := d.between(1.6, 3)
		return glare(on.At, on.Angle, geom.Pt(d.between(38, 60), d.between(28, 50)), color, func(geom.Point) float64 { return share })
	}
	shape := rounded(geom.Pt(44, 28).Mul(d.between(1.05, 1.45)), d.between(5, 25))
	return Thing{on.At, on.Angle, []part{{figure: shape, soft: d.between(8, 24), color: color, blend: veil}}}
}
