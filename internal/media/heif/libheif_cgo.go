//go:build cgo

package heif

/*
#cgo CXXFLAGS: --std=c++11
#cgo linux LDFLAGS: -ldl
#include "libheif.h"
*/
import "C"

import (
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"strings"
	"sync"
	"unsafe"
)

// Version loads the library and returns its version, or ErrUnavailable.
var Version = sync.OnceValues(func() (string, error) {
	version := C.setcv_heif_load()
	if version == nil {
		return "", ErrUnavailable
	}
	return C.GoString(version), nil
})

// ReadHeader decodes no pixels.
func ReadHeader(encoded []byte) (Header, error) {
	picture, err := read(encoded, false)
	defer C.setcv_heif_release(&picture)
	header := Header{Width: int(picture.width), Height: int(picture.height)}
	const offsetLen = 4 // the block begins with the offset of its TIFF header
	if block := C.GoBytes(picture.exif, picture.exif_size); len(block) > offsetLen {
		header.EXIF = block[min(offsetLen+int(binary.BigEndian.Uint32(block)), len(block)):]
	}
	return header, err
}

// Decode lends a file's main picture to use. The pixels are freed when it returns.
func Decode(encoded []byte, use func(image.Image)) error {
	picture, err := read(encoded, true)
	defer C.setcv_heif_release(&picture)
	if err != nil {
		return err
	}
	img := &image.NRGBA{Stride: int(picture.stride), Rect: image.Rect(0, 0, int(picture.width), int(picture.height))}
	img.Pix = unsafe.Slice((*byte)(picture.pixels), img.PixOffset(img.Rect.Dx(), img.Rect.Dy()-1))
	use(img)
	return nil
}

func read(encoded []byte, decode bool) (C.setcv_heif_picture, error) {
	var picture C.setcv_heif_picture
	if _, err := Version(); err != nil {
		return picture, err
	}
	data := unsafe.Pointer(unsafe.SliceData(encoded))
	if !C.setcv_heif_read(data, C.size_t(len(encoded)), C.bool(decode), &picture) {
		// The library's messages may quote bytes of the file.
		message := fmt.Sprintf("%+q", strings.TrimSpace(C.GoString(&picture.message[0])))
		return picture, errors.New("libheif says " + message)
	}
	return picture, nil
}
