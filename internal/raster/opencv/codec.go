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
// error for each way to fail.
func Decode(encoded []byte, flags gocv.IMReadFlag, dst *gocv.Mat) error {
	if len(encoded) == 0 {
		return ErrNoPicture
	}
	err := failure(C.setcv_decode(unsafe.Pointer(&encoded[0]), C.int(len(encoded)), C.int(flags), pointer(*dst)))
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

// Allocate gives dst a size and a type, and leaves its pixels unset. It fails
// when memory runs out, where an OpenCV call that had to allocate would abort.
func Allocate(dst *gocv.Mat, rows, cols int, kind gocv.MatType) error {
	return failure(C.setcv_allocate(pointer(*dst), C.int(rows), C.int(cols), C.int(kind)))
}

// ConvertRows is gocv.CvtColor from 8-bit pixels whose rows start stride bytes
// apart, which GoCV cannot view without a copy. The size is that of dst.
func ConvertRows(pixels []byte, channels, stride int, code gocv.ColorConversionCode, dst *gocv.Mat) error {
	if dst.Empty() || len(pixels) < (dst.Rows()-1)*stride+dst.Cols()*channels {
		return errors.New("the pixels do not fill the picture")
	}
	return failure(C.setcv_convert_rows(unsafe.Pointer(&pixels[0]), C.int(channels), C.int(stride), C.int(code), pointer(*dst)))
}
