//go:build go1.27 && goexperiment.simd && (amd64 || arm64 || wasm)

// Go's SIMD is an experiment whose API may change, so only release builds use it.

package cnn

func bestKernel() kernel {
	if !cpuHasVectors() {
		return scalarKernel
	}
	return kernel{vectorName, 2 * lanes, simdBlock, simdSingle}
}

// weightStep holds a panel's weights for depthStep values of a window: two vectors each.
type weightStep = [depthStep * 2 * lanes]float32

// simdBlock keeps its eight sums in registers. It is unrolled because a loop's turn is dear in WebAssembly.
func simdBlock(out, windows, weights, bias []float32, floor float32) {
	depth, filters, low := len(windows)/blockPixels, len(bias), broadcast(floor)
	a, b, c, d := windows[:depth], windows[depth:][:depth], windows[2*depth:][:depth], windows[3*depth:][:depth]
	for f := 0; f < filters; f += 2 * lanes {
		a0, a1 := load(bias[f:]), load(bias[f+lanes:])
		b0, b1, c0, c1, d0, d1 := a0, a1, a0, a1, a0, a1
		panel := weights[f*depth:][:2*lanes*depth]
		for i := 0; i <= depth-depthStep; i += depthStep {
			at := 2 * lanes * i
			w := (*weightStep)(panel[at : at+len(weightStep{})])
			xa, xb := (*[depthStep]float32)(a[i:i+depthStep]), (*[depthStep]float32)(b[i:i+depthStep])
			xc, xd := (*[depthStep]float32)(c[i:i+depthStep]), (*[depthStep]float32)(d[i:i+depthStep])

			w0, w1 := load(w[0:]), load(w[lanes:])
			a0, a1 = accumulate(xa[0], w0, w1, a0, a1)
			b0, b1 = accumulate(xb[0], w0, w1, b0, b1)
			c0, c1 = accumulate(xc[0], w0, w1, c0, c1)
			d0, d1 = accumulate(xd[0], w0, w1, d0, d1)

			w0, w1 = load(w[2*lanes:]), load(w[3*lanes:])
			a0, a1 = accumulate(xa[1], w0, w1, a0, a1)
			b0, b1 = accumulate(xb[1], w0, w1, b0, b1)
			c0, c1 = accumulate(xc[1], w0, w1, c0, c1)
			d0, d1 = accumulate(xd[1], w0, w1, d0, d1)

			w0, w1 = load(w[4*lanes:]), load(w[5*lanes:])
			a0, a1 = accumulate(xa[2], w0, w1, a0, a1)
			b0, b1 = accumulate(xb[2], w0, w1, b0, b1)
			c0, c1 = accumulate(xc[2], w0, w1, c0, c1)
			d0, d1 = accumulate(xd[2], w0, w1, d0, d1)

			w0, w1 = load(w[6*lanes:]), load(w[7*lanes:])
			a0, a1 = accumulate(xa[3], w0, w1, a0, a1)
			b0, b1 = accumulate(xb[3], w0, w1, b0, b1)
			c0, c1 = accumulate(xc[3], w0, w1, c0, c1)
			d0, d1 = accumulate(xd[3], w0, w1, d0, d1)
		}
		store(out[f:], a0, a1, low)
		store(out[filters+f:], b0, b1, low)
		store(out[2*filters+f:], c0, c1, low)
		store(out[3*filters+f:], d0, d1, low)
	}
	leaveVectors()
}

func simdSingle(out, window, weights, bias []float32, floor float32) {
	for f := 0; f < len(bias); f += 2 * lanes {
		even0, even1 := load(bias[f:]), load(bias[f+lanes:])
		var odd0, odd1 vector // sums of their own, so that no addition waits for the one before
		for x, w := window, weights[f*len(window):]; len(x) >= depthStep && len(w) >= len(weightStep{}); x, w = x[depthStep:], w[len(weightStep{}):] {
			even0, even1 = accumulate(x[0], load(w[0:]), load(w[lanes:]), even0, even1)
			odd0, odd1 = accumulate(x[1], load(w[2*lanes:]), load(w[3*lanes:]), odd0, odd1)
			even0, even1 = accumulate(x[2], load(w[4*lanes:]), load(w[5*lanes:]), even0, even1)
			odd0, odd1 = accumulate(x[3], load(w[6*lanes:]), load(w[7*lanes:]), odd0, odd1)
		}
		store(out[f:], even0.Add(odd0), even1.Add(odd1), broadcast(floor))
	}
	leaveVectors()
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
