package find

import (
	"image"
	"math"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/read/deck"
	"github.com/setcv/setcv/internal/read/straighten"
)

// symbolSpread is the standard deviation of a typical symbol's area across and along it, in millimetres.
var symbolSpread = geom.Pt(4.5, 9.6)

// nearlyRound is the ratio of length to width below which a symbol may as well
// be one seen along its length from a low camera.
const nearlyRound = 1.55

// Blob is the inside of a contour, reduced to its moments.
type Blob struct {
	Centre      geom.Point
	long, short geom.Point // standard deviations along its axes; long is clockwise of short
	area        float64
	fullness    float64 // area against that of the ellipse with the same moments: at most 1
	ragged      float64 // length of the contour against that ellipse's, once both are stretched round
}

func middle(pixel image.Point) geom.Point { return geom.Pt(float64(pixel.X)+0.5, float64(pixel.Y)+0.5) }

// measure also tells a hole from an outer contour, which is traced the other way round.
func measure(contour []image.Point) (b Blob, hole bool) {
	var area, xx, xy, yy float64
	var sum geom.Point
	origin := middle(contour[0])
	p := middle(contour[len(contour)-1]).Sub(origin)
	for _, pixel := range contour {
		q := middle(pixel).Sub(origin)
		a := p.Cross(q) / 2
		area, sum = area+a, sum.Add(p.Add(q).Mul(a/3))
		xx += a * (p.X*p.X + p.X*q.X + q.X*q.X) / 6
		yy += a * (p.Y*p.Y + p.Y*q.Y + q.Y*q.Y) / 6
		xy += a * (2*p.X*p.Y + p.X*q.Y + q.X*p.Y + 2*q.X*q.Y) / 12
		p = q
	}
	c := sum.Mul(1 / area)
	b = spread(origin.Add(c), xx/area-c.X*c.X, xy/area-c.X*c.Y, yy/area-c.Y*c.Y)
	b.area = math.Abs(area)
	b.fullness = b.area / (4 * math.Pi * b.short.Cross(b.long))

	round := geom.Axes(geom.Point{}, b.short, b.long).Inverse()
	for i, pixel := range contour {
		b.ragged += round.At(middle(pixel).Sub(middle(contour[(i+1)%len(contour)]))).Len() / (4 * math.Pi)
	}
	return b, area > 0
}

// spread returns the blob that has a covariance.
func spread(centre geom.Point, xx, xy, yy float64) Blob {
	mean, excess := (xx+yy)/2, math.Hypot((xx-yy)/2, xy)
	sin, cos := math.Sincos(math.Atan2(2*xy, xx-yy) / 2)
	return Blob{
		Centre: centre,
		long:   geom.Pt(cos, sin).Mul(math.Sqrt(mean + excess)),
		short:  geom.Pt(sin, -cos).Mul(math.Sqrt(max(mean-excess, 1e-6))),
	}
}

// Axes returns the blob's standard deviations along and across it.
func (b Blob) Axes() (long, short geom.Point) { return b.long, b.short }

// moved returns the blob as it looks in another plane.
func (b Blob) moved(m geom.Homography) Blob {
	centre := m.At(b.Centre)
	u, v := m.At(b.Centre.Add(b.long)).Sub(centre), m.At(b.Centre.Add(b.short)).Sub(centre)
	return spread(centre, u.X*u.X+v.X*v.X, u.X*u.Y+v.X*v.Y, u.Y*u.Y+v.Y*v.Y)
}

// same reports whether two blobs have one place and size, as an outline's inside and outside do.
func (b *Blob) same(o *Blob) bool {
	off := b.Centre.Sub(o.Centre)
	if off.Dot(off) > b.short.Dot(b.short) {
		return false
	}
	ratio := b.short.Cross(b.long) / o.short.Cross(o.long)
	return ratio > 1/1.9 && ratio < 1.9
}

// cardsRound returns the cards that would have the blob as their middle symbol.
func (b Blob) cardsRound() []geom.Quad {
	card := func(across, along geom.Point) geom.Quad {
		return geom.Axes(b.Centre, across.Mul(1/symbolSpread.X), along.Mul(1/symbolSpread.Y)).Quad(straighten.Card)
	}
	cards := []geom.Quad{card(b.short, b.long)}
	if b.long.Len() < nearlyRound*b.short.Len() {
		cards = append(cards, card(b.long, b.short.Mul(-1)))
	}
	return cards
}

// OnTable guesses the card again, now that a map from the table's millimetres
// to the picture is known. It also returns the candidate's size against what a
// symbol or card would have there.
func (c Candidate) OnTable(table geom.Homography) (card geom.Quad, size float64) {
	flat := c.moved(table.Inverse())
	usual, lengthwise := symbolSpread, flat.short
	if c.Outline {
		usual, lengthwise = deck.HalfCard.Mul(1/math.Sqrt(3)), flat.long
	}
	card = table.Compose(geom.Pose(flat.Centre, math.Atan2(lengthwise.Y, lengthwise.X))).Quad(straighten.Card)
	return card, math.Sqrt(flat.short.Cross(flat.long) / (usual.X * usual.Y))
}
