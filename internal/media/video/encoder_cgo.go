//go:build cgo

package video

import (
	"errors"
	"image"
	"path/filepath"
	"strings"

	"github.com/setcv/setcv/internal/media/ffmpeg"
	"github.com/setcv/setcv/internal/raster"
)

// The encoders to try, in order. Browsers play H.264, which not every FFmpeg can write.
var (
	h264Encoders = []string{"libx264", "libopenh264", "mpeg4"}
	encoders     = map[string][]string{".mp4": h264Encoders, ".mov": h264Encoders, ".mkv": h264Encoders, ".avi": {"mjpeg"}}
)

func canEncode(extension string) error {
	if encoders[extension] == nil {
		return errors.New("a recording's name must end in .mp4, .mov, .mkv, .avi or .mjpeg")
	}
	return nil
}

// ffmpegEncoder writes a video whose frames all have one size.
type ffmpegEncoder struct {
	*ffmpeg.Encoder
	size image.Point
}

func newFFmpegEncoder(path string, rate float64, size image.Point) (encoder, error) {
	size = image.Pt(max(2, size.X&^1), max(2, size.Y&^1)) // H.264 needs even sides
	e, err := ffmpeg.Create(path, encoders[strings.ToLower(filepath.Ext(path))], rate, size)
	return ffmpegEncoder{e, size}, err
}

func (e ffmpegEncoder) add(picture raster.Image, times int) error {
	return e.Write(letterbox(picture, e.size), times)
}

func (e ffmpegEncoder) close() error { return e.Close() }

// letterbox returns a picture at another size with its shape kept, between black bars if need be.
func letterbox(picture raster.Image, size image.Point) raster.Image {
	if picture.Size() == size {
		return picture
	}
	scale := min(float64(size.X)/float64(picture.Width), float64(size.Y)/float64(picture.Height))
	scaled := func(side int) int { return max(1, int(float64(side)*scale+0.5)) }
	var inner raster.Image
	raster.ResizeLinear(&inner, picture, image.Pt(scaled(picture.Width), scaled(picture.Height)))
	boxed, corner := raster.New(size, raster.BGR), size.Sub(inner.Size()).Div(2)
	for y := range inner.Height {
		copy(boxed.Row(corner.Y + y)[corner.X*raster.BGR:], inner.Row(y))
	}
	return boxed
}
