//go:build cgo

package photo

import (
	"image"

	"gocv.io/x/gocv"

	"github.com/setcv/setcv/internal/raster"
)

// openRareTIFF has OpenCV decode a layout that the Go library lacks, such as separate planes or grey
// with transparency. OpenCV turns the picture upright itself.
func openRareTIFF(encoded []byte, tags exif) (Header, error) {
	const tagWidth, tagHeight, cost = 256, 257, 20
	size := tags.orientation().upright(image.Pt(tags.tag(tagWidth), tags.tag(tagHeight)))
	return Header{Size: size, Cost: cost, Decode: func() (Source, error) {
		decoded, err := gocv.IMDecode(encoded, gocv.IMReadColor)
		if err != nil {
			return nil, err
		}
		defer decoded.Close()
		pixels, err := raster.FromMat(decoded)
		if err != nil {
			return nil, ErrDamaged
		}
		return SourceOf(pixels.Clone(), Coding{}), nil
	}}, nil
}
