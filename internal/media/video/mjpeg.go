package video

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"io"
	"os"
	"slices"
	"time"

	"github.com/setcv/setcv/internal/media/files"
	"github.com/setcv/setcv/internal/media/photo"
	"github.com/setcv/setcv/internal/raster"
)

const (
	mjpegExtension = ".mjpeg"
	// rateComment is a JPEG comment by which our own recordings state their rate. Bare JPEGs have no other way.
	rateComment = "setcv: %g frames a second"
)

var jpegStart = []byte{0xff, 0xd8, 0xff}

// mjpegSource is JPEGs in a row.
type mjpegSource struct {
	file   *os.File
	jpegs  *bufio.Scanner
	stated float64
	frames int
}

func openMJPEGFile(path string) (source, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, files.Cause(err)
	}
	in := bufio.NewReader(file)
	head, _ := in.Peek(64)
	if !bytes.HasPrefix(head, jpegStart) {
		file.Close()
		return nil, errNoVideo
	}
	m := &mjpegSource{file: file, jpegs: bufio.NewScanner(in), stated: usualRate}
	if len(head) == 64 {
		_, _ = fmt.Sscanf(string(head[6:]), rateComment, &m.stated)
	}
	m.jpegs.Buffer(nil, 64<<20)
	m.jpegs.Split(splitJPEG)
	return m, nil
}

func splitJPEG(data []byte, _ bool) (advance int, token []byte, err error) {
	if end := bytes.Index(data, []byte{0xff, 0xd9}); end >= 0 {
		return end + 2, data[:end+2], nil
	}
	return 0, nil, nil
}

func (m *mjpegSource) read() (Frame, error) {
	if !m.jpegs.Scan() {
		return Frame{}, io.EOF
	}
	at := time.Duration(float64(m.frames) / m.stated * float64(time.Second))
	m.frames++
	jpeg, err := photo.Open(m.jpegs.Bytes())
	if err != nil {
		return Frame{}, err
	}
	picture, err := jpeg.Decode(0)
	return Frame{picture, at}, err
}

func (m *mjpegSource) skip(n int) {
	for ; n > 0 && m.jpegs.Scan(); n-- {
		m.frames++
	}
}

func (m *mjpegSource) rate() float64  { return m.stated }
func (m *mjpegSource) count() float64 { return 0 }
func (m *mjpegSource) close()         { m.file.Close() }

// mjpegReel is a recording as JPEGs in a row, which needs no OpenCV.
type mjpegReel struct {
	file    *os.File
	comment []byte // a whole segment
}

func newMJPEGReel(path string, rate float64, _ image.Point) (reel, error) {
	file, err := os.Create(path)
	if err != nil {
		return nil, files.Cause(err)
	}
	text := fmt.Sprintf(rateComment, rate)
	return &mjpegReel{file, append(binary.BigEndian.AppendUint16([]byte{0xff, 0xfe}, uint16(2+len(text))), text...)}, nil
}

func (r *mjpegReel) add(picture raster.Image, times int) error {
	jpeg, err := photo.Encode(picture, ".jpg")
	if err != nil {
		return err
	}
	jpeg = slices.Insert(jpeg, 2, r.comment...)
	for range times {
		if _, err := r.file.Write(jpeg); err != nil {
			return files.Cause(err)
		}
	}
	return nil
}

func (r *mjpegReel) finish() error { return r.file.Close() }
