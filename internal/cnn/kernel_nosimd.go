//go:build !amd64 && !(go1.27 && goexperiment.simd && (arm64 || wasm))

package cnn

func vectorKernel() (k kernel, ok bool) { return kernel{}, false }
