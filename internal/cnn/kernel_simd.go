//go:build go1.27 && goexperiment.simd && (arm64 || wasm)

// Go's SIMD is an experiment whose API may change, so only release builds use it.

package cnn

import "simd/archsimd"

const lanes = 4

type vector = archsimd.Float32x4

func load(values []float32) vector { return archsimd.LoadFloat32x4(values) }
func broadcast(x float32) vector   { return archsimd.BroadcastFloat32x4(x) }

// vectorKernel asks nothing of the CPU: every arm64 has these vectors, and a browser that has none refuses the whole module.
func vectorKernel() (k kernel, ok bool) {
	return kernel{"128-bit SIMD", 2 * lanes, simdBlock, simdSingle}, true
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
