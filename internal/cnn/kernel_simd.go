//go:build go1.27 && goexperiment.simd && (arm64 || wasm)

// Go's SIMD is an experiment whose API may change, so only release builds use it.

package cnn

// lanes is how many values a vector holds.
const lanes = 4

// vectorKernel asks nothing of the CPU: every arm64 has these vectors, and a browser that has none refuses the whole module.
func vectorKernel() (k kernel, ok bool) { return kernel{"128-bit SIMD", 2 * lanes, simdBlock}, true }
