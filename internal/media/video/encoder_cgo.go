//go:build cgo

package video

import (
	"errors"
	"image"
	"path/filepath"
	"strings"

	"github.com/setcv/setcv/internal/raster"
	"github.com/setcv/setcv/internal/raster/opencv"
)

// codecs lists what to try for each kind of file. Browsers play avc1, which not every OpenCV can write.
var codecs = map[string][]string{
	".mp4": {"avc1", "mp4v"}, ".mov": {"avc1", "mp4v"}, ".mkv": {"avc1", "mp4v"}, ".avi": {"MJPG"},
}

func canEncode(extension string) error {
	if codecs[extension] == nil {
		return errors.New("a recording's name must end in .mp4, .mov, .mkv, .avi or .mjpeg")
	}
	return nil
}

// encoderReel is a file that OpenCV encodes. Its frames all have one size.
type encoderReel struct {
	writer opencv.Writer
	path   string
	size   image.Point
}

func newEncoderReel(path string, rate float64, size image.Point) (reel, error) {
	size = image.Pt(max(2, size.X&^1), max(2, size.Y&^1)) // H.264 needs even sides
	for _, codec := range codecs[strings.ToLower(filepath.Ext(path))] {
		if writer, err := opencv.OpenWriter(path, codec, rate, size); err == nil {
			return encoderReel{writer, path, size}, nil
		}
	}
	return nil, errors.New("this OpenCV cannot write that kind of video: try a name that ends in .avi")
}

func (r encoderReel) add(picture raster.Image, times int) error {
	mat := letterbox(picture, r.size).Mat()
	defer mat.Close()
	for range times {
		if err := r.writer.Write(mat); err != nil {
			return err
		}
	}
	return nil
}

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

// finish closes the file and opens it again, the only way to learn of a full disk.
func (r encoderReel) finish() error {
	if err := r.writer.Close(); err != nil {
		return err
	}
	file, err := OpenFile(r.path)
	if err != nil {
		return errors.New("the recording does not play: the disk may be full")
	}
	file.Close()
	return nil
}
