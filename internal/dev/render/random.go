package render

import (
	"math"
	"slices"

	"github.com/setcv/setcv/internal/geom"
)

// Random returns a few cards, tightly framed, from the whole range that the reader is trained for: any deck, table,
// light and camera. Far more of them are covered, buried or piled than in a game. Some scenes have no cards.
func Random(seed uint64) Scene {
	s := anyStage(seed, 0.5, 2.3)
	d := s.dice
	cards := 4 + d.IntN(7)
	closeUp := d.chance(0.05)
	if closeUp {
		cards = 1
	}
	s.deal(cards, d.IntN(3))
	for i := range cards {
		if !s.screenshot {
			s.disturb(i)
		}
	}
	margin := d.between(3, 30)
	if closeUp {
		margin = d.between(-22, 40)
	}
	s.frame(margin, 0.05)
	if d.chance(0.07) {
		s.Cards = nil
	}
	s.litter()
	s.cover(1)
	return s.Scene
}

// stage is a scene while it is being set.
type stage struct {
	Scene
	dice       dice
	screenshot bool
	distance   float64  // millimetres from the camera to the view's target
	holes      []Placed // cells of the layout that have no card
}

// anyStage returns a bare table before a camera that has between so many pixels a millimetre.
func anyStage(seed uint64, leastScale, mostScale float64) *stage {
	d := newDice(seed)
	s := &stage{Scene: Scene{Seed: seed, Surface: anySurface(d)}, dice: d, distance: d.sized(350, 1500)}
	s.View = View{Scale: d.sized(leastScale, mostScale), Tilt: d.between(0, 0.6), Turn: d.angle(), Roll: d.about(0.08)}
	switch kind := d.Float64(); {
	case kind < 0.2:
		s.View.Tilt, s.View.Scale = d.between(0.6, 1.05), max(s.View.Scale, d.between(0.8, 1.4))
	case kind < 0.42: // a laptop, or a phone that stands on the table
		s.View.Tilt, s.View.Scale = d.between(1, 1.36), d.between(1.1, 2.4)
		s.distance, s.Room = d.between(430, 900), anyRoom(d)
	}
	if d.chance(0.65) {
		s.View.Turn = math.Pi/2*float64(d.IntN(2)) + d.about(0.12)
	}
	s.Camera = anyCamera(d, s.View.Scale*math.Sqrt(math.Cos(s.View.Tilt)))
	switch kind := d.Float64(); {
	case kind < 0.72:
		s.Deck = printedDeck(d)
	case kind < 0.89:
		s.Deck = europeanDeck(d)
	default:
		s.Deck, s.screenshot = screenDeck(d), d.chance(0.65)
	}
	if s.screenshot {
		s.Surface, s.Room = Plain(d.anyColor().toward(Grey(1), float32(min(1, d.between(0, 2))))), Room{}
		s.View.Tilt, s.View.Roll, s.View.Turn = 0, 0, math.Pi/2*float64(d.IntN(2))
		s.Camera = Camera{Gain: Grey(1), Blur: d.between(0, 0.8), Quality: s.Camera.Quality}
	}
	return s
}

// disturb may put the ith card on a pile or on another card, hide it, or put something else in its place.
func (s *stage) disturb(i int) {
	d, card := s.dice, &s.Cards[i]
	switch kind := d.Float64(); {
	case kind < 0.06:
		s.pile(card)
	case kind < 0.08:
		card.Role = FaceDown
	case kind < 0.17:
		s.Cards = append(s.Cards, s.lyingOn(*card, Placed{Face: shuffled(d)[0], Sheen: card.Sheen}))
	case kind < 0.205:
		s.reachOver(*card)
	case kind < 0.23:
		s.Covers = append(s.Covers, reflection(d, *card, s.Camera))
	}
}

