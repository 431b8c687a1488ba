//go:build !cgo

package cnn

// fallback names what runs the networks where there is no vector kernel.
const fallback = "scalar"

func fallbackSessionsOf(model []byte, input Input) func() (session, error) {
	return pureSessionsOf(model, input, scalarKernel)
}
