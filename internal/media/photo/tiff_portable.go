//go:build !cgo && !js

package photo

import (
	"fmt"
	"image"
	"io"

	"github.com/hhrutter/tiff"
)

var decodeTIFF = decodeWith(tiff.Decode) // x/image's lacks CMYK and JPEG

func encodeTIFF(w io.Writer, img image.Image) error {
	return tiff.Encode(w, img, &tiff.Options{Compression: tiff.LZW, Predictor: true})
}

// fitTIFF refuses the layouts that the decoder would take for others.
func fitTIFF(h header, t tags) (header, error) {
	h.orientation = t.orientation()
	switch {
	case t.number("PlanarConfiguration", 0) == tiffSeparatePlanes && len(t["BitsPerSample"]) > 1:
		return h, fmt.Errorf("its colors are in separate planes: %w", errSaveAsJPEG)
	case t["ExtraSamples"] != nil && t.number("PhotometricInterpretation", 0) != tiffRGB:
		return h, fmt.Errorf("it is transparent but not RGB: %w", errSaveAsJPEG)
	}
	return h, nil
}

const (
	tiffRGB            = 2 // a photometric interpretation
	tiffSeparatePlanes = 2 // a planar configuration
)
