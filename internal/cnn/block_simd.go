//go:build go1.27 && goexperiment.simd && (amd64 || arm64)

package cnn

// simdBlock keeps its eight sums in registers. It is not unrolled: the compiler then
// spills with SSE instructions, which between AVX ones make it fifty times slower.
func simdBlock(out, windows, weights, bias []float32, floor float32) {
	depth, filters, low := len(windows)/blockPixels, len(bias), broadcast(floor)
	a, b, c, d := windows[:depth], windows[depth:][:depth], windows[2*depth:][:depth], windows[3*depth:][:depth]
	for f := 0; f < filters; f += 2 * lanes {
		a0, a1 := load(bias[f:]), load(bias[f+lanes:])
		b0, b1, c0, c1, d0, d1 := a0, a1, a0, a1, a0, a1
		panel := weights[f*depth:][:2*lanes*depth]
		for i := range depth {
			w := (*[2 * lanes]float32)(panel[2*lanes*i : 2*lanes*(i+1)])
			w0, w1 := load(w[:]), load(w[lanes:])
			a0, a1 = accumulate(a[i], w0, w1, a0, a1)
			b0, b1 = accumulate(b[i], w0, w1, b0, b1)
			c0, c1 = accumulate(c[i], w0, w1, c0, c1)
			d0, d1 = accumulate(d[i], w0, w1, d0, d1)
		}
		store(out[f:], a0, a1, low)
		store(out[filters+f:], b0, b1, low)
		store(out[2*filters+f:], c0, c1, low)
		store(out[3*filters+f:], d0, d1, low)
	}
	leaveVectors()
}
