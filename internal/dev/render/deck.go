package render

import (
	"math"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/solver"
)

// Deck is one printing of the cards.
type Deck struct {
	Edition solver.Edition
	half    geom.Point // of a card
	radius  float64    // of its corners
	paper   Color
	rim     Color   // of a worn or drawn edge
	rimLine float64 // its width, or 0
	shadow  part    // under a card

	symbol  geom.Point // half of one
	pitch   float64    // from one to the next
	offset  geom.Point // of the print from the card's middle
	line    float64
	shapes  [3]figure
	inks    [3]Color
	thin    float32 // how much paler lines print than solids
	striped pattern
	aliased pattern // nil, or where a sensor gives fine stripes a false color
	alias   Color
	gloss   pattern // nil, or the grain of the paper, which shows in a reflection
	raised  bool    // whether symbols cast a shadow, as in some online games
}

// StandardDeck returns the usual deck, in typical inks.
func StandardDeck() Deck {
	symbol := geom.Pt(9, 19)
	return Deck{
		half: geom.Pt(44, 28), radius: 4, paper: Grey(1),
		shadow: part{at: geom.Pt(0.4, 0.7), soft: 2.5, color: Grey(0.5)},
		symbol: symbol, pitch: 24, line: 1.1, striped: stripes(1.5, 0.3, 0),
		shapes: [3]figure{pill(symbol), rhombus(geom.Pt(9.6, 19.8)), squiggle(newDice(0), symbol, 0)},
		inks:   [3]Color{hsv(358, 0.85, 0.95), hsv(145, 0.92, 0.66), hsv(275, 0.72, 0.55)},
	}
}

// EuropeanDeck returns a seeded printing of the European edition.
func EuropeanDeck(seed uint64) Deck { return europeanDeck(newDice(seed)) }

// ScreenDeck returns a seeded deck as online games draw it.
func ScreenDeck(seed uint64) Deck { return screenDeck(newDice(seed)) }

func printedDeck(d dice) Deck {
	deck := Deck{
		half: geom.Pt(d.between(42, 46), d.between(27, 29.5)), radius: d.between(2.5, 5.5), paper: Grey(1),
		shadow: part{at: d.step(0.5), soft: d.sized(0.4, 3), color: Grey(d.between(0.3, 1))},
		symbol: geom.Pt(d.between(7.8, 10), d.between(17, 20.8)),
		offset: d.step(0.5), line: d.between(0.55, 1.6), thin: float32(max(0, d.about(0.18))),
		striped: stripes(d.between(1.05, 2), d.sized(0.11, 0.48), 0),
		inks: [3]Color{
			hsv(d.between(-13, 18), d.between(0.65, 0.98), d.between(0.72, 1.08)),
			hsv(d.between(105, 172), d.between(0.45, 1), d.between(0.3, 0.9)),
			hsv(d.between(240, 308), d.between(0.42, 0.88), d.between(0.2, 0.72)),
		},
	}
	if d.chance(0.15) { // under a warm lamp purple has little blue to reflect
		deck.inks[solver.Purple] = hsv(d.between(295, 335), d.between(0.4, 0.8), d.between(0.2, 0.52))
	}
	if d.chance(0.2) { // flat cards under a soft light
		deck.shadow.color = Grey(d.between(0.8, 1))
	}
	if d.chance(0.3) {
		deck.rim, deck.rimLine = Grey(d.between(0.5, 0.9)), d.between(0.2, 0.6)
	}
	if d.chance(0.15) { // a webcam's contrast leaves purple nearly black
		deck.inks[solver.Purple] = hsv(d.between(240, 300), d.between(0.3, 0.9), d.between(0.1, 0.35))
	}
	if d.chance(0.2) {
		deck.aliased, deck.alias = blotches(d, d.sized(1.5, 8), d.between(0.1, 0.7)), hsv(d.between(0, 360), d.between(0.05, 0.35), 0.92)
	}
	if d.chance(0.6) {
		deck.gloss = blotches(d, d.sized(0.7, 6), d.between(0.05, 0.45))
	}
	if d.chance(0.08) {
		deck.radius = 0.5 // printed at home
	}
	deck.pitch = min(2*deck.symbol.X+d.between(3.5, 8), deck.half.X-deck.symbol.X-4)
	deck.cut(d)
	return deck
}

// cut makes the standard shapes at the deck's size.
func (deck *Deck) cut(d dice) {
	vary := func(low, high float64) geom.Point {
		return geom.Pt(deck.symbol.X*d.between(low, high), deck.symbol.Y*d.between(low, high))
	}
	deck.shapes = [3]figure{pill(vary(0.93, 1.03)), rhombus(vary(0.98, 1.1)), squiggle(d, vary(0.9, 1.03), 0.06)}
}

func europeanDeck(d dice) Deck {
	deck := printedDeck(d)
	deck.Edition, deck.symbol, deck.line = solver.European, geom.Pt(d.between(6, 8), d.between(15.5, 19)), d.between(0.45, 1.1)
	deck.pitch = 2*deck.symbol.X + d.between(4, 8)
	deck.striped = speckles(d, d.between(0.5, 1.1), d.between(0.18, 0.55))
	wave := squiggle(d, geom.Pt(deck.symbol.X*d.between(1, 1.2), deck.symbol.Y), 0.08)
	deck.shapes = [3]figure{ellipse(geom.Pt(deck.symbol.X*1.12, deck.symbol.Y*1.03)), rounded(deck.symbol.Mul(0.94), 0.1), wave}
	return deck
}

