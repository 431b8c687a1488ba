//go:build cgo

package video

import (
	"os"
	"strings"
	"sync"

	"gocv.io/x/gocv"
)

// The options of FFmpeg for streams.
const (
	// A stalled stream would block for 30 s, and a slow one be probed for 20 s.
	httpOptions = "timeout;2000000|probesize;32|analyzeduration;1"
	// To FFmpeg 4, RTSP's "timeout" means to listen as a server; later versions ignore "stimeout".
	rtspOptions = "rtsp_transport;tcp|stimeout;2000000|analyzeduration;1000000"
)

func openStream(s Source) (source, error) {
	options := httpOptions
	if strings.HasPrefix(s.Address, "rtsp") {
		options = rtspOptions
	}
	capture, ok := openFFmpeg(s.Address, options)
	if !ok {
		return nil, errNoStream
	}
	return &openCVCapture{capture: capture}, nil
}

// optionsLock guards the environment variable, which is OpenCV's only way to take FFmpeg's options.
var optionsLock sync.Mutex

// openFFmpeg names the back end, because OpenCV would otherwise run an address
// that FFmpeg rejects as a GStreamer pipeline. Options that the user has set win.
func openFFmpeg(address, options string) (*gocv.VideoCapture, bool) {
	const variable = "OPENCV_FFMPEG_CAPTURE_OPTIONS"
	optionsLock.Lock()
	defer optionsLock.Unlock()
	if _, set := os.LookupEnv(variable); !set && options != "" {
		_ = os.Setenv(variable, options) // fails only on a malformed name
		defer func() { _ = os.Unsetenv(variable) }()
	}
	capture, err := gocv.VideoCaptureFileWithAPI(address, gocv.VideoCaptureFFmpeg)
	if err != nil {
		capture.Close() // a failed open still returns a capture
		return nil, false
	}
	return capture, true
}
