//go:build !cgo

package heif

import (
	"errors"
	"image"

	"github.com/setcv/setcv/internal/media/photo"
)

// SystemVersion returns "": without cgo, the system's libheif is not used.
func SystemVersion() string { return "" }

// DecodeWithSystem fails, for the same reason.
func DecodeWithSystem([]byte, image.Point) (photo.Source, error) { return nil, errors.ErrUnsupported }
