//go:build cgo

package opencv

// #include <stdlib.h>
// #include "video.h"
import "C"

import (
	"encoding/binary"
	"strconv"
	"unsafe"

	"gocv.io/x/gocv"
)

// FourCC returns the number that stands for a codec's four letters, such as "MJPG".
func FourCC(letters string) int { return int(binary.LittleEndian.Uint32([]byte(letters))) }

// Camera is a gocv.VideoCapture that returns errors.
type Camera struct{ capture unsafe.Pointer }

// OpenCamera opens a camera by its number, or a V4L2 device by its path.
func OpenCamera(address string) (Camera, error) {
	number, err := strconv.Atoi(address)
	if err != nil {
		number = -1
	}
	device := C.CString(address)
	defer C.free(unsafe.Pointer(device))
	var capture unsafe.Pointer
	err = failure(C.setcv_camera_open(device, C.int(number), &capture))
	return Camera{capture}, err
}

// Set asks for a setting, and reports whether the camera took it.
func (c Camera) Set(property gocv.VideoCaptureProperties, value int) bool {
	return failure(C.setcv_camera_set(c.capture, C.int(property), C.double(value))) == nil
}

// Get returns a setting, or 0 if the camera does not tell.
func (c Camera) Get(property gocv.VideoCaptureProperties) int {
	var value C.double
	_ = failure(C.setcv_camera_get(c.capture, C.int(property), &value))
	return int(value)
}

// Grab waits for the next frame.
func (c Camera) Grab() error { return failure(C.setcv_camera_grab(c.capture)) }

// Retrieve writes the frame that was grabbed to dst. An error is about that frame alone.
func (c Camera) Retrieve(dst gocv.Mat) error {
	return failure(C.setcv_camera_retrieve(c.capture, pointer(dst)))
}

// Close lets go of the camera.
func (c Camera) Close() { _ = failure(C.setcv_camera_close(c.capture)) }
