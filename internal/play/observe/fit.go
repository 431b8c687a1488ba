package observe

import (
	"cmp"
	"slices"

	"github.com/setcv/setcv/internal/geom"
)

// fitMove returns the homography near the identity that fits some pairs, and the
// furthest that it moves one of them. It is iteratively reweighted least squares,
// so that a card that was nudged does not pull the rest.
func fitMove(pairs []pair) (move geom.Homography, furthest float64) {
	const rounds, unit, noise = 3, 100.0, 0.7 // millimetres
	// Damping holds at 0 what a few pairs leave open: perspective most, and a shift hardly.
	damping := [8]float64{0.2, 0.2, 1e-3, 0.2, 0.2, 1e-3, 2, 2}
	if len(pairs) == 0 {
		return geom.Scale(1, 1), 0
	}
	var middle geom.Point
	var xs, ys []float64
	for _, p := range pairs {
		middle = middle.Add(p.from.Mul(1 / float64(len(pairs))))
		xs, ys = append(xs, p.to.X-p.from.X), append(ys, p.to.Y-p.from.Y)
	}
	toUnits := geom.Scale(1/unit, 1/unit).Compose(geom.Shift(middle.Mul(-1)))
	move = geom.Shift(geom.Pt(median(xs), median(ys)))
	for range rounds {
		var errors []float64
		for _, p := range pairs {
			errors = append(errors, move.At(p.from).Sub(p.to).Len())
		}
		scale := max(noise, 1.5*median(slices.Clone(errors)))
		var normal [8][9]float64
		for i, p := range pairs {
			a, b, miss := toUnits.At(p.from), toUnits.At(p.to), errors[i]/scale
			weight := 1 / (1 + miss*miss*miss*miss)
			for _, row := range [...][9]float64{{a.X, a.Y, 1, 0, 0, 0, -a.X * b.X, -a.Y * b.X, b.X - a.X}, {0, 0, 0, a.X, a.Y, 1, -a.X * b.Y, -a.Y * b.Y, b.Y - a.Y}} {
				for j := range normal {
					for k, value := range row {
						normal[j][k] += weight * row[j] * value
					}
				}
			}
		}
		for j := range normal {
			normal[j][j] += damping[j]
		}
		h := solve(normal)
		move = toUnits.Inverse().Compose(geom.Homography{1 + h[0], h[1], h[2], h[3], 1 + h[4], h[5], h[6], h[7], 1}).Compose(toUnits)
	}
	for _, p := range pairs {
		furthest = max(furthest, move.At(p.from).Sub(p.from).Len())
	}
	return move, furthest
}

// solve is Gauss-Jordan elimination. A positive definite matrix needs no pivoting.
func solve(m [8][9]float64) (x [8]float64) {
	for pivot := range m {
		for row := range m {
			if factor := m[row][pivot] / m[pivot][pivot]; row != pivot {
				for column, value := range m[pivot] {
					m[row][column] -= factor * value
				}
			}
		}
	}
	for i := range x {
		x[i] = m[i][8] / m[i][i]
	}
	return x
}

// median sorts some values, and returns the middle one.
func median[T cmp.Ordered](values []T) T {
	slices.Sort(values)
	return values[len(values)/2]
}
