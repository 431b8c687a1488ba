//go:build !cgo

package photo

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"

	"golang.org/x/image/bmp"
	"golang.org/x/image/tiff"
	_ "golang.org/x/image/webp" // for image.Decode

	"github.com/setcv/setcv/internal/raster"
)

func decodeReduced(encoded []byte, h header, reduction int) (raster.Image, error) {
	whole, err := decodeCommon(encoded, h)
	if err != nil || reduction == 1 {
		return whole, err
	}
	var reduced raster.Image
	raster.ResizeArea(&reduced, whole, h.reduced(reduction))
	return reduced, nil
}

func decodeCommon(encoded []byte, _ header) (raster.Image, error) {
	img, _, err := image.Decode(bytes.NewReader(encoded))
	if err != nil {
		return raster.Image{}, errRefused
	}
	return flatten(rowsOf(img)), nil
}

func encode(img image.Image, extension string) ([]byte, error) {
	pixels, err := FromImage(img)
	if err != nil {
		return nil, err
	}
	var file bytes.Buffer
	switch extension {
	case ".jpg", ".jpeg":
		err = jpeg.Encode(&file, pixels.RGBA(), &jpeg.Options{Quality: jpegQuality})
	case ".png":
		err = png.Encode(&file, pixels.RGBA())
	case ".tif", ".tiff":
		err = tiff.Encode(&file, pixels.RGBA(), nil)
	case ".bmp":
		err = bmp.Encode(&file, pixels.RGBA())
	default:
		err = fmt.Errorf("this build cannot write %s", extension)
	}
	return file.Bytes(), err
}
