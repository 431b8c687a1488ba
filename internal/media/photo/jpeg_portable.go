//go:build !cgo

package photo

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"io"
	"math/bits"
	"sync"

	"github.com/setcv/setcv/internal/raster"
)

const (
	jpegDecodesReduced = false
	// planeCost and coefficientCost are in bytes a sample. The planes are kept, and so are a progressive picture's coefficients.
	planeCost, coefficientCost = 1, 4
)

// decode decodes once, at full size, since image/jpeg can do no other. It
// keeps the planes, and reduces those before it converts their colors.
func (j *jpegFile) decode() (Source, error) {
	var tables []byte
	if !j.hasTables {
		tables = standardTables()
	}
	img, err := guarded(jpeg.Decode, io.MultiReader(bytes.NewReader(j.data[:2]), bytes.NewReader(tables), bytes.NewReader(j.data[2:]), bytes.NewReader(endMarker)))
	switch {
	// image/jpeg miscounts the blocks between the restart markers of a progressive picture with reduced color.
	case errors.As(err, new(jpeg.UnsupportedError)), err != nil && j.progressive && j.restarts && j.closed:
		return nil, fmt.Errorf("it is of a rare kind: %w in a photo editor", ErrSaveAsJPEG)
	case err != nil:
		return nil, j.failure()
	}
	ycbcr, ok := img.(*image.YCbCr)
	if !ok {
		return SourceOf(img, Coding{}), nil
	}
	return func(reduction int) (raster.Image, error) {
		return planesOf(ycbcr).reduced(reduction).bgr(reduced(ycbcr.Rect.Size(), reduction), Coding{}), nil
	}, nil
}

func encodeJPEG(w io.Writer, img image.Image) error {
	return jpeg.Encode(w, img, &jpeg.Options{Quality: jpegQuality})
}

// reduced shrinks planes that are padded to whole blocks of 8 x 8. As in libjpeg,
// the chroma planes shrink only as far as they are still finer than the result.
func (p planes) reduced(reduction int) planes {
	halvings := bits.TrailingZeros(uint(reduction))
	across, down := max(0, halvings-p.shift.X), max(0, halvings-p.shift.Y)
	return planes{
		halved(p.y, halvings, halvings), halved(p.cb, across, down), halved(p.cr, across, down),
		image.Pt(max(0, p.shift.X-halvings), max(0, p.shift.Y-halvings)),
	}
}

// halved halves a plane's width and height, each a number of times.
func halved(src raster.Image, across, down int) (dst raster.Image) {
	switch {
	case across != down:
		raster.ResizeArea(&dst, src, image.Pt(src.Width>>across, src.Height>>down))
	case across == 0:
		return src
	default:
		raster.Shrink(&dst, src, 1<<across)
	}
	return dst
}

// standardTables returns the segment of Huffman tables that a webcam's frames
// leave out. It is the one that image/jpeg writes, just before its scan.
var standardTables = sync.OnceValue(func() []byte {
	var file bytes.Buffer
	_ = jpeg.Encode(&file, image.NewRGBA(image.Rect(0, 0, 1, 1)), nil) // a Buffer takes any write
	data := file.Bytes()
	return data[bytes.Index(data, []byte{0xff, markerDHT}):bytes.Index(data, []byte{0xff, markerSOS})]
})
