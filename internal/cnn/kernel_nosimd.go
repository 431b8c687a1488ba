//go:build !(go1.27 && goexperiment.simd && (amd64 || arm64 || wasm))

package cnn

func bestKernel() kernel { return scalarKernel }
