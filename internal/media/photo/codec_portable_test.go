//go:build !cgo

package photo

const opensRareTIFFs = false
