package render

import (
	"math"

	"github.com/setcv/setcv/internal/geom"
)

// Hand returns a seeded hand and arm. Its fingertips are at the place, and the arm lies off in the direction of the angle.
func Hand(seed uint64, at geom.Point, angle float64) Thing { return hand(newDice(seed), at, angle) }

func skin(d dice) Color { return hsv(d.between(8, 30), d.between(0.2, 0.6), d.between(0.3, 1)) }

func hand(d dice, at geom.Point, angle float64) Thing {
	color, spread := skin(d), d.between(0, 0.16)
	limbs := []part{
		{figure: pill(geom.Pt(260, 31)), at: geom.Pt(380, 0)},
		{figure: rounded(geom.Pt(52, 42), 30), at: geom.Pt(115, 0)},
		{figure: pill(geom.Pt(38, 10)), at: geom.Pt(100, 52), angle: -0.6},
	}
	for i := range 4 {
		k := float64(i) - 1.5
		limbs = append(limbs, part{figure: pill(geom.Pt(48, 9)), at: geom.Pt(44+8*math.Abs(k), k*(19+40*spread)), angle: -k * spread})
	}
	var shadows, parts []part
	fall, dark := d.step(7), Grey(d.between(0.6, 0.95))
	for _, limb := range limbs {
		shadows = append(shadows, part{figure: limb.figure, at: limb.at.Add(fall), angle: limb.angle, soft: 14, color: dark, blend: filter})
		limb.color = color.scaled(d.between(0.94, 1.04))
		shade := limb
		shade.line, shade.soft, shade.color, shade.blend = 3, 5, rgb(0.82, 0.74, 0.72), filter
		parts = append(parts, limb, shade)
	}
	return Thing{at, angle, append(shadows, parts...)}
}

// Patch returns a rectangle of paint that reaches half.X and half.Y from its middle.
func Patch(at geom.Point, angle float64, half geom.Point, color Color) Thing {
	return Thing{at, angle, []part{{figure: rounded(half, 0), color: color}}}
}

// blot is a thumb, a coin or a dab of paint.
func blot(d dice, at geom.Point, table Color) Thing {
	color := [...]Color{skin(d), skin(d), d.anyColor(), table, Grey(d.between(0.85, 1.1))}[d.IntN(5)]
	half := geom.Pt(d.between(14, 34), d.between(8, 20))
	shape := [...]figure{ellipse(half), pill(half), rounded(half.Mul(1.3), 0)}[d.IntN(3)]
	return Thing{at, d.angle(), []part{{figure: shape, color: color}}}
}

// Glare returns a lamp's reflection, which takes a share of the contrast at its middle.
func Glare(at geom.Point, radius, share float64) Thing {
	return glare(at, 0, geom.Pt(radius, radius), Grey(1.12), func(geom.Point) float64 { return share })
}

func glare(at geom.Point, angle float64, radius geom.Point, color Color, share func(geom.Point) float64) Thing {
	fade := func(p, _, _ geom.Point) float64 {
		u := geom.Pt(p.X/radius.X, p.Y/radius.Y)
		bell := clamp(1 - u.Dot(u)/4)
		return clamp(bell * bell * bell * bell * share(p))
	}
	return Thing{at, angle, []part{{figure: rounded(radius.Mul(2), 0), color: color, blend: veil, pattern: fade}}}
}

// sparkle is glare on paper that has a grain, or on a sleeve.
func sparkle(d dice, at geom.Point) Thing {
	share, rough, field := d.between(0.25, 0.85), max(0, d.about(0.13)), grain(d, d.sized(0.6, 4))
	if d.chance(0.08) {
		share = d.between(0.85, 1.4)
	}
	radius := geom.Pt(d.sized(20, 110), d.sized(8, 70))
	return glare(at, d.angle(), radius, d.nearWhite(0.07).scaled(d.sized(1, 1.7)), func(p geom.Point) float64 {
		return share * (1 + rough*field(p))
	})
}

