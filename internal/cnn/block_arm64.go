//go:build go1.27 && goexperiment.simd

package cnn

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