func screenDeck(d dice) Deck {
	deck := printedDeck(d)
	deck.half.Y, deck.radius, deck.offset, deck.thin = d.between(25, 33), d.between(1, 11), geom.Point{}, 0
	deck.aliased = nil
	deck.rim, deck.rimLine = Grey(d.between(0, 0.8)), max(0, d.between(-0.5, 1.3))
	deck.symbol = geom.Pt(d.between(7, 11), d.between(16, 23))
	deck.pitch = min(2*deck.symbol.X+d.between(2.5, 13), deck.half.X-deck.symbol.X-2.5)
	deck.line, deck.raised = d.between(1, 4), d.chance(0.2)
	angle := [...]float64{0, 0, 0, 0, math.Pi / 2, math.Pi / 4}[d.IntN(6)]
	deck.striped = stripes(d.between(1.8, 5.5), d.between(0.22, 0.55), angle)
	if d.chance(0.1) {
		deck.striped = even(d.between(0.2, 0.4))
	}
	deck.cut(d)
	if d.chance(0.3) {
		deck.shapes[solver.Squiggle] = sausage(d, deck.symbol)
	}
	if d.chance(0.15) {
		deck.shapes[solver.Oval] = ellipse(deck.symbol)
	}
	return deck
}

// squiggle looks the same upside down. Wobble varies its outline, and then mirrors it half the time.
func squiggle(d dice, half geom.Point, wobble float64) figure {
	side := []geom.Point{{X: -0.93, Y: -0.82}, {X: -0.2, Y: -1}, {X: 0.58, Y: -0.77}, {X: 0.84, Y: -0.33}, {X: 0.58, Y: 0.16}, {X: 0.68, Y: 0.52}}
	if wobble > 0 {
		half.X *= d.sign()
	}
	points := make([]geom.Point, 2*len(side))
	for i, p := range side {
		points[i] = geom.Pt((p.X+d.about(wobble))*half.X, (p.Y+d.about(wobble/2))*half.Y)
		points[i+len(side)] = points[i].Mul(-1)
	}
	return tabulated(polygon(smoothed(points)), 72)
}

// sausage is a squiggle of even thickness.
func sausage(d dice, half geom.Point) figure {
	bend, turns := d.sign()*d.between(0.25, 0.45)*half.X, d.between(0.9, 1.4)*math.Pi/half.Y
	straight := pill(geom.Pt(half.X-math.Abs(bend), half.Y))
	return figure{half, func(p geom.Point) float64 {
		return straight.distance(geom.Pt(p.X-bend*math.Sin(turns*p.Y), p.Y))
	}}
}

// places returns the middles of a card's symbols.
func (deck Deck) places(count solver.Count) []geom.Point {
	places := make([]geom.Point, count.Number())
	for i := range places {
		places[i] = deck.offset.Add(geom.Pt((float64(i)-float64(count)/2)*deck.pitch, 0))
	}
	return places
}

// blank returns a card without print.
func (deck Deck) blank(paper Color) []part {
	card, shadow := rounded(deck.half, deck.radius), deck.shadow
	shadow.figure, shadow.blend = card, filter
	parts := []part{shadow, {figure: card, color: paper}}
	if deck.rimLine > 0 {
		parts = append(parts, part{figure: card, color: deck.rim, line: deck.rimLine})
	}
	return parts
}

func (deck Deck) print(card Placed) Thing {
	if card.Role == FaceDown {
		return Thing{card.At, card.Angle, cardBack(newDice(math.Float64bits(card.At.X)), deck)}
	}
	parts, shape := deck.blank(deck.paper), deck.shapes[card.Face.Shape]
	ink := deck.inks[card.Face.Color].toward(deck.paper, float32(card.Sheen))
	for _, at := range deck.places(card.Face.Count) {
		symbol := part{figure: shape, at: at, color: ink}
		if card.Face.Shading == solver.Striped {
			parts = append(parts, part{figure: shape, at: at, color: ink, pattern: deck.striped})
			if deck.aliased != nil {
				parts = append(parts, part{figure: shape, at: at, color: deck.alias, pattern: deck.aliased})
			}
		}
		if card.Face.Shading != solver.Solid {
			symbol.line, symbol.color = deck.line, ink.toward(deck.paper, deck.thin)
		}
		if deck.raised {
			parts = append(parts, part{figure: shape, at: at.Add(geom.Pt(1, 1)), line: symbol.line, soft: 2.5, color: Grey(0.6), blend: filter})
		}
		parts = append(parts, symbol)
		if deck.gloss != nil && card.Sheen > 0.15 {
			parts = append(parts, part{figure: shape, at: at, color: deck.paper, pattern: deck.gloss})
		}
	}
	if card.Arch != 0 {
		for i, p := range parts {
			parts[i].figure = arched(p.figure, card.Arch, p.at.X, deck.half.X)
		}
	}
	return Thing{card.At, card.Angle, parts}
}

// arched bows a figure that lies some way along a card of a half length.
func arched(f figure, height, along, half float64) figure {
	return figure{f.half.Add(geom.Pt(0, math.Abs(height))), func(p geom.Point) float64 {
		u := (p.X + along) / half
		return f.distance(geom.Pt(p.X, p.Y-height*(0.7-u*u)))
	}}
}
