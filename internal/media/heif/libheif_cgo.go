//go:build cgo

package heif

/*
#cgo CXXFLAGS: --std=c++11
#cgo linux LDFLAGS: -ldl
#include "libheif.h"
*/
import "C"

import (
	"errors"
	"fmt"
	"image"
	"strings"
	"sync"
	"unsafe"

	"github.com/setcv/setcv/internal/media/photo"
)

// The library is loaded on first use, so it costs nothing at start-up and is not needed to build.
var load = sync.OnceValue(func() string { return C.GoString(C.setcv_heif_load()) })

// SystemVersion returns the version of the system's libheif, or "" if there is none with an HEVC decoder.
func SystemVersion() string { return load() }

// DecodeWithSystem decodes a HEIC file with the system's libheif, which must be there.
func DecodeWithSystem(encoded []byte) (photo.Source, error) {
	var picture C.setcv_heif_picture
	defer C.setcv_heif_release(&picture)
	if !C.setcv_heif_decode(unsafe.Pointer(unsafe.SliceData(encoded)), C.size_t(len(encoded)), &picture) {
		// The library's messages may quote bytes of the file.
		message := fmt.Sprintf("%+q", strings.TrimSpace(C.GoString(&picture.message[0])))
		return nil, errors.New("libheif says " + message)
	}
	img := &image.NRGBA{Stride: int(picture.stride), Rect: image.Rect(0, 0, int(picture.width), int(picture.height))}
	img.Pix = unsafe.Slice((*byte)(picture.pixels), img.PixOffset(img.Rect.Dx(), img.Rect.Dy()-1))
	pixels, err := photo.FromImage(img) // a copy, since the library's memory is freed
	return photo.SourceOf(pixels, photo.Coding{}), err
}
