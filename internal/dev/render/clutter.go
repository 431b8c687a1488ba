package render

import (
	"math"

	"github.com/setcv/setcv/internal/geom"
)

// Clutter returns a seeded thing that is no card: a box,
// paper, tiles, a phone, a mug, a cable, a toy or a card of another game.
func Clutter(seed uint64, at geom.Point) Thing { return clutter(newDice(seed), StandardDeck(), at) }

func clutter(d dice, deck Deck, at geom.Point) Thing {
	kinds := []func(dice, Deck) []part{label, label, blankPaper, tiles, device, mug, cable, toy, toy, toy, heap, playingCard, playingCard, logoCard, bandedCard}
	return Thing{at, d.angle(), kinds[d.IntN(len(kinds))](d, deck)}
}

func cardBack(d dice, deck Deck) []part {
	ink := hsv(d.between(255, 320), d.between(0.4, 0.8), d.between(0.3, 0.75))
	if d.chance(0.3) {
		ink = d.anyColor()
	}
	inner := deck.half.Sub(geom.Pt(1, 1).Mul(max(0, d.between(-3, 5))))
	parts := append(deck.blank(deck.paper), part{figure: rounded(inner, deck.radius), color: ink})
	logo := deck.paper.toward(ink, float32(d.between(0, 0.6)))
	if d.chance(0.3) {
		parts, ink, logo = deck.blank(deck.paper.toward(ink, float32(d.between(0, 0.3)))), logo, ink
	}
	if d.chance(0.6) { // three letters, each on a small card
		for i := range 3 {
			at := geom.Pt(float64(i-1)*23, 0)
			parts = append(parts, part{figure: rounded(geom.Pt(9.5, d.between(13, 16)), 2), at: at, angle: d.about(0.1), color: logo})
			parts = append(parts, word(d, at, 1, 17, ink)...)
		}
		return parts
	}
	return append(parts, word(d, geom.Point{}, 3, d.between(12, 28), logo)...)
}

// sleeve is a frame round a card's place: a sleeve, or a cell ruled on a board.
func sleeve(d dice, half geom.Point) []part {
	return []part{{figure: rounded(half, d.sized(0.2, 4)), line: d.sized(0.3, 1.5), color: d.anyColor(), pattern: even(d.between(0.3, 1))}}
}

// label is a box, a page or a note with writing on it.
func label(d dice, _ Deck) []part {
	half, ground := geom.Pt(d.sized(30, 90), d.sized(20, 60)), d.anyColor()
	if d.chance(0.6) {
		ground = d.nearWhite(0.03)
	}
	parts := []part{{figure: rounded(half, d.sized(0.2, 6)), color: ground}}
	for y := -half.Y * d.between(0.3, 0.9); ; {
		height := d.sized(4, 38)
		if y+height > half.Y {
			return parts
		}
		letters := 1 + d.IntN(min(14, int(2*half.X/height)))
		parts = append(parts, word(d, geom.Pt(d.about(3), y+height/2), letters, height, d.anyColor().scaled(0.8))...)
		y += 1.3 * height
	}
}

func blankPaper(d dice, deck Deck) []part {
	if d.chance(0.5) {
		deck.half = geom.Pt(d.sized(20, 100), d.sized(15, 70))
	}
	return deck.blank(d.nearWhite(0.04).scaled(d.between(0.8, 1.05)))
}

// tiles is a keyboard, a color chart or a window with panes.
func tiles(d dice, _ Deck) []part {
	columns, rows := 2+d.IntN(6), 1+d.IntN(4)
	half := geom.Pt(d.sized(5, 22), d.sized(6, 22))
	pitch := half.Mul(2).Add(geom.Pt(1, 1).Mul(d.sized(1.5, 9)))
	ground, color, motley, lettered := d.anyColor(), d.anyColor(), d.chance(0.4), d.chance(0.3)
	tile := rounded(half, d.sized(0.2, 5))
	if d.chance(0.4) {
		ground = d.nearWhite(0.03)
	}
	if rows == 1 {
		columns += 3 // up to three in a row could be a European card
	}
	parts := []part{{figure: rounded(geom.Pt(pitch.X*float64(columns)/2+3, pitch.Y*float64(rows)/2+3), 2), color: ground}}
	for i := range columns * rows {
		at := cell(i, columns, rows, pitch)
		if motley {
			color = d.anyColor()
		}
		parts = append(parts, part{figure: tile, at: at, color: color})
		if lettered {
			parts = append(parts, word(d, at, 1, min(half.X, half.Y), d.anyColor())...)
		}
	}
	return parts
}

