package layout

import (
	"math"
	"slices"

	"github.com/setcv/setcv/internal/geom"
)

// The millimetres beyond which a gap is not usual, however scattered the cards are: to a card's nearest neighbour, and between rows.
const widestUsual, widestBetweenRows = 20, 50

// Apart takes places on the table, in millimetres, of which the first so many
// are surely cards. For each it returns the widest gap on the best way to it
// from the main group of cards, less the usual gap: single-linkage clustering.
func Apart(places []geom.Quad, cards int) []float64 {
	apart := make([]float64, len(places))
	if cards == 0 {
		return apart
	}
	gaps := make([][]float64, len(places))
	for i, place := range places {
		for _, card := range places[:cards] {
			gaps[i] = append(gaps[i], gap(place, card))
		}
	}
	nearest := make([]float64, cards)
	for i := range nearest {
		nearest[i] = slices.Sorted(slices.Values(gaps[i]))[min(1, cards-1)] // the least is to itself
	}
	for via := range cards { // Floyd-Warshall, for the widest step in place of the sum
		for i := range places {
			for k := range cards {
				gaps[i][k] = min(gaps[i][k], max(gaps[i][via], gaps[via][k]))
			}
		}
	}
	// The main group is where half of the cards are. A gap that it needs to hang together, as between rows, is usual too.
	for i := range apart {
		apart[i] = geom.Median(gaps[i])
	}
	usual := max(min(geom.Median(nearest), widestUsual), min(slices.Min(apart[:cards]), widestBetweenRows))
	for i := range apart {
		apart[i] = max(0, apart[i]-usual)
	}
	return apart
}

// gap returns the width of the widest strip along a side of either quad that parts the two, or 0.
func gap(a, b geom.Quad) (widest float64) {
	for range 2 {
		for i, from := range a {
			side, least := a[(i+1)%4].Sub(from), math.Inf(1)
			for _, p := range b {
				least = min(least, p.Sub(from).Cross(side)/side.Len())
			}
			widest = max(widest, least)
		}
		a, b = b, a
	}
	return widest
}
