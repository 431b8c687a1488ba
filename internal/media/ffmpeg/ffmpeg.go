//go:build cgo

// Package ffmpeg decodes and encodes video with the FFmpeg libraries that OpenCV is built on.
// OpenCV's own wrapper of them crashes when a video changes its size or pixel format, cannot
// be interrupted, and says nothing of a damaged frame, a refused password or a full disk.
// The binding go-astiav supports one major version of FFmpeg at a time, and distributions differ.
package ffmpeg

/*
#cgo pkg-config: libavformat libavcodec libavutil libswscale
#include <libavutil/avutil.h>
#include <libavutil/dict.h>
*/
import "C"

import (
	"errors"
	"io"
	"net/http"
	"syscall"
	"unsafe"
)

// What FFmpeg would print is returned as errors, or is about a frame that is left out.
func init() { C.av_log_set_level(C.AV_LOG_QUIET) }

// ErrNoDecoder is for a codec that this FFmpeg was built without.
var ErrNoDecoder = errors.New("install the full build of FFmpeg")

// StatusError is the status code with which an HTTP or RTSP server refused.
type StatusError int

func (e StatusError) Error() string { return http.StatusText(int(e)) }

// RedirectError is the address to which an RTSP server sends its client.
type RedirectError string

func (RedirectError) Error() string { return "the camera redirects to another address" }

var knownErrors = map[C.int]error{
	C.AVERROR_EOF:               io.EOF,
	C.AVERROR_HTTP_BAD_REQUEST:  StatusError(http.StatusBadRequest),
	C.AVERROR_HTTP_UNAUTHORIZED: StatusError(http.StatusUnauthorized),
	C.AVERROR_HTTP_FORBIDDEN:    StatusError(http.StatusForbidden),
	C.AVERROR_HTTP_NOT_FOUND:    StatusError(http.StatusNotFound),
	C.AVERROR_HTTP_SERVER_ERROR: StatusError(http.StatusInternalServerError),
}

// failure returns the error that a result of FFmpeg's stands for, if any.
func failure(status C.int) error {
	const highestErrno = 255 // FFmpeg's own codes are four letters, and so far larger
	switch {
	case status >= 0:
		return nil
	case knownErrors[status] != nil:
		return knownErrors[status]
	case -status <= highestErrno:
		return syscall.Errno(-status)
	}
	var text [C.AV_ERROR_MAX_STRING_SIZE]C.char
	C.av_strerror(status, &text[0], C.size_t(len(text)))
	return errors.New(C.GoString(&text[0]))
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