// device is a phone, a mouse or a lighter.
func device(d dice, _ Deck) []part {
	half := geom.Pt(d.sized(15, 80), 0)
	half.Y = half.X * d.between(0.3, 0.7)
	radius := half.Y * d.between(0.1, 1)
	return []part{
		{figure: rounded(half, radius), at: d.step(2), soft: 8, color: Grey(0.6), blend: filter},
		{figure: rounded(half, radius), color: Grey(d.sized(0.04, 0.9))},
		{figure: rounded(half.Mul(d.between(0.6, 0.95)), radius), color: d.anyColor().scaled(0.4)},
	}
}

// mug is also a coin, a lid or the ring that a glass left.
func mug(d dice, _ Deck) []part {
	half := geom.Pt(1, 1).Mul(d.sized(8, 48))
	if d.chance(0.3) {
		return []part{{figure: pill(half), line: d.sized(0.7, 5), color: d.anyColor()}}
	}
	china := d.anyColor().toward(Grey(1), float32(d.IntN(2)))
	return []part{
		{figure: pill(half), at: d.step(3), soft: 6, color: Grey(0.6), blend: filter},
		{figure: pill(geom.Pt(0.4, 0.15).Mul(half.X)), at: geom.Pt(1.2*half.X, 0), color: china},
		{figure: pill(half), color: china},
		{figure: pill(half.Mul(d.between(0.5, 0.9))), color: d.anyColor()},
	}
}

// cable is a chain of strokes. A short one is a pen.
func cable(d dice, _ Deck) []part {
	var parts []part
	var at geom.Point
	color, width, length, heading, curl := d.anyColor(), d.sized(0.5, 5), d.sized(5, 50), 0.0, d.about(0.4)
	for range 1 + d.IntN(int(150/length)) {
		step := geom.Pt(math.Cos(heading), math.Sin(heading)).Mul(length)
		parts = append(parts, part{figure: pill(geom.Pt(length+width, width)), at: at.Add(step), angle: heading, color: color})
		at, heading = at.Add(step.Mul(2)), heading+curl+d.about(0.3)
	}
	return parts
}

// toy is a flat shape that is none of the game's, though it may lie on a card of its own.
func toy(d dice, deck Deck) []part {
	size := d.sized(8, 35)
	shape := part{figure: oddShape(d, size), color: hsv(d.between(0, 360), d.between(0.2, 1), d.between(0.2, 1))}
	if d.chance(0.3) {
		shape.line = d.between(0.7, 3)
	}
	var parts []part
	if size < 22 && d.chance(0.25) {
		parts = deck.blank(d.nearWhite(0.03))
	}
	parts = append(parts, shape)
	if d.chance(0.35) {
		parts = append(parts, word(d, d.step(size/8), 1, size*d.between(0.25, 0.6), Grey(float64(d.IntN(2))))...)
	}
	return parts
}

// heap is many small things, such as sweets, bricks or the print of a cloth.
func heap(d dice, _ Deck) []part {
	var parts []part
	size, spread := d.sized(5, 20), d.sized(20, 120)
	for range 5 + d.IntN(35) {
		half := geom.Pt(size*d.between(0.4, 1), size*d.between(0.6, 1.6))
		shape := part{figure: rounded(half, d.sized(0.2, 12)), at: d.step(spread), angle: d.angle(), color: hsv(d.between(0, 360), d.between(0, 1), d.between(0.4, 1))}
		if d.chance(0.3) {
			shape.figure = oddShape(d, size)
		}
		if parts = append(parts, shape); d.chance(0.4) {
			shape.line, shape.color = d.between(0.5, 2), d.anyColor()
			parts = append(parts, shape)
		}
	}
	return parts
}

func oddShape(d dice, size float64) figure {
	round := func(n int, radius func(i int) float64) []geom.Point {
		points := make([]geom.Point, n)
		for i := range points {
			sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(n))
			points[i] = geom.Pt(cos, sin).Mul(size * radius(i))
		}
		return points
	}
	w, h := size*d.between(0.5, 0.9), size
	switch d.IntN(7) {
	case 0:
		return polygon(round(3, func(int) float64 { return d.between(0.6, 1.3) }))
	case 1:
		return polygon(round(5+d.IntN(2), func(int) float64 { return 1 }))
	case 2: // a star
		return polygon(round(10, func(i int) float64 { return 1 - 0.55*float64(i%2) }))
	case 3: // an L
		return polygon([]geom.Point{{X: -w, Y: -h}, {Y: -h}, {Y: h / 3}, {X: w, Y: h / 3}, {X: w, Y: h}, {X: -w, Y: h}})
	case 4:
		return rounded(geom.Pt(size*d.between(0.6, 1), size), 0)
	default:
		return tabulated(polygon(smoothed(round(7, func(int) float64 { return d.sized(0.45, 1.3) }))), 32)
	}
}
