//go:build cgo

package video

import (
	"context"
	"runtime"
	"time"

	"gocv.io/x/gocv"

	"github.com/setcv/setcv/internal/raster"
	"github.com/setcv/setcv/internal/raster/opencv"
)

// cameraRate is the frames a second asked of a camera. Some start at 5 or 15.
const cameraRate = 30

// cameraDecoder is a camera that OpenCV drives.
type cameraDecoder struct {
	camera opencv.Camera
	frame  gocv.Mat
	jpeg   bool // the frames are left as the camera sent them
}

func openCamera(_ context.Context, s Source) (decoder, error) {
	if runtime.GOOS == "linux" {
		if err := (Camera{Device: s.Address}).Check(); err != nil {
			return nil, err
		}
	}
	camera, err := opencv.OpenCamera(s.Address)
	if err != nil {
		return nil, errCameraBusy
	}
	// Raw frames, the default, fill the USB bus at a few a second. The format must be set before the size.
	mjpg := opencv.FourCC("MJPG")
	camera.Set(gocv.VideoCaptureFOURCC, mjpg)
	camera.Set(gocv.VideoCaptureFrameWidth, s.Size.X)
	camera.Set(gocv.VideoCaptureFrameHeight, s.Size.Y)
	camera.Set(gocv.VideoCaptureFPS, cameraRate)
	// We decode the JPEGs ourselves. From one that the bus cut short, OpenCV would make a picture with half the cards gone.
	jpeg := runtime.GOOS == "linux" && camera.Get(gocv.VideoCaptureFOURCC) == mjpg && camera.Set(gocv.VideoCaptureConvertRGB, 0)
	return &cameraDecoder{camera, gocv.NewMat(), jpeg}, nil
}

func (d *cameraDecoder) next() (time.Duration, error) { return untimed, d.camera.Grab() }

func (d *cameraDecoder) picture() (raster.Image, error) {
	if err := d.camera.Retrieve(d.frame); err != nil {
		return raster.Image{}, err
	}
	if d.jpeg {
		return decodeJPEG(d.frame.ToBytes())
	}
	pixels, err := raster.FromMat(d.frame)
	return Frame{Image: pixels}.Clone().Image, err
}

func (d *cameraDecoder) close() {
	d.camera.Close()
	d.frame.Close()
}
