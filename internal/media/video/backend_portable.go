//go:build !cgo

package video

import (
	"context"
	"image"
	"io"

	"github.com/setcv/setcv/internal/raster/opencv"
)

var (
	errOnlyMJPEG = opencv.Needed("any video but MJPEG")
	errNoEncoder = opencv.Needed("a recording that is not .mjpeg")
)

func openCamera(Source) (decoder, error)                              { return nil, errCameraNeedsOpenCV }
func openFFmpegFile(string) (timedDecoder, error)                     { return nil, errOnlyMJPEG }
func openFFmpegPipe(context.Context, io.Reader) (timedDecoder, error) { return nil, errOnlyMJPEG }
func openFFmpegStream(context.Context, string) (decoder, error)       { return nil, errOnlyMJPEG }

func canEncode(string) error                                    { return errNoEncoder }
func newEncoderReel(string, float64, image.Point) (reel, error) { return nil, errNoEncoder }
