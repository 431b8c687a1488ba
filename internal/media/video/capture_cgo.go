//go:build cgo

package video

import (
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
	"time"

	"gocv.io/x/gocv"

	"github.com/setcv/setcv/internal/raster"
	"github.com/setcv/setcv/internal/raster/opencv"
)

// readFrame reads a capture's next frame, and reports whether there was one in BGR.
func readFrame(capture *gocv.VideoCapture) (Frame, bool) {
	spare := spareImage()
	mat := spare.Mat() // OpenCV writes to the spare if it has the frame's size, and else allocates
	defer mat.Close()
	if !capture.Read(&mat) {
		return Frame{}, false
	}
	pixels, err := raster.FromMat(mat)
	if err != nil {
		return Frame{}, false
	}
	if spare.Empty() || &pixels.Pix[0] != &spare.Pix[0] {
		spare.Reshape(pixels.Size(), raster.BGR)
		copy(spare.Pix, pixels.Pix)
	}
	return Frame{Image: spare}, true
}

// Properties that this GoCV has no names for.
const (
	orientationMeta gocv.VideoCaptureProperties = 48
	orientationAuto gocv.VideoCaptureProperties = 49
)

// openCVCapture is a source that OpenCV decodes.
type openCVCapture struct {
	capture *gocv.VideoCapture
	turn    int // degrees clockwise that make a frame upright
}

func openContainer(path string) (source, error) {
	capture, ok := openFFmpeg(path, "")
	if !ok {
		return nil, errNoVideo
	}
	width, height := capture.Get(gocv.VideoCaptureFrameWidth), capture.Get(gocv.VideoCaptureFrameHeight)
	var err error
	switch {
	case width*height > maxPixels:
		err = fmt.Errorf("its frames of %.0f x %.0f pixels are above the limit of %d megapixels", width, height, maxPixels/1_000_000)
	case capture.CodecString() == "ansi": // FFmpeg plays a text file as a film of a terminal
		err = errNoVideo
	}
	if err != nil {
		capture.Close()
		return nil, err
	}
	return &openCVCapture{capture, uprightTurn(capture)}, nil
}

func (f *openCVCapture) read() (Frame, error) {
	frame, ok := readFrame(f.capture)
	if !ok {
		return Frame{}, io.EOF
	}
	frame = f.upright(frame)
	frame.Time = time.Duration(math.Round(f.capture.Get(gocv.VideoCapturePosMsec)*1000)) * time.Microsecond
	return frame, nil
}

func (f *openCVCapture) skip(n int)     { f.capture.Grab(n) }
func (f *openCVCapture) rate() float64  { return f.capture.Get(gocv.VideoCaptureFPS) }
func (f *openCVCapture) count() float64 { return f.capture.Get(gocv.VideoCaptureFrameCount) }
func (f *openCVCapture) close()         { f.capture.Close() }

// uprightTurn takes over turning a phone's video, which OpenCV 4.6 turns the
// wrong way: it reports the angle anticlockwise.
func uprightTurn(capture *gocv.VideoCapture) int {
	capture.Set(orientationAuto, 0)
	turn := int(capture.Get(orientationMeta))
	if strings.HasPrefix(opencv.Version(), "4.6.") {
		turn = -turn
	}
	return (turn%360 + 360) % 360
}

// upright returns the frame turned, and releases it if that is another.
func (f *openCVCapture) upright(frame Frame) Frame {
	code, turns := map[int]gocv.RotateFlag{
		90: gocv.Rotate90Clockwise, 180: gocv.Rotate180Clockwise, 270: gocv.Rotate90CounterClockwise,
	}[f.turn]
	if !turns {
		return frame
	}
	turned, size := Frame{Image: spareImage()}, frame.Image.Size()
	if code != gocv.Rotate180Clockwise {
		size.X, size.Y = size.Y, size.X
	}
	turned.Image.Reshape(size, raster.BGR)
	from, to := frame.Image.Mat(), turned.Image.Mat()
	defer from.Close()
	defer to.Close()
	gocv.Rotate(from, &to, code)
	frame.Release()
	return turned
}

func openCamera(s Source) (source, error) {
	var capture *gocv.VideoCapture
	var err error
	if number, notNumber := strconv.Atoi(s.Address); notNumber == nil {
		capture, err = gocv.VideoCaptureDevice(number)
	} else if err = (Camera{Device: s.Address}).Check(); err != nil {
		return nil, err
	} else {
		capture, err = gocv.VideoCaptureFileWithAPI(s.Address, gocv.VideoCaptureV4L2)
	}
	if err != nil {
		capture.Close() // a failed open still returns a capture
		return nil, errCameraBusy
	}
	// Raw frames, the default, fill the USB bus at a few a second. The format must be set before the size.
	capture.Set(gocv.VideoCaptureFOURCC, capture.ToCodec("MJPG"))
	capture.Set(gocv.VideoCaptureFrameWidth, float64(s.Size.X))
	capture.Set(gocv.VideoCaptureFrameHeight, float64(s.Size.Y))
	capture.Set(gocv.VideoCaptureFPS, cameraRate)
	return &openCVCapture{capture: capture}, nil
}
