package cnn

import "golang.org/x/sys/cpu"

func vectorKernel() (k kernel, ok bool) {
	return kernel{"AVX2", 16, avx2Block, avx2Single}, cpu.X86.HasAVX2 && cpu.X86.HasFMA
}

// avx2Block is in assembly, which checks no bounds. It takes half the time of OpenCV's dnn, or of Go's own SIMD.
//
//go:noescape
func avx2Block(work *block)

// avx2Single works on the same window four times over. That costs little, since it waits for the weights in any case.
func avx2Single(out, window []float32, l *layer) {
	avx2Block(&block{layer: l, in: window, out: out, rowStep: l.rowLength})
}
