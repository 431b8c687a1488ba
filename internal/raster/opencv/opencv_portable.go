//go:build !cgo

package opencv

// Available says whether this build has OpenCV.
const Available = false

// Setup does nothing: pure Go needs none.
func Setup() {}

// Version returns "", for want of a library.
func Version() string { return "" }

// BuildInformation returns "", for want of a library.
func BuildInformation() string { return "" }
