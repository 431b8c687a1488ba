//go:build cgo

package ffmpeg

// #include <libavutil/error.h>
import "C"

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"syscall"
)

var errNoMemory = syscall.ENOMEM

// StatusError is the status code with which an HTTP or RTSP server refused.
type StatusError int

func (e StatusError) Error() string { return http.StatusText(int(e)) }

// NoDecoderError names a codec that this FFmpeg was built without.
type NoDecoderError string

func (e NoDecoderError) Error() string {
	return fmt.Sprintf("this system's FFmpeg cannot decode %s: install its full build", string(e))
}

// TooLargeError is the size of frames that are above Options.MaxPixels.
type TooLargeError struct{ Width, Height int }

func (e TooLargeError) Error() string { return fmt.Sprintf("%d x %d is too large", e.Width, e.Height) }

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
