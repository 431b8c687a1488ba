//go:build !cgo

package raster

var backend operations = pureGo{}

// Backend names what does the operations.
func Backend() string { return "pure Go" }
