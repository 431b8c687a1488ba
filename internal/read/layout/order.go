package layout

import (
	"cmp"
	"math"
	"slices"

	"github.com/setcv/setcv/internal/geom"
)

// ReadingOrder returns indices row by row. It follows each row from card to
// card, so rows may slope, and converge as they do in perspective.
func ReadingOrder(quads []geom.Quad) []int {
	level := geom.Pose(geom.Point{}, -rowSlope(quads))
	centres, order := make([]geom.Point, len(quads)), make([]int, len(quads))
	for i, q := range quads {
		centres[i], order[i] = level.At(q.Centre()), i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(centres[a].X, centres[b].X) })

	var rows [][]int
	for _, i := range order {
		low, high := level.Quad(quads[i]).Bounds()
		row, nearest := len(rows), (high.Y-low.Y)/2
		for r, cards := range rows {
			if off := math.Abs(centres[cards[len(cards)-1]].Y - centres[i].Y); off < nearest {
				row, nearest = r, off
			}
		}
		if row == len(rows) {
			rows = append(rows, nil)
		}
		rows[row] = append(rows[row], i)
	}
	height := func(row []int) float64 { return centres[row[len(row)/2]].Y }
	slices.SortStableFunc(rows, func(a, b []int) int { return cmp.Compare(height(a), height(b)) })
	return slices.Concat(rows...)
}

// rowSlope returns the median angle of the cards' more level sides.
func rowSlope(quads []geom.Quad) float64 {
	if len(quads) == 0 {
		return 0
	}
	angles := make([]float64, len(quads))
	for i, q := range quads {
		long, short := q[1].Sub(q[0]).Add(q[2].Sub(q[3])), q[3].Sub(q[0]).Add(q[2].Sub(q[1]))
		angles[i] = math.Atan(long.Y / long.X)
		if other := math.Atan(short.Y / short.X); math.Abs(other) < math.Abs(angles[i]) {
			angles[i] = other
		}
	}
	slices.Sort(angles)
	return angles[len(angles)/2]
}
