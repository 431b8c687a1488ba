//go:build !cgo

package video

import (
	"image"

	"github.com/setcv/setcv/internal/raster/opencv"
)

var errNoEncoder = opencv.Needed("a recording that is not .mjpeg")

func openCamera(Source) (source, error)    { return nil, opencv.Needed("a camera") }
func openStream(Source) (source, error)    { return nil, opencv.Needed("a stream") }
func openContainer(string) (source, error) { return nil, opencv.Needed("any video but MJPEG") }

func canEncode(string) error                                    { return errNoEncoder }
func newEncoderReel(string, float64, image.Point) (reel, error) { return nil, errNoEncoder }
