//go:build !cgo && !js

package photo

import "fmt"

func openRareTIFF([]byte, exif) (Header, error) {
	return Header{}, fmt.Errorf("it is of a rare kind: %w", ErrSaveAsJPEG)
}