// Shadow returns a seeded shadow, or a patch of sun, with its edge near a place.
func Shadow(seed uint64, at geom.Point) Thing { return shadow(newDice(seed), at) }

func shadow(d dice, at geom.Point) Thing {
	color, soft := d.nearWhite(0.07).scaled(d.between(0.35, 0.88)), d.sized(1, 40)
	if d.chance(0.2) {
		color = d.nearWhite(0.06).scaled(d.between(1.2, 2))
	}
	if d.chance(0.3) { // of fingers or a blind
		var parts []part
		for i := range 2 + d.IntN(4) {
			bar := pill(geom.Pt(d.between(40, 150), d.between(4, 13)))
			parts = append(parts, part{figure: bar, at: geom.Pt(d.about(15), 30*float64(i-2)), angle: d.about(0.15), soft: min(soft, 10), color: color, blend: filter})
		}
		return Thing{at, d.angle(), parts}
	}
	half, wave := geom.Pt(d.sized(25, 200), d.sized(20, 150)), grain(d, d.sized(20, 80))
	body, sway := rounded(half, d.sized(2, 80)), d.between(0, 8)
	wavy := figure{half.Add(geom.Pt(3*sway, 3*sway)), func(p geom.Point) float64 { return body.distance(p) + sway*wave(p) }}
	return Thing{at, d.angle(), []part{{figure: wavy, at: geom.Pt(0, half.Y), soft: soft, color: color, blend: filter}}}
}

// SecondLight returns a light of another color that falls on one side of a line through a place.
func SecondLight(seed uint64, at geom.Point) Thing {
	d := newDice(seed)
	warm := d.sign() * d.between(0.12, 0.55)
	color, half := rgb(1+warm, 1, 1-warm).scaled(d.between(0.65, 1.05)), geom.Pt(600, 300)
	return Thing{at, d.angle(), []part{{figure: rounded(half, 0), at: geom.Pt(0, half.Y), soft: d.sized(2, 200), color: color, blend: filter}}}
}

// HalfCover returns paint of a seeded color over one half of a card.
func HalfCover(seed uint64, card Placed) Thing {
	d := newDice(seed)
	half, off := geom.Pt(23, 30), geom.Pt(23*d.sign(), 0)
	if d.chance(0.35) {
		half, off = geom.Pt(46, 15), geom.Pt(0, 15*d.sign())
	}
	color := [...]Color{d.anyColor(), skin(d), Grey(d.between(0, 1.05))}[d.IntN(3)]
	return Patch(geom.Pose(card.At, card.Angle).At(off), card.Angle, half, color)
}

// fist is a closed hand, a little larger than a card, with its arm in a direction.
func fist(d dice, on Placed, toward float64) Thing {
	color := skin(d)
	arm := part{figure: pill(geom.Pt(300, d.between(22, 38))), angle: toward - on.Angle, color: color}
	arm.at = geom.Pose(geom.Point{}, arm.angle).At(geom.Pt(300, 0))
	palm := part{figure: rounded(geom.Pt(d.between(46, 58), d.between(30, 44)), d.between(3, 30)), color: color}
	if d.chance(0.35) {
		arm.color = d.anyColor() // a sleeve
	}
	if d.chance(0.08) {
		palm.color = d.anyColor() // a glove
	}
	rim := part{figure: palm.figure, line: 5, soft: d.between(8, 25), color: Grey(d.between(0.75, 1)), blend: filter}
	return Thing{on.At, on.Angle, []part{palm, rim, arm}}
}

// objectOn is a flat thing of any color that hides all of a card.
func objectOn(d dice, on Placed) Thing {
	color := [...]Color{d.anyColor(), Grey(d.sized(0.04, 0.5)), d.nearWhite(0.03)}[d.IntN(3)]
	shape := rounded(geom.Pt(d.between(48, 80), d.between(32, 45)), d.sized(0.2, 10))
	shadow := part{figure: shape, at: d.step(2), soft: 8, color: Grey(0.6), blend: filter}
	return Thing{on.At, on.Angle + d.about(0.1), []part{shadow, {figure: shape, color: color}}}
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
