//go:build go1.27 && goexperiment.simd

package cnn

// simdBlock is in assembly, which checks no bounds. In WebAssembly, Go sends every turn
// of a loop through the function's jump table, which costs more than the sums do.
//
//go:noescape
func simdBlock(work *block)
