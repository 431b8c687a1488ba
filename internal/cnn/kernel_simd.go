//go:build go1.27 && goexperiment.simd && (amd64 || arm64 || wasm)

// Go's SIMD is an experiment whose API may change, so only release builds use it.

package cnn

func bestKernel() kernel {
	if !cpuHasVectors() {
		return scalarKernel
	}
	return kernel{vectorName, 2 * lanes, simdBlock, simdSingle}
}

func simdSingle(out, window []float32, l *layer) {
	weights, bias, low := l.weights, l.bias, broadcast(l.floor)
	for f := 0; f < len(bias); f += 2 * lanes {
		even0, even1 := load(bias[f:]), load(bias[f+lanes:])
		odd0, odd1 := even0.Sub(even0), even1.Sub(even1) // sums of their own, so that no addition waits for the one before
		for x, w := window, weights[f*len(window):]; len(x) >= 2 && len(w) >= 4*lanes; x, w = x[2:], w[4*lanes:] {
			even0, even1 = accumulate(x[0], load(w), load(w[lanes:]), even0, even1)
			odd0, odd1 = accumulate(x[1], load(w[2*lanes:]), load(w[3*lanes:]), odd0, odd1)
		}
		store(out[f:], even0.Add(odd0), even1.Add(odd1), low)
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
