package cnn

const (
	// blockPixels is how many pixels a kernel works on at once, so that each weight that it loads serves them all.
	blockPixels = 4
	// depthStep is how far a kernel may unroll its loop over a window.
	depthStep = 2
)

// kernel is the matrix product in which a network spends its time.
type kernel struct {
	name  string
	panel int // how many filters it works on at once
	// Both apply every filter to windows that lie in a row, and write each pixel's
	// results in turn, none below floor: block to blockPixels windows, and single to one.
	block, single func(out, windows, weights, bias []float32, floor float32)
}

// scalarKernel runs on any CPU, and builds with any Go.
var scalarKernel = kernel{"scalar", 2, scalarBlock, scalarSingle}

func scalarBlock(out, windows, weights, bias []float32, floor float32) {
	depth, filters := len(windows)/blockPixels, len(bias)
	a, b, c, d := windows[:depth], windows[depth:][:depth], windows[2*depth:][:depth], windows[3*depth:][:depth]
	for f := 0; f < filters; f += 2 {
		a0, a1 := bias[f], bias[f+1]
		b0, b1, c0, c1, d0, d1 := a0, a1, a0, a1, a0, a1
		w := weights[f*depth:][:2*depth]
		for i := range depth {
			w1, w0 := w[2*i+1], w[2*i]
			a0, a1 = a0+a[i]*w0, a1+a[i]*w1
			b0, b1 = b0+b[i]*w0, b1+b[i]*w1
			c0, c1 = c0+c[i]*w0, c1+c[i]*w1
			d0, d1 = d0+d[i]*w0, d1+d[i]*w1
		}
		for p, sums := range [blockPixels][2]float32{{a0, a1}, {b0, b1}, {c0, c1}, {d0, d1}} {
			out[p*filters+f], out[p*filters+f+1] = max(sums[0], floor), max(sums[1], floor)
		}
	}
}

func scalarSingle(out, window, weights, bias []float32, floor float32) {
	for f := 0; f < len(bias); f += 2 {
		var even0, even1, odd0, odd1 float32 // four sums, so that no addition waits for the one before
		for x, w := window, weights[f*len(window):]; len(x) >= 2 && len(w) >= 4; x, w = x[2:], w[4:] {
			even0, even1, odd0, odd1 = even0+x[0]*w[0], even1+x[0]*w[1], odd0+x[1]*w[2], odd1+x[1]*w[3]
		}
		out[f], out[f+1] = max(even0+odd0+bias[f], floor), max(even1+odd1+bias[f+1], floor)
	}
}
