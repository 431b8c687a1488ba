package render

import (
	"math"
	"slices"

	"github.com/setcv/setcv/internal/geom"
)

// blurred returns the grid under a Gaussian blur.
func (g *grid) blurred(sigma float64) *grid {
	if sigma < 0.3 {
		return g
	}
	reach := int(2.2*sigma + 0.7)
	weights, sum := make([]float64, reach+1), 1.0
	weights[0] = 0.5 // it is added twice
	for i := 1; i <= reach; i++ {
		weights[i] = math.Exp(-float64(i*i) / (2 * sigma * sigma))
		sum += 2 * weights[i]
	}
	w, h := g.width, g.height
	out, line := newGrid(w, h), make([]float32, w+2*reach)
	row := func(y int) []float32 { return g.values[max(0, min(y, h-1))*w:][:w] }
	for y := range h {
		// Down into a line whose ends repeat, and then along it. The two sides share their weights.
		middle, to := line[reach:][:w], out.values[y*w:][:w]
		clear(middle)
		for i := range reach + 1 {
			addPair(middle, row(y-i), row(y+i), float32(weights[i]/sum))
		}
		for i := range reach {
			line[i], line[reach+w+i] = middle[0], middle[w-1]
		}
		for i := range reach + 1 {
			addPair(to, line[reach-i:], line[reach+i:], float32(weights[i]/sum))
		}
	}
	return out
}

func addPair(to, a, b []float32, weight float32) {
	a, b = a[:len(to)], b[:len(to)]
	for x := range to {
		to[x] += weight * (a[x] + b[x])
	}
}

// denoise moves each value a share of the way to the median of itself and two
// that lie some pixels off, across and then down. Unlike a blur, that loses a thin line altogether.
func (g *grid) denoise(reach int, share float64) {
	for _, step := range []int{reach, reach * g.width} {
		before := slices.Clone(g.values)
		for i := step; i+step < len(before); i++ {
			low, high, v := before[i-step], before[i+step], before[i]
			if low > high {
				low, high = high, low
			}
			if v < low {
				g.values[i] += (low - v) * float32(share)
			} else if v > high {
				g.values[i] += (high - v) * float32(share)
			}
		}
	}
}

// soften moves the grid a share of the way to its blurred self. A negative share sharpens.
func (g *grid) soften(sigma, share float64) {
	for i, soft := range g.blurred(sigma).values {
		g.values[i] += (soft - g.values[i]) * float32(share)
	}
}

// shaken returns the grid smeared along a step.
func (g *grid) shaken(step geom.Point) *grid {
	n := int(step.Len() + 1)
	if n < 2 {
		return g
	}
	out := newGrid(g.width, g.height)
	for i := range n {
		at := step.Mul((float64(i)+0.5)/float64(n) - 0.5)
		out.add(g, int(math.Round(at.X)), int(math.Round(at.Y)), 1/float32(n))
	}
	return out
}

// add adds a weighted, shifted grid of the same size, whose edges repeat.
func (g *grid) add(from *grid, dx, dy int, weight float32) {
	w := g.width
	left, right := min(w, max(0, -dx)), max(0, min(w, w-dx))
	for y := range g.height {
		to, row := g.values[y*w:][:w], from.values[max(0, min(y+dy, g.height-1))*w:][:w]
		for x := range left {
			to[x] += weight * row[0]
		}
		if left < right {
			middle := to[left:right]
			for x, v := range row[left+dx:][:len(middle)] {
				middle[x] += weight * v
			}
		}
		for x := right; x < w; x++ {
			to[x] += weight * row[w-1]
		}
	}
}
