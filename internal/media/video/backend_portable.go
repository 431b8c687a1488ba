//go:build !cgo

package video

import (
	"context"
	"image"
	"io"
	"net/url"

	"github.com/setcv/setcv/internal/raster/opencv"
)

var (
	errOnlyMJPEG = opencv.Needed("any video but MJPEG")
	errNoEncoder = opencv.Needed("a recording that is not .mjpeg")
)

func openCamera(context.Context, Source) (decoder, error)            { return nil, errCameraNeedsOpenCV }
func openFFmpegFile(string) (*File, error)                           { return nil, errOnlyMJPEG }
func openFFmpegPipe(context.Context, io.Reader) (*File, error)       { return nil, errOnlyMJPEG }
func (*stream) openFFmpeg(context.Context, url.URL) (decoder, error) { return nil, errOnlyMJPEG }

func canEncode(string) error                                         { return errNoEncoder }
func newFFmpegEncoder(string, float64, image.Point) (encoder, error) { return nil, errNoEncoder }
