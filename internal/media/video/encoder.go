package video

import (
	"encoding/binary"
	"fmt"
	"image"
	"os"
	"slices"

	"github.com/setcv/setcv/internal/media/photo"
	"github.com/setcv/setcv/internal/raster"
)

// encoder is a video file that takes one frame after another. All that it has
// taken, but for about the last second, plays even if it is never closed.
type encoder interface {
	// add appends a picture so many times.
	add(picture raster.Image, times int) error
	close() error
}

// mjpegEncoder writes JPEGs in a row, which needs no FFmpeg.
type mjpegEncoder struct {
	file    *os.File
	comment []byte // a whole segment
}

func newMJPEGEncoder(path string, rate float64, _ image.Point) (encoder, error) {
	file, err := os.Create(path)
	if err != nil {
		return nil, err
	}
	text := fmt.Sprintf(rateComment, rate)
	return mjpegEncoder{file, append(binary.BigEndian.AppendUint16([]byte{0xff, markerCOM}, uint16(2+len(text))), text...)}, nil
}

func (r mjpegEncoder) add(picture raster.Image, times int) error {
	frame, err := photo.Encode(picture, ".jpg")
	if err != nil {
		return err
	}
	frame = slices.Insert(frame, 2, r.comment...)
	for range times {
		if _, err := r.file.Write(frame); err != nil {
			return err
		}
	}
	return nil
}

func (r mjpegEncoder) close() error { return r.file.Close() }
