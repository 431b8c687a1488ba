//go:build !js

package photo

import (
	"errors"
	"fmt"
	"image"
	"io"

	"github.com/hhrutter/tiff"
)

// TIFF's tags, and those of their values that matter here.
const (
	tagSubfileType, isPreview     = 254, 1 // a bit
	tagPhotometric, isRGB         = 262, 2
	tagSamples                    = 277
	tagPlanes, isInSeparatePlanes = 284, 2
	tagExtraSamples               = 338
	tagDNGVersion                 = 50706
)

// openTIFF does not use x/image's decoder, which lacks CMYK and JPEG.
func openTIFF(encoded []byte) (Header, error) {
	h, err := openWith(encoded, tiff.DecodeConfig, tiff.Decode)
	tags := asEXIF(encoded)
	h.Orientation = tags.orientation()
	h.Cost *= 2 // the decoder copies the file, and one strip may be the whole picture
	switch {
	case tags.tag(tagDNGVersion) != 0, tags.tag(tagSubfileType)&isPreview != 0:
		// Its first picture is a thumbnail, which would be read in place of the photo.
		return h, fmt.Errorf("it is a raw photo: %w", ErrSaveAsJPEG)
	case tags.tag(tagPlanes) == isInSeparatePlanes && tags.tag(tagSamples) > 1, tags.tag(tagExtraSamples) != 0 && tags.tag(tagPhotometric) != isRGB,
		errors.As(err, new(tiff.UnsupportedError)):
		return openRareTIFF(encoded, tags)
	}
	return h, err
}

func encodeTIFF(w io.Writer, img image.Image) error {
	return tiff.Encode(w, img, &tiff.Options{Compression: tiff.LZW, Predictor: true})
}
