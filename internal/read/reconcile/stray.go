package reconcile

import (
	"slices"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/read/detect"
)

// Spots on a symbol and round it, in millimetres from its middle.
var (
	onSymbol    = lattice([]float64{-8, -5, 0, 5, 8}, []float64{-12, -6, 0, 6, 12})
	roundSymbol = append(lattice([]float64{-12.5, 12.5}, []float64{-12, 0, 12}), lattice([]float64{-5, 5}, []float64{-23, 23})...)
)

// strayInk returns symbols beside the cards that no card explains. The models
// pass over a card that lies mostly under another, but its ink still shows.
func (r *reconciler) strayInk(places []*detect.Detection) (stray []Place) {
	const clearOf, beside = 1.05, 1.7 // offsets from the nearest card
	const smallest, largest = 0.55, 1.3
	places = slices.Clone(places)
	for _, c := range r.Candidates {
		within := func(offset float64) bool {
			return slices.ContainsFunc(places, func(d *detect.Detection) bool { return d.Offset(c.Centre) < offset })
		}
		if c.Outline || !r.Plane.Reaches(c.Centre) || within(clearOf) || !within(beside) {
			continue
		}
		card, size := c.OnTable(r.Plane.ToPicture)
		if size > smallest && size < largest && card.Convex() && r.inkOnPaper(card, size) {
			stray, places = append(stray, Place{Corners: card, Doubt: Covered}), append(places, &detect.Detection{Footprint: detect.At(card)})
		}
	}
	return stray
}

// inkOnPaper reports whether a card's middle has the game's ink, of a size against a symbol's, with the cards' paper round it.
func (r *reconciler) inkOnPaper(card geom.Quad, size float64) bool {
	const leastRound, leastInked = 7, 4 // spots
	centre := card.Centre()
	card = geom.Shift(centre).Compose(geom.Scale(size, size)).Compose(geom.Shift(centre.Mul(-1))).Quad(card)
	round := slices.DeleteFunc(r.shades(card, roundSymbol), func(s shade) bool { return s.shareOf(r.paper) < common })
	if len(round) < leastRound {
		return false
	}
	inked := slices.DeleteFunc(r.shades(card, onSymbol), func(s shade) bool { return !s.inkOn(round[0]) })
	return len(inked) >= leastInked
}
