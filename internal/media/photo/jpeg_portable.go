//go:build !cgo

package photo

import (
	"bytes"
	"errors"
	"image"
	"image/jpeg"
	"io"
	"math/bits"
	"slices"
	"sync"

	"github.com/setcv/setcv/internal/raster"
)

const jpegDecodesReduced = false

// jpegScratch returns the bytes a pixel for the planes, which are kept, and for
// the copy that turns the picture upright or, if they take more, a progressive
// picture's coefficients.
func jpegScratch(samples float64, progressive bool) float64 {
	if progressive {
		return samples + max(raster.BGR, 4*samples)
	}
	return samples + raster.BGR
}

// ranOutOfData are the errors of image/jpeg for a scan that ends before the picture does.
var ranOutOfData = []error{
	io.ErrUnexpectedEOF, jpeg.FormatError("short Huffman data"), jpeg.FormatError("missing 0xff00 sequence"), jpeg.FormatError("bad RST marker"),
}

var errRareJPEG = errors.New("it is of a rare kind: save it again in a photo editor")

// causeOf tells why image/jpeg failed. That miscounts the blocks between the restart
// markers of a progressive picture with reduced color, and then takes a whole file for a short one.
func (l jpegLayout) causeOf(err error) error {
	switch {
	case errors.As(err, new(jpeg.UnsupportedError)), l.progressive && l.restarts && l.closed:
		return errRareJPEG
	case slices.ContainsFunc(ranOutOfData, func(short error) bool { return errors.Is(err, short) }):
		return ErrTruncated
	}
	return errRefused
}

// decodeJPEG decodes once, at full size, since image/jpeg can do no other. It
// keeps the planes, and reduces those before it converts their colors.
func decodeJPEG(data []byte, h header) (source, error) {
	parts := []io.Reader{bytes.NewReader(data[:2]), bytes.NewReader(nil), bytes.NewReader(h.jpeg.scans(data)[2:]), bytes.NewReader(endMarker)}
	if !h.jpeg.hasTables {
		parts[1] = bytes.NewReader(standardTables())
	}
	img, err := decodeInGo(jpeg.Decode, io.MultiReader(parts...))
	if err != nil {
		return nil, h.jpeg.causeOf(err)
	}
	ycbcr, ok := img.(*image.YCbCr)
	if !ok {
		return h.reducing(takePixels(img))
	}
	if ycbcr.Rect.Size() != h.reduced(1) {
		return nil, errWrongSize
	}
	return func(reduction int) (raster.Image, error) {
		return planesOf(ycbcr).reduced(reduction).bgr(h.reduced(reduction), jpegCoding), nil
	}, nil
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
