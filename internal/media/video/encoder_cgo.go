//go:build cgo

package video

import (
	"errors"
	"image"
	"path/filepath"
	"strings"

	"gocv.io/x/gocv"

	"github.com/setcv/setcv/internal/raster"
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

// encoderReel is a file that OpenCV encodes.
type encoderReel struct {
	writer *gocv.VideoWriter
	path   string
	size   image.Point
}

func newEncoderReel(path string, rate float64, size image.Point) (reel, error) {
	size = image.Pt(max(2, size.X&^1), max(2, size.Y&^1)) // H.264 needs even sides
	for _, codec := range codecs[strings.ToLower(filepath.Ext(path))] {
		writer, err := gocv.VideoWriterFile(path, codec, rate, size.X, size.Y, true)
		if err != nil {
			return nil, err
		}
		if writer.IsOpened() { // a failed open returns no error
			return &encoderReel{writer, path, size}, nil
		}
		writer.Close()
	}
	return nil, errors.New("this OpenCV cannot write that kind of video: try a name that ends in .avi")
}

func (r *encoderReel) add(picture raster.Image, times int) error {
	if picture.Size() != r.size { // the writer would drop it silently
		var resized raster.Image
		raster.ResizeLinear(&resized, picture, r.size)
		picture = resized
	}
	mat := picture.Mat()
	defer mat.Close()
	for range times {
		_ = r.writer.Write(mat) // never reports a failure; finish finds it
	}
	return nil
}

// finish closes the file and opens it again, the only way to learn of a full disk.
func (r *encoderReel) finish() error {
	r.writer.Close()
	file, err := OpenFile(r.path)
	if err != nil {
		return errors.New("the recording does not play: the disk may be full")
	}
	file.Close()
	return nil
}
