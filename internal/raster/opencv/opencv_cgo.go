//go:build cgo

package opencv

/*
#cgo !windows pkg-config: opencv4
#cgo CXXFLAGS: --std=c++11
#include <stdlib.h>
#include "shim.h"
*/
import "C"

import (
	"errors"
	"runtime"
	"strings"
	"sync"
	"unsafe"

	"gocv.io/x/gocv"
)

// Available says whether this build has OpenCV.
const Available = true

// Setup readies the back end for a command or its tests: quiet, with few heaps, and with
// one thread a call, since pictures and frames are read side by side in goroutines.
func Setup() {
	Quiet()
	LimitHeaps()
	SetThreads(1)
}

var quiet sync.Once

// Quiet stops OpenCV and the picture libraries from writing to the
// terminal. It affects the whole process, so it is for commands, not libraries.
// What Go writes to os.Stderr still shows.
func Quiet() { quiet.Do(func() { C.setcv_quiet() }) }

// SetThreads sets how many threads one OpenCV call may use, for the whole process.
func SetThreads(n int) { C.setcv_set_threads(C.int(n)) }

// LimitHeaps has the process's threads share one C heap for every two cores.
// glibc would give each thread its own, and since goroutines wander between
// threads, each heap would in time grow to the size of a whole picture's work.
func LimitHeaps() { C.setcv_limit_heaps(C.int(max(1, runtime.GOMAXPROCS(0)/2))) }

// Version returns the version of the OpenCV library in use, such as "4.6.0".
func Version() string { return C.GoString(C.setcv_version()) }

// BuildInformation returns OpenCV's own account of how it was built.
func BuildInformation() string { return C.GoString(C.setcv_build_information()) }

// failure turns the message that a guarded call returns, if any, into an error, and frees it.
func failure(message *C.char) error {
	if message == nil {
		return nil
	}
	defer C.free(unsafe.Pointer(message))
	return errors.New(strings.Join(strings.Fields(C.GoString(message)), " "))
}

// pointer returns the cv::Mat behind m.
func pointer(m gocv.Mat) unsafe.Pointer { return unsafe.Pointer(m.Ptr()) }
