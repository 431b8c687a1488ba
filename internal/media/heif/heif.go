// Package heif decodes HEIC, which OpenCV cannot, through the system's libheif.
//
// The library is loaded on first use. So it costs nothing at start-up, is not
// needed to build, and none of its code, which is under the LGPL, is embedded.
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
	"strings"
	"sync"
	"unsafe"
)

// Remedy says how to get the library and its HEVC decoder.
const Remedy = "install libheif (Debian and Ubuntu: libheif1, and libheif-plugin-libde265 where it exists)"

// ErrUnavailable means that the system has no libheif, or one without an HEVC decoder.
var ErrUnavailable = errors.New("no HEIC decoder: " + Remedy)

// Version loads the library and returns its version, or ErrUnavailable.
var Version = sync.OnceValues(func() (string, error) {
	version := C.setcv_heif_load()
	if version == nil {
		return "", ErrUnavailable
	}
	return C.GoString(version), nil
})

// Header describes a file's main picture, as the file's own boxes turn it.
type Header struct {
	Width, Height int
	EXIF          []byte // from its TIFF header on; nil if there is none
}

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

// Pixels are the rows of a picture, in 8-bit RGB or RGBA.
type Pixels struct {
	Data                            []byte
	Width, Height, Channels, Stride int
}

// Decode lends a file's main picture to use. The pixels are freed when it returns.
func Decode(encoded []byte, use func(Pixels) error) error {
	picture, err := read(encoded, true)
	defer C.setcv_heif_release(&picture)
	if err != nil {
		return err
	}
	p := Pixels{Width: int(picture.width), Height: int(picture.height), Channels: int(picture.channels), Stride: int(picture.stride)}
	p.Data = unsafe.Slice((*byte)(picture.pixels), p.Stride*(p.Height-1)+p.Width*p.Channels)
	return use(p)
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
