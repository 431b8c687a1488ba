package photo

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/HugoSmits86/nativewebp"
	"github.com/jsummers/gobmp"

	"github.com/setcv/setcv/internal/raster/opencv"
)

// jpegQuality keeps thin colored lines clean, at about twice the size of the usual 75.
const jpegQuality = 90

var encoders = map[string]func(io.Writer, image.Image) error{
	".jpg": encodeJPEG, ".jpeg": encodeJPEG, ".tif": encodeTIFF, ".tiff": encodeTIFF, ".bmp": gobmp.Encode,
	".png":  (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode,
	".webp": func(w io.Writer, img image.Image) error { return nativewebp.Encode(w, img, nil) },
}

// CanEncode returns nil if Encode knows the extension, in any letter case.
func CanEncode(extension string) error {
	if encoders[strings.ToLower(extension)] == nil {
		return fmt.Errorf("a picture's name must end in one of %s", strings.Join(slices.Sorted(maps.Keys(encoders)), " "))
	}
	return nil
}

// Encode returns img in the format that an extension such as ".jpg" names, with any transparency flattened.
func Encode(img image.Image, extension string) ([]byte, error) {
	if err := CanEncode(extension); err != nil {
		return nil, err
	}
	extension = strings.ToLower(extension)
	// Go's encoders are quick only with RGBA, and OpenCV's takes BGR.
	if rgba, ok := img.(*image.RGBA); !ok || rgba.Rect.Empty() || rgba.Rect.Min != (image.Point{}) || !rgba.Opaque() {
		pixels, err := FromImage(img)
		if err != nil {
			return nil, err
		}
		img = pixels
		if !opencv.Available || !strings.HasPrefix(extension, ".jp") {
			img = pixels.RGBA()
		}
	}
	var file bytes.Buffer
	err := encoders[extension](&file, img)
	return file.Bytes(), err
}
