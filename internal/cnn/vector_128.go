//go:build go1.27 && goexperiment.simd && (arm64 || wasm)

package cnn

import "simd/archsimd"

const vectorName, lanes = "128-bit SIMD", 4

type vector = archsimd.Float32x4

// Every arm64 has them, and a browser that has none refuses the whole module.
func cpuHasVectors() bool { return true }

func load(values []float32) vector { return archsimd.LoadFloat32x4(values) }
func broadcast(x float32) vector   { return archsimd.BroadcastFloat32x4(x) }
func leaveVectors()                {}
