//go:build go1.27 && goexperiment.simd

package cnn

import "simd/archsimd"

const vectorName, lanes = "AVX2", 8

type vector = archsimd.Float32x8

func cpuHasVectors() bool          { return archsimd.X86.AVX2() && archsimd.X86.FMA() }
func load(values []float32) vector { return archsimd.LoadFloat32x8(values) }
func broadcast(x float32) vector   { return archsimd.BroadcastFloat32x8(x) }

// leaveVectors spares the scalar code that follows a penalty on Intel's CPUs.
func leaveVectors() { archsimd.ClearAVXUpperBits() }
