package photo

import (
	"fmt"
	"image"
	"slices"
	"strings"
)

// jpegQuality keeps thin colored lines clean, at about twice the size of the usual 75.
const jpegQuality = 90

var writable = []string{".jpg", ".jpeg", ".png", ".webp", ".tif", ".tiff", ".bmp"}

// CanEncode returns nil if Encode knows the extension, in any letter case.
func CanEncode(extension string) error {
	if !slices.Contains(writable, strings.ToLower(extension)) {
		return fmt.Errorf("a picture's name must end in one of %s", strings.Join(writable, " "))
	}
	return nil
}

// Encode returns img in the format that an extension such as ".jpg" names.
func Encode(img image.Image, extension string) ([]byte, error) {
	if err := CanEncode(extension); err != nil {
		return nil, err
	}
	return encode(img, strings.ToLower(extension))
}
