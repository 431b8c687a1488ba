package render

import (
	"math"

	"github.com/setcv/setcv/internal/geom"
)

// blurred returns the grid under a Gaussian blur.
func (g *grid) blurred(sigma float64) *grid {
	if sigma < 0.3 {
		return g
	}
	reach := int(2.2*sigma + 0.7)
	weights, sum := make([]float64, 2*reach+1), 0.0
	for i := range weights {
		weights[i] = math.Exp(-float64((i-reach)*(i-reach)) / (2 * sigma * sigma))
		sum += weights[i]
	}
	across, both := newGrid(g.width, g.height), newGrid(g.width, g.height)
	for i, weight := range weights {
		across.add(g, i-reach, 0, float32(weight/sum))
	}
	for i, weight := range weights {
		both.add(across, 0, i-reach, float32(weight/sum))
	}
	return both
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
