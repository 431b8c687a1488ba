//go:build cgo

package opencv

// #include <stdlib.h>
// #include "shim.h"
import "C"

import (
	"errors"
	"unsafe"

	"gocv.io/x/gocv"
)

// ErrNoPicture means that no decoder made a picture of the bytes.
var ErrNoPicture = errors.New("no picture could be decoded")

// Decode is gocv.IMDecode into dst, without its copy of the bytes, and with an
// error for each way to fail. If the picture takes exactly the bytes of room, it
// is decoded there, and dst is a view of room.
func Decode(encoded []byte, flags gocv.IMReadFlag, room []byte, dst *gocv.Mat) error {
	if len(encoded) == 0 {
		return ErrNoPicture
	}
	data, lent := unsafe.Pointer(&encoded[0]), unsafe.Pointer(unsafe.SliceData(room))
	err := failure(C.setcv_decode(data, C.int(len(encoded)), C.int(flags), lent, C.size_t(len(room)), pointer(*dst)))
	if err == nil && dst.Empty() {
		return ErrNoPicture
	}
	return err
}

// Encode returns m in the format that an extension such as ".jpg" names.
func Encode(m gocv.Mat, extension string, jpegQuality int) ([]byte, error) {
	name := C.CString(extension)
	defer C.free(unsafe.Pointer(name))
	var data unsafe.Pointer
	var size C.int
	if err := failure(C.setcv_encode(pointer(m), name, C.int(jpegQuality), &data, &size)); err != nil {
		return nil, err
	}
	defer C.free(data)
	return C.GoBytes(data, size), nil
}
