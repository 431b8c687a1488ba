//go:build !cgo

package heif

import "errors"

// SystemVersion returns "": without cgo, the system's libheif is not used.
func SystemVersion() string { return "" }

func decodeWithSystem([]byte, func(Picture)) error { return errors.ErrUnsupported }
