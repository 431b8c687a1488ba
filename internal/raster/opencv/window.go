//go:build cgo

package opencv

// #include <stdlib.h>
// #include "window.h"
import "C"

import (
	"unsafe"

	"gocv.io/x/gocv"
)

// OpenWindow opens a window that the user can resize, with no toolbar. The
// caller must know that one can open: Qt aborts otherwise.
func OpenWindow(title string) error {
	return onWindow(title, func(name *C.char) *C.char { return C.setcv_window_open(name) })
}

// ResizeWindow sets a window's size in pixels.
func ResizeWindow(title string, width, height int) error {
	return onWindow(title, func(name *C.char) *C.char { return C.setcv_window_resize(name, C.int(width), C.int(height)) })
}

// SetFullScreen has a window fill the screen, or not.
func SetFullScreen(title string, full bool) error {
	var flag C.int
	if full {
		flag = 1
	}
	return onWindow(title, func(name *C.char) *C.char { return C.setcv_window_fill_screen(name, flag) })
}

// ShowInWindow gives a window its picture.
func ShowInWindow(title string, picture gocv.Mat) error {
	return onWindow(title, func(name *C.char) *C.char { return C.setcv_window_show(name, pointer(picture)) })
}

// WindowProperty returns -1 if the toolkit does not know the property, or the window is gone.
func WindowProperty(title string, property gocv.WindowPropertyFlag) float64 {
	var value C.double
	if onWindow(title, func(name *C.char) *C.char { return C.setcv_window_property(name, C.int(property), &value) }) != nil {
		return -1 // OpenCV 4.13 throws once the user has closed it
	}
	return float64(value)
}

// CloseWindow closes a window, which may be gone already.
func CloseWindow(title string) {
	_ = onWindow(title, func(name *C.char) *C.char { return C.setcv_window_close(name) })
}

// WaitKey draws the windows and returns the full code of a key, or -1 if none came in time.
func WaitKey(milliseconds int) int {
	var key C.int
	if failure(C.setcv_wait_key(C.int(milliseconds), &key)) != nil {
		return -1
	}
	return int(key)
}

func onWindow(title string, call func(name *C.char) *C.char) error {
	name := C.CString(title)
	defer C.free(unsafe.Pointer(name))
	return failure(call(name))
}
