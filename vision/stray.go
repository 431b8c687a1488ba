package vision

import (
	"slices"

	"github.com/setcv/setcv/internal/geom"
)

// Spots on a symbol and round it, in millimetres from its middle.
var (
	onSymbol    = lattice([]float64{-8, -5, 0, 5, 8}, []float64{-12, -6, 0, 6, 12})
	roundSymbol = append(lattice([]float64{-12.5, 12.5}, []float64{-12, 0, 12}), lattice([]float64{-5, 5}, []float64{-23, 23})...)
)

// strayInk returns symbols beside the cards that no card explains. The models
// pass over a card that lies mostly under another, but its ink still shows.
func (j *job) strayInk(places []*sighting, paper []shade) (stray []Unreadable) {
	const clearOf, beside = 1.05, 1.7 // offsets from the nearest card
	const smallest, largest = 0.55, 1.3
	places = slices.Clone(places)
	for _, c := range j.candidates {
		within := func(offset float64) bool {
			return slices.ContainsFunc(places, func(s *sighting) bool { return s.offset(c.Centre) < offset })
		}
		if c.Outline || !j.plane.reaches(c.Centre) || within(clearOf) || !within(beside) {
			continue
		}
		card, size := c.OnTable(j.plane.toPicture)
		if size > smallest && size < largest && card.Convex() && j.inkOnPaper(card, size, paper) {
			stray, places = append(stray, Unreadable{Corners: quadOf(card), Reason: Covered}), append(places, newSighting(card))
		}
	}
	return stray
}

// inkOnPaper reports whether a card's middle has the game's ink, of a size against a symbol's, with the cards' paper round it.
func (j *job) inkOnPaper(card geom.Quad, size float64, paper []shade) bool {
	const leastRound, leastInked = 7, 4 // spots
	centre := card.Centre()
	card = geom.Shift(centre).Compose(geom.Scale(size, size)).Compose(geom.Shift(centre.Mul(-1))).Quad(card)
	round := slices.DeleteFunc(j.picture.shades(card, roundSymbol), func(s shade) bool { return s.shareOf(paper) < common })
	if len(round) < leastRound {
		return false
	}
	inked := slices.DeleteFunc(j.picture.shades(card, onSymbol), func(s shade) bool { return !s.inkOn(round[0]) })
	return len(inked) >= leastInked
}
