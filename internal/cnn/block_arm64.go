//go:build go1.27 && goexperiment.simd

package cnn

import "simd/archsimd"

type vector = archsimd.Float32x4

func load(values []float32) vector { return archsimd.LoadFloat32x4(values) }
func broadcast(x float32) vector   { return archsimd.BroadcastFloat32x4(x) }

// simdBlock keeps its eight sums in registers.
func simdBlock(work *block) {
	weights, n := work.weights, work.rowLength
	for f := 0; f < len(work.bias); f += 2 * lanes {
		a0, a1 := load(work.bias[f:]), load(work.bias[f+lanes:])
		b0, b1, c0, c1, d0, d1 := a0, a1, a0, a1, a0, a1
		for row := range work.window.Y {
			a, b, c, d := work.row(0, row)[:n], work.row(1, row)[:n], work.row(2, row)[:n], work.row(3, row)[:n]
			for i := range n {
				w := (*[2 * lanes]float32)(weights[2*lanes*i : 2*lanes*(i+1)])
				w0, w1 := load(w[:]), load(w[lanes:])
				a0, a1 = accumulate(a[i], w0, w1, a0, a1)
				b0, b1 = accumulate(b[i], w0, w1, b0, b1)
				c0, c1 = accumulate(c[i], w0, w1, c0, c1)
				d0, d1 = accumulate(d[i], w0, w1, d0, d1)
			}
			weights = weights[2*lanes*n:]
		}
		out, low := work.out[f:], broadcast(work.floor)
		store(out[work.to[0]:], a0, a1, low)
		store(out[work.to[1]:], b0, b1, low)
		store(out[work.to[2]:], c0, c1, low)
		store(out[work.to[3]:], d0, d1, low)
	}
}

// accumulate adds x times a panel's weights to its sums.
func accumulate(x float32, w0, w1, sum0, sum1 vector) (vector, vector) {
	all := broadcast(x)
	return all.MulAdd(w0, sum0), all.MulAdd(w1, sum1)
}

func store(out []float32, sum0, sum1, floor vector) {
	sum0.Max(floor).Store(out)
	sum1.Max(floor).Store(out[lanes:])
}
