package photo

import (
	"errors"
	"image"
	"io"
)

// The phone app must be small to download, so it does without the libraries for TIFF and its tags.

func parseTIFF([]byte) (header, error) { return header{}, ErrLeftToBrowser }

func decodeTIFF([]byte, header) (source, error) { return nil, ErrLeftToBrowser }

func encodeTIFF(io.Writer, image.Image) error { return errors.ErrUnsupported }

// heifOrientation leaves the turning to the browser, which decodes the file.
func heifOrientation([]byte) orientation { return 0 }
