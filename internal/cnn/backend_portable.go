//go:build !cgo

package cnn

func sessionsOf(model []byte, input Input) func() (session, error) {
	return pureSessionsOf(model, input, bestKernel())
}

// Kernel names the code that multiplies on this CPU.
func Kernel() string { return bestKernel().name }
