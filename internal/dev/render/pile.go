package render

import "github.com/setcv/setcv/internal/geom"

// Pile returns the seeded cards that lie under one, to be added to a scene's
// Clutter: a few that were thrown there, or a thick deck that shows its side.
func (deck Deck) Pile(seed uint64, top Placed) (under []Thing) {
	d := newDice(seed)
	mess, layers, rise := d.sized(2, 7), 2+d.IntN(4), geom.Point{}
	if d.chance(0.45) {
		mess, layers, rise = d.sized(0.1, 2), 8, geom.Pose(geom.Point{}, d.angle()).At(geom.Pt(d.sized(0.5, 2.5), 0))
		deck.paper = d.nearWhite(0.04).scaled(d.between(0.35, 0.95))
		deck.shadow.color = Grey(d.between(0.75, 1))
		cast := part{figure: rounded(deck.half, 8), soft: d.sized(4, 25), color: Grey(d.between(0.3, 0.8)), blend: filter}
		under = append(under, Thing{top.At.Add(rise.Mul(float64(layers))).Add(d.step(5)), top.Angle, []part{cast}})
	}
	for i, face := range shuffled(d)[:layers] {
		at := top.At.Add(rise.Mul(float64(layers - i))).Add(d.step(mess))
		under = append(under, deck.print(Placed{Face: face, At: at, Angle: top.Angle + d.about(mess/30)}))
	}
	return under
}
