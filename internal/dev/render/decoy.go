package render

import (
	"math"

	"github.com/setcv/setcv/internal/geom"
)

// PlayingCard returns a seeded card of an ordinary deck, most often a low diamond.
func PlayingCard(seed uint64, at geom.Point) Thing {
	return Thing{At: at, parts: playingCard(newDice(seed), StandardDeck())}
}

// playingCard differs from one of the game's in that its pips are stouter and
// point along the card, and that two of its corners have an index.
func playingCard(d dice, deck Deck) []part {
	ink, stout := hsv(d.between(-8, 8), d.between(0.7, 0.95), d.between(0.65, 1)), d.between(0.65, 0.85)
	pip := func(size float64) figure { return rhombus(geom.Pt(size, size*stout)) }
	if d.chance(0.3) {
		if pip = heart; d.chance(0.5) {
			ink = Grey(d.between(0.05, 0.25))
		}
	}
	rank, size := [...]int{1, 1, 1, 2, 2, 3, 3, 3, 4, 5, 6}[d.IntN(11)], d.between(6.5, 9.5)
	if rank == 1 {
		size = d.between(7, 17)
	}
	parts, columns := deck.blank(deck.paper), 1
	if rank > 3 {
		columns = 2
	}
	rows, shape := rank/columns, pip(size)
	pitch := geom.Pt(d.between(42, 54)/float64(max(1, rows-1)), d.between(18, 24))
	for i := range rows * columns {
		parts = append(parts, part{figure: shape, at: cell(i, rows, columns, pitch), color: ink})
	}
	if rank == 5 {
		parts = append(parts, part{figure: shape, color: ink})
	}
	corner, height := deck.half.Sub(geom.Pt(d.between(5.5, 8), d.between(4.5, 6.5))), d.between(6, 9)
	corner.Y *= d.sign()
	letter, small := word(d, corner, 1, height, ink)[0], pip(d.between(2.5, 4))
	for _, end := range []float64{1, -1} {
		letter.at, letter.angle = corner.Mul(end), end*math.Pi/2
		parts = append(parts, letter, part{figure: small, at: corner.Sub(geom.Pt(height, 0)).Mul(end), color: ink})
	}
	return parts
}

// heart points along the x axis.
func heart(size float64) figure {
	outline := []geom.Point{{X: 1}, {X: 0.1, Y: 0.7}, {X: -0.55, Y: 0.85}, {X: -0.9, Y: 0.45}, {X: -0.5}}
	for i := len(outline) - 2; i > 0; i-- {
		outline = append(outline, geom.Pt(outline[i].X, -outline[i].Y))
	}
	for i := range outline {
		outline[i] = outline[i].Mul(size)
	}
	return tabulated(polygon(smoothed(outline)), 24)
}

// logoCard has up to three marks in the game's inks that are none of its shapes, and may have a name.
func logoCard(d dice, deck Deck) []part {
	size, count, pitch := d.between(7, 11.5), 1+d.IntN(3), geom.Pt(d.between(21, 26), 0)
	mark := part{figure: pill(geom.Pt(size, size)), color: deck.inks[d.IntN(3)]}
	if d.chance(0.55) {
		mark.figure = oddShape(d, size)
	}
	if d.chance(0.5) {
		mark.line = d.between(0.8, 2.5)
	}
	parts := deck.blank(deck.paper)
	for i := range count {
		mark.at = cell(i, count, 1, pitch)
		parts = append(parts, mark)
	}
	if d.chance(0.5) {
		parts = append(parts, word(d, geom.Pt(0, 21), 4+d.IntN(6), 4, Grey(0.15))...)
	}
	return parts
}

// bandedCard is a flag, or a card of a game that fills its cards with color and puts one large mark on them.
func bandedCard(d dice, deck Deck) []part {
	vivid := func() Color { return hsv(d.between(0, 360), d.between(0.6, 1), d.between(0.45, 1)) }
	parts, inner := deck.blank(deck.paper), deck.half.Sub(geom.Pt(1, 1).Mul(max(0, d.between(-4, 5))))
	if d.chance(0.4) {
		for i := range 3 {
			if d.chance(0.8) {
				parts = append(parts, part{figure: rounded(geom.Pt(inner.X/3, inner.Y), 0), at: geom.Pt(float64(i-1)*inner.X*2/3, 0), color: vivid()})
			}
		}
		return parts
	}
	half := geom.Pt(d.between(17, 38), d.between(15, 24))
	mark := part{figure: [...]figure{ellipse(half), rhombus(half)}[d.IntN(2)], color: vivid()}
	if d.chance(0.5) {
		return append(parts, mark)
	}
	mark.color, mark.angle, mark.line = deck.paper, d.about(0.4), float64(2*d.IntN(2))
	return append(append(parts, part{figure: rounded(inner, 2), color: vivid()}, mark), word(d, geom.Point{}, 1, 22, vivid())...)
}

// Back returns a card that lies face down, with a seeded back.
func (deck Deck) Back(seed uint64, at geom.Point) Thing {
	return Thing{At: at, parts: cardBack(newDice(seed), deck)}
}

// AddBox lays the game's box on the table, with three seeded cards printed smaller on its lid.
func (s *Scene) AddBox(seed uint64, at geom.Point, angle float64) {
	d := newDice(seed)
	size, color := d.between(0.4, 0.85), hsv(d.between(240, 300), d.between(0.5, 0.9), d.between(0.3, 0.6))
	if d.chance(0.3) {
		color = hsv(d.between(0, 360), d.between(0.5, 1), d.between(0.3, 1))
	}
	lid := append([]part{{figure: rounded(geom.Pt(58, 100*size+25), 1), color: color}}, word(d, geom.Pt(0, -100*size-10), 3, 18, Grey(1))...)
	s.Clutter = append(s.Clutter, Thing{at, angle, lid})
	for i, face := range shuffled(d)[:3] {
		place := geom.Pose(at, angle).At(geom.Pt(0, float64(i-1)*64*size))
		s.Cards = append(s.Cards, Placed{Face: face, At: place, Angle: angle + d.about(0.05), Grown: size - 1, Role: Pictured})
	}
}

// Lookalikes returns places on the table that would be cards if the thing were one, or if one of its parts were a symbol.
func (t Thing) Lookalikes() []geom.Homography {
	pose := geom.Pose(t.At, t.Angle)
	frames := []geom.Homography{pose}
	for _, p := range t.parts {
		if p.blend != opaque {
			continue
		}
		frame, half := pose.Compose(geom.Pose(p.at, p.angle)), p.half
		if half.X > half.Y {
			frame, half = frame.Compose(geom.Pose(geom.Point{}, math.Pi/2)), geom.Pt(half.Y, half.X)
		}
		zoom := math.Sqrt(half.X * half.Y / (9 * 19))
		frames = append(frames, frame.Compose(geom.Scale(zoom, zoom)))
	}
	return frames
}

// Buttons returns a white bar with a button in each ink, as a chat has under a picture.
func (deck Deck) Buttons(at geom.Point) Thing {
	parts := []part{{figure: rounded(geom.Pt(700, 130), 0), color: deck.paper}}
	for i, ink := range deck.inks {
		parts = append(parts, part{figure: pill(geom.Pt(50, 24)), at: geom.Pt(float64(i-1)*165, 0), color: ink})
	}
	return Thing{At: at, parts: parts}
}
