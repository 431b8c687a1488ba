package track

import (
	"math"
	"slices"
)

// looksBare reports whether a card's symbols are gone, and its place has the colors of the table nearby.
func (t *Tracker) looksBare(p *place) bool {
	const faded, grainy, fitting = 0.6, 1.3, 0.85
	detail := p.match(t.view, 0)
	// A table's grain can be as strong as faint symbols. Then its color must show that the paper is gone.
	if contrast := math.Sqrt(float64(detail.bb / (detail.aa + 1))); contrast > grainy || contrast > faded && share(p.face, t.cover.mask) < fitting {
		return false
	}
	low, high := t.tableNear(p)
	return shareWhere(p.face, func(i int) bool {
		c := t.view.colors[i].opponent()
		return c[0] > low[0] && c[0] < high[0] && c[1] > low[1] && c[1] < high[1] && c[2] > low[2] && c[2] < high[2]
	}) >= fitting
}

// mayBeHidden reports whether a card may lie under an arm of the table's color, which the mask shows only
// where it crosses cards: some of this card's paper still shows, or a card nearby is under something with no arm.
func (t *Tracker) mayBeHidden(p *place) bool {
	const arm = 0.5 // of a Reach
	return t.showsPaper(p) || slices.ContainsFunc(t.places, func(other *place) bool {
		if other == p || other.card == nil || other.explained || other.bare || t.now-other.movedAt > coverPatience ||
			p.distance(other.quad.Centre()) > armLength/2 {
			return false
		}
		reach := t.reach(other)
		return slices.Max(reach[:]) < arm && (other.touched || t.showsPaper(other))
	})
}

// showsPaper reports whether some of a card's rim is more like paper than table. After long it may as well be glare.
func (t *Tracker) showsPaper(p *place) bool {
	const sliver = 0.03
	_, table := t.tableNear(p)
	return t.now-p.shownAt < coverTrust && shareWhere(t.view.cells(p.outline, faceInset, rimInset), func(i int) bool {
		paper := t.cover.background[i].brightness() + t.cover.light[i].brightness()
		return !t.onKnownCard(i) && paper > table.brightness()+coverContrast && t.view.colors[i].brightness() > (paper+table.brightness())/2
	}) > sliver
}

// tableNear returns the range of the table's opponent colors round a place: two standard deviations and a margin.
func (t *Tracker) tableNear(p *place) (low, high color) {
	const fewest, furthest = 60, 200 // cells, and millimetres
	var table []int
	for reach := 2 * ringWidth; len(table) < fewest; reach *= 2 { // cards that touch leave no table between them
		if reach > furthest {
			return low, high
		}
		table = slices.DeleteFunc(t.view.cells(p.outline, cardMargin, reach), func(i int) bool {
			return !t.view.inSight[i] || t.onCard(i) || t.cover.mask[i]
		})
	}
	for axis, margin := range [...]float64{0.05 * logUnit, 0.12 * logUnit, 0.05 * logUnit} {
		var mean, squares float64
		for _, i := range table {
			level := float64(t.view.colors[i].opponent()[axis])
			mean, squares = mean+level/float64(len(table)), squares+level*level/float64(len(table))
		}
		margin += 2 * math.Sqrt(max(0, squares-mean*mean))
		low[axis], high[axis] = int16(math.Floor(mean-margin)), int16(math.Ceil(mean+margin))
	}
	return low, high
}
