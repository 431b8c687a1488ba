//go:build cgo

package video

/*
#cgo pkg-config: libavformat libavcodec libavutil libswscale
#include <libavutil/avutil.h>
#include <libavutil/dict.h>
*/
import "C"

import (
	"errors"
	"net/http"
	"syscall"
	"unsafe"
)

// What FFmpeg would print is returned as errors, or is about a frame that is left out.
func init() { C.av_log_set_level(C.AV_LOG_QUIET) }

// ffmpegError is one of FFmpeg's own codes of failure.
type ffmpegError C.int

func (e ffmpegError) Error() string {
	var text [C.AV_ERROR_MAX_STRING_SIZE]C.char
	C.av_strerror(C.int(e), &text[0], C.size_t(len(text)))
	return C.GoString(&text[0])
}

// refusalStatus returns the status code with which an HTTP or RTSP server refused FFmpeg, or 0.
func refusalStatus(err error) int {
	code, _ := errors.AsType[ffmpegError](err)
	return map[ffmpegError]int{
		C.AVERROR_HTTP_BAD_REQUEST:  http.StatusBadRequest,
		C.AVERROR_HTTP_UNAUTHORIZED: http.StatusUnauthorized,
		C.AVERROR_HTTP_FORBIDDEN:    http.StatusForbidden,
		C.AVERROR_HTTP_NOT_FOUND:    http.StatusNotFound,
		C.AVERROR_HTTP_SERVER_ERROR: http.StatusInternalServerError,
	}[code]
}

// failure returns the error that a result of FFmpeg's stands for, if any.
func failure(status C.int) error {
	const highestErrno = 255 // FFmpeg's own codes are four letters, and so far larger
	switch {
	case status >= 0:
		return nil
	case -status <= highestErrno:
		return syscall.Errno(-status)
	}
	return ffmpegError(status)
}

// cString returns text for the duration of a call to C. Its memory is Go's.
func cString(text string) *C.char { return (*C.char)(unsafe.Pointer(unsafe.StringData(text + "\x00"))) }

// withOptions calls a function of FFmpeg's that takes a dictionary of options.
func withOptions(options map[string]string, call func(**C.AVDictionary) C.int) error {
	var dictionary *C.AVDictionary
	defer C.av_dict_free(&dictionary)
	for key, value := range options {
		C.av_dict_set(&dictionary, cString(key), cString(value), 0)
	}
	return failure(call(&dictionary))
}
