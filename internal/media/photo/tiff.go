//go:build !js

package photo

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"io"

	"github.com/bep/imagemeta"
	"github.com/hhrutter/tiff"
)

var tiffTags = []string{
	"SubfileType", "DNGVersion", "ImageWidth", "ImageHeight", tagOrientation,
	"PhotometricInterpretation", "BitsPerSample", "ExtraSamples", "PlanarConfiguration",
	"StripOffsets", "StripByteCounts", "RowsPerStrip", "TileOffsets", "TileByteCounts", "TileWidth", "TileLength",
}

const (
	tiffIsPreview = 1 // a bit of the subfile type
	// largestUsualTile is a side in pixels. A writer may use such tiles for a picture that is smaller.
	largestUsualTile = 4096
)

func parseTIFF(data []byte) (header, error) {
	t := readTags(data, imagemeta.TIFF, tiffTags...)
	stored := image.Pt(t.number("ImageWidth", 0), t.number("ImageHeight", 0))
	h := header{width: stored.X, height: stored.Y, alpha: t.number("ExtraSamples", 0) != 0, deep: t.number("BitsPerSample", 0) > 8}
	h.scratch = h.decodingScratch() + t.blockScratch(stored)
	// The tags above are read as far as they go, and this says whether the file ends among them.
	_, err := tiff.DecodeConfig(bytes.NewReader(data))
	switch {
	case t["DNGVersion"] != nil, t.number("SubfileType", 0)&tiffIsPreview != 0:
		// Its first picture is a thumbnail, which would be read in place of the photo.
		return h, fmt.Errorf("it is a raw photo: %w", errSaveAsJPEG)
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF),
		!t.within("StripOffsets", "StripByteCounts", len(data)), !t.within("TileOffsets", "TileByteCounts", len(data)):
		return h, ErrTruncated
	case max(t.number("TileWidth", 0), t.number("TileLength", 0)) > max(h.width, h.height, largestUsualTile):
		return h, fmt.Errorf("%w: its tiles are larger than its picture", ErrDamaged)
	}
	return fitTIFF(h, t)
}

// within reports whether the strips or tiles that two tags describe end within size bytes.
func (t tags) within(offsets, counts string, size int) bool {
	for i, offset := range t[offsets] {
		if offset+t.number(counts, i) > size {
			return false
		}
	}
	return true
}

// blockScratch returns the bytes a pixel that hold one strip or tile, raw and as RGBA.
func (t tags) blockScratch(size image.Point) float64 {
	const rawAndRGBA = 8
	rows := max(t.number("RowsPerStrip", 0), t.number("TileLength", 0))
	if rows == 0 || rows >= size.Y {
		return rawAndRGBA
	}
	return float64(rawAndRGBA * rows / size.Y)
}