// frame sizes the picture round the cards and holes, with a margin of about so many millimetres. Each side cuts through them at a rate.
func (s *stage) frame(margin, cutRate float64) {
	d := s.dice
	s.Width, s.Height, s.View.Distance = 2, 2, s.distance*s.View.Scale/2
	low, high := geom.Pt(math.Inf(1), math.Inf(1)), geom.Pt(math.Inf(-1), math.Inf(-1))
	for _, card := range slices.Concat(s.Cards, s.holes) {
		if s.onTable(card.At) {
			a, b := s.Projection().Compose(card.frame()).Quad(geom.Box(s.Deck.half)).Bounds()
			low, high = geom.Pt(min(low.X, a.X), min(low.Y, a.Y)), geom.Pt(max(high.X, b.X), max(high.Y, b.Y))
		}
	}
	const furthest = 650 // pixels from the target, which bounds the time that a scene takes
	beyond := func(side float64) float64 {
		if d.chance(cutRate) {
			return min(furthest, side-d.between(0, 60)*s.View.Scale)
		}
		return min(furthest, side+margin*d.between(0.3, 1.7)*s.View.Scale)
	}
	low, high = geom.Pt(-beyond(-low.X), -beyond(-low.Y)), geom.Pt(beyond(high.X), beyond(high.Y))
	s.Width, s.Height = max(32, int(high.X-low.X)), max(32, int(high.Y-low.Y))
	s.View.Offset, s.View.Distance = low.Add(high).Mul(-0.5), s.distance*s.View.Scale/float64(max(s.Width, s.Height))
}

// onTable reports whether a card at a place lies short of the table's far edge, and well in front of the camera.
func (s *stage) onTable(at geom.Point) bool {
	toward := geom.Pose(geom.Point{}, s.View.Turn).At(at).Y
	return toward*math.Sin(s.View.Tilt) < 0.5*s.distance && (s.Room.Wall == nil || toward > 50-s.Room.Edge)
}

// anywhere returns a place on the table that shows in the picture.
func (s *stage) anywhere() geom.Point {
	for range 20 {
		at := s.Projection().Inverse().At(geom.Pt(s.dice.between(0, float64(s.Width)), s.dice.between(0, float64(s.Height))))
		if s.onTable(at) {
			return at
		}
	}
	return geom.Point{}
}

func (s *stage) litter() {
	d, things := s.dice, 0
	if len(s.Cards) == 0 {
		things = 4 + d.IntN(22)
	} else if d.chance(0.4) {
		things = 1 + d.IntN(12)
	}
	for range things {
		at := s.anywhere()
		if underCard := slices.ContainsFunc(s.Cards, func(card Placed) bool { return card.At.Sub(at).Len() < 80 }); !underCard || d.chance(0.25) {
			s.Clutter = slices.Insert(s.Clutter, 0, clutter(d, s.Deck, at))
		}
	}
}

// cover adds shadows and lights, and at a rate from 0 to 1, things that hide a part of a card.
func (s *stage) cover(rate float64) {
	if s.screenshot {
		return
	}
	d := s.dice
	some := func(p float64, most int, thing func(at geom.Point) Thing) {
		if d.chance(p) {
			for range 1 + d.IntN(most) {
				s.Covers = append(s.Covers, thing(s.anywhere()))
			}
		}
	}
	for _, card := range s.Cards {
		if d.chance(0.09 * rate) {
			s.Covers = append(s.Covers, sparkle(d, card.At.Add(d.step(14))))
		}
		if d.chance(0.05 * rate) {
			s.Covers = append(s.Covers, blot(d, card.At.Add(geom.Pt(d.about(22), d.about(15))), s.Surface(card.At)))
		} else if d.chance(0.015 * rate) {
			s.Covers = append(s.Covers, HalfCover(d.Uint64(), card))
		}
	}
	some(0.08, 1, func(at geom.Point) Thing { return hand(d, at, math.Atan2(at.Y, at.X)+d.about(0.5)) })
	some(0.4, 3, func(at geom.Point) Thing { return shadow(d, at) })
	some(0.14, 1, func(at geom.Point) Thing { return SecondLight(d.Uint64(), at) })
	some(0.2, 3, func(at geom.Point) Thing { return sparkle(d, at) })
}
