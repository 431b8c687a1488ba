// Package plane fits the table's plane to the cards on it, which all have one size and shape.
package plane

import (
	"cmp"
	"math"
	"slices"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/read/straighten"
)

const (
	sameTable  = 4    // the factor by which two cards' areas may differ before perspective is known
	agreeing   = 0.07 // the logarithm of the factor by which a card's size may differ once it is
	fewestKept = 5    // cards; a plane bends to fit any fewer
)

// Plane is the table that the cards lie on, as their sizes and shapes give it away.
type Plane struct {
	ToPicture, ToTable geom.Homography // the table is in millimetres, turned any way
	cards              int             // that it was fitted to
}

// Fit returns the plane of some cards, or nil if there are none.
func Fit(cards []geom.Quad) *Plane {
	if len(cards) == 0 {
		return nil
	}
	cards = ofTypicalSize(cards)
	for {
		level, residual := horizon(cards)
		toTable := metric(cards, level).Inverse().Compose(level)
		t := &Plane{toTable.Inverse(), toTable, len(cards)}
		// A card on a pile, on the box or on the wall would tilt the plane, so the worst is trimmed until all agree.
		disagrees := func(q geom.Quad) bool { return math.Abs(math.Log(t.Size(q))) > agreeing }
		if len(cards) <= fewestKept || !slices.ContainsFunc(cards, disagrees) {
			return t
		}
		worst := slices.MaxFunc(cards, func(a, b geom.Quad) int { return cmp.Compare(residual(a), residual(b)) })
		cards = slices.DeleteFunc(cards, func(q geom.Quad) bool { return q == worst })
	}
}

// ofTypicalSize returns the cards that perspective could make alike.
func ofTypicalSize(cards []geom.Quad) []geom.Quad {
	// The typical card is a weighted median, which neither many small pictures on the box nor a few large buttons sway.
	weight := func(q geom.Quad) float64 { return math.Pow(q.Area(), 0.25) }
	cards = slices.SortedStableFunc(slices.Values(cards), func(a, b geom.Quad) int { return cmp.Compare(a.Area(), b.Area()) })
	var total, typical float64
	for _, card := range cards {
		total += weight(card)
	}
	for i, below := 0, 0.0; below < total/2; i++ {
		typical, below = cards[i].Area(), below+weight(cards[i])
	}
	return slices.DeleteFunc(cards, func(q geom.Quad) bool { return q.Area() < typical/sameTable || q.Area() > typical*sameTable })
}

// horizon returns the homography that takes perspective out of the picture. The cube
// root of a card's area falls linearly to 0 at the horizon, so it fits a slope to those.
// The slope bends to suit a card that lies far from the rest, so the residuals are studentized, which makes up for that.
func horizon(cards []geom.Quad) (level geom.Homography, residual func(geom.Quad) float64) {
	var middle geom.Point
	var root float64
	n := float64(len(cards))
	for _, q := range cards {
		middle, root = middle.Add(q.Centre().Mul(1/n)), root+math.Cbrt(q.Area())/n
	}
	relative := func(q geom.Quad) float64 { return math.Cbrt(q.Area()) / root }

	// Across a single row, only each card's own taper tells the slope. That is rough, so it is a prior
	// that weighs as much as one more card would, at half a card's size from the middle.
	priorWeight := root * root * root / 4
	xx, xy, yy := priorWeight, 0.0, priorWeight
	var moment geom.Point
	for _, q := range cards {
		p := q.Centre().Sub(middle)
		xx, xy, yy = xx+p.X*p.X, xy+p.X*p.Y, yy+p.Y*p.Y
		moment = moment.Add(p.Mul(relative(q) - 1)).Add(taper(q).Mul(relative(q) * priorWeight / n))
	}
	perSpread := geom.Axes(geom.Point{}, geom.Pt(xx, xy), geom.Pt(xy, yy)).Inverse()
	slope := perSpread.At(moment)
	residual = func(q geom.Quad) float64 {
		p := q.Centre().Sub(middle)
		leverage := 1/n + p.Dot(perSpread.At(p))
		return math.Abs(relative(q)-1-slope.Dot(p)) / math.Sqrt(1-leverage)
	}
	return geom.Homography{1, 0, 0, 0, 1, 0, slope.X, slope.Y, 1}.Compose(geom.Shift(middle.Mul(-1))), residual
}

// taper returns the slope that a card's corners alone imply, at its middle. Seen from straight above, any taper is
// an error of the corners, so it counts by the squared sine of the view's tilt, which the card's foreshortening gives.
func taper(card geom.Quad) geom.Point {
	toCard := geom.Between(card, straighten.Card).Compose(geom.Shift(card.Centre()))
	shortest, longest := toCard.Stretch(geom.Point{})
	cosine := shortest / longest
	return geom.Pt(toCard[6], toCard[7]).Mul((1 - cosine*cosine) / toCard[8])
}

// metric returns the stretch that takes the table's millimetres to the levelled picture, averaged over the cards.
func metric(cards []geom.Quad, level geom.Homography) geom.Homography {
	var xx, xy, yy float64
	n := float64(len(cards))
	for _, q := range cards {
		u, v := level.Compose(straighten.Frame(q)).Steps(geom.Point{})
		xx, xy, yy = xx+(u.X*u.X+v.X*v.X)/n, xy+(u.X*u.Y+v.X*v.Y)/n, yy+(u.Y*u.Y+v.Y*v.Y)/n
	}
	return geom.Axes(geom.Point{}, geom.Pt(xx, xy).Mul(1/math.Sqrt(xx)), geom.Pt(0, math.Sqrt(yy-xy*xy/xx)))
}

// Established reports whether there is a plane, of so many cards that they cannot all be something else.
func (t *Plane) Established() bool { return t != nil && t.cards >= fewestKept }

// Reaches reports whether there is a plane, and p lies well short of its horizon.
func (t *Plane) Reaches(p geom.Point) bool {
	const furthest = 4 // times the cards' distance from the camera
	return t != nil && t.ToTable[6]*p.X+t.ToTable[7]*p.Y+t.ToTable[8] > 1.0/furthest
}

// Size returns a card's size against what one has at that place.
func (t *Plane) Size(card geom.Quad) float64 {
	return t.ToTable.Compose(straighten.Frame(card)).Zoom(geom.Point{})
}

// Flatten returns a card's frame with the table's perspective in place of its own.
func (t *Plane) Flatten(card geom.Quad) geom.Homography {
	onTable := t.ToTable.Compose(straighten.Frame(card))
	x, y := onTable.Steps(geom.Point{})
	return t.ToPicture.Compose(geom.Axes(onTable.At(geom.Point{}), x, y))
}

// FarDetail returns the fewest pixels of a level that a millimetre of the table
// spans, in any direction, at a corner of the picture.
func (t *Plane) FarDetail(toLevel geom.Homography, size geom.Point) float64 {
	least := math.Inf(1)
	for _, corner := range []geom.Point{{}, {X: size.X}, {Y: size.Y}, size} {
		if !t.Reaches(corner) {
			return 0
		}
		shortest, _ := toLevel.Compose(t.ToPicture).Stretch(t.ToTable.At(corner))
		least = min(least, shortest)
	}
	return least
}
