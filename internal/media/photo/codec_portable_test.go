//go:build !cgo

package photo

const opensRareKinds = false
