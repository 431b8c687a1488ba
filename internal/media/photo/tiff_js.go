package photo

import (
	"errors"
	"image"
	"io"
)

// The phone app must be small to download, so it leaves TIFF to the browser.

func openTIFF([]byte) (Header, error) { return Header{}, ErrNoDecoder }

func encodeTIFF(io.Writer, image.Image) error { return errors.ErrUnsupported }
