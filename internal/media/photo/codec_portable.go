//go:build !cgo

package photo

import (
	"bytes"
	"image"
	"image/jpeg"
	"image/png"
	"io"

	"github.com/HugoSmits86/nativewebp"
	"github.com/jsummers/gobmp"
	"golang.org/x/image/webp"

	"github.com/setcv/setcv/internal/raster"
)

var (
	decodePNG  = decodeWith(png.Decode)
	decodeWebP = decodeWith(webp.Decode)
	decodeBMP  = decodeWith(gobmp.Decode) // x/image's lacks run lengths
)

func decodeWith(decode func(io.Reader) (image.Image, error)) func([]byte, header) (source, error) {
	return func(encoded []byte, h header) (source, error) {
		img, err := decodeInGo(decode, bytes.NewReader(encoded))
		if err != nil {
			return nil, errRefused
		}
		return h.reducing(takePixels(img))
	}
}

// webpCoding is that of lossy WebP, the one format whose planes come to takePixels.
var webpCoding = coding{red: jpegCoding.red, blue: jpegCoding.blue, limited: true}

// takePixels converts a picture that was just decoded to gray or BGR, in its own memory where it can.
func takePixels(img image.Image) raster.Image {
	switch img := img.(type) {
	case *image.Gray:
		pixels := raster.Image{Pix: img.Pix}
		pixels.Reshape(img.Rect.Size(), raster.Gray)
		for y := range pixels.Height {
			copy(pixels.Row(y), img.Pix[y*img.Stride:])
		}
		return pixels
	case *image.RGBA:
		return flatten(rowsOf(img), img.Pix)
	case *image.NRGBA:
		return flatten(rowsOf(img), img.Pix)
	case *image.NYCbCrA:
		return toBGR(&img.YCbCr, &image.Gray{Pix: img.A, Stride: img.AStride, Rect: img.Rect}, webpCoding)
	}
	return toBGR(img, nil, webpCoding)
}

// decodingScratch returns the bytes a pixel of what Go's decoders give.
func (h header) decodingScratch() float64 {
	switch {
	case h.deep:
		return 9
	case h.gray:
		return 3
	}
	return 4
}

func encode(img image.Image, extension string) ([]byte, error) {
	rgba, ok := img.(*image.RGBA)
	if !ok || rgba.Rect.Empty() || rgba.Rect.Min != (image.Point{}) || !rgba.Opaque() {
		pixels, err := FromImage(img)
		if err != nil {
			return nil, err
		}
		rgba = pixels.RGBA()
	}
	var file bytes.Buffer
	var err error
	switch extension {
	case ".png":
		err = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&file, rgba)
	case ".webp":
		err = nativewebp.Encode(&file, rgba, nil)
	case ".tif", ".tiff":
		err = encodeTIFF(&file, rgba)
	case ".bmp":
		err = gobmp.Encode(&file, rgba)
	default:
		err = jpeg.Encode(&file, rgba, &jpeg.Options{Quality: jpegQuality})
	}
	return file.Bytes(), err
}
