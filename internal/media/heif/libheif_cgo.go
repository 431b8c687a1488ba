//go:build cgo

package heif

/*
#cgo CXXFLAGS: --std=c++11
#cgo linux LDFLAGS: -ldl
#include <stdbool.h>
#include <stddef.h>

const char *setcv_heif_load(void);
bool setcv_heif_decode(const unsigned char *data, size_t size, unsigned char *pixels, int width, int height);
*/
import "C"

import (
	"fmt"
	"image"
	"sync"

	"github.com/setcv/setcv/internal/media/photo"
)

// The library is loaded on first use, so it costs nothing at start-up and is not needed to build.
var load = sync.OnceValue(func() string { return C.GoString(C.setcv_heif_load()) })

// SystemVersion returns the version of the system's libheif, or "" if there is none with an HEVC decoder.
func SystemVersion() string { return load() }

// DecodeWithSystem decodes a HEIC file of a known size with the system's libheif, which must be there.
func DecodeWithSystem(encoded []byte, size image.Point) (photo.Source, error) {
	img := image.NewNRGBA(image.Rectangle{Max: size})
	if !C.setcv_heif_decode((*C.uchar)(&encoded[0]), C.size_t(len(encoded)), (*C.uchar)(&img.Pix[0]), C.int(size.X), C.int(size.Y)) {
		return nil, fmt.Errorf("%w, or of a kind that libheif %s cannot decode", photo.ErrDamaged, SystemVersion())
	}
	return photo.SourceOf(img, photo.Coding{}), nil
}
