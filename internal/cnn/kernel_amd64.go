package cnn

import "golang.org/x/sys/cpu"

func vectorKernel() (k kernel, ok bool) {
	return kernel{"AVX2", 16, avx2Block}, cpu.X86.HasAVX2 && cpu.X86.HasFMA
}

// avx2Block is in assembly, which checks no bounds. It takes half the time of OpenCV's dnn, or of Go's own SIMD.
//
//go:noescape
func avx2Block(work *block)
