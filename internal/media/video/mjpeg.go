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

	"github.com/setcv/setcv/internal/media/photo"
	"github.com/setcv/setcv/internal/raster"
)

const (
	mjpegExtension = ".mjpeg"
	// rateComment starts each frame of our own recordings. Bare JPEGs have no other way to state their rate.
	rateComment = "setcv: %g frames a second"
	// sniffBytes is enough for a part's headers, and less than any frame of a table.
	sniffBytes = 512
)

func buffered(in io.Reader) *bufio.Reader { return bufio.NewReaderSize(in, 64<<10) }

// isMJPEG reports whether a JPEG comes first, or after the text of a multipart header. It consumes nothing.
func isMJPEG(in *bufio.Reader) bool {
	head, _ := in.Peek(sniffBytes) // a failure shows again at the next read
	before, _, found := bytes.Cut(head, []byte{0xff, markerSOI, 0xff})
	return found && !slices.ContainsFunc(before, func(b byte) bool { return b < '\t' || b > '~' })
}

// mjpegDecoder reads every frame of an MJPEG recording.
type mjpegDecoder struct {
	jpegs  jpegReader
	closer io.Closer
	frame  []byte
	rate   float64
}

func newMJPEGDecoder(in *bufio.Reader, closer io.Closer) *mjpegDecoder {
	d := &mjpegDecoder{jpegs: jpegReader{in: in}, closer: closer}
	const commentAt = 6 // after two markers and a length
	if head, _ := in.Peek(sniffBytes); len(head) > commentAt {
		_, _ = fmt.Sscanf(string(head[commentAt:]), rateComment, &d.rate) // others' recordings have none
	}
	return d
}

func (d *mjpegDecoder) next() (err error) {
	d.frame, err = d.jpegs.next()
	return err
}

func (d *mjpegDecoder) picture() (raster.Image, error)   { return decodeJPEG(d.frame) }
func (d *mjpegDecoder) timestamp() (time.Duration, bool) { return 0, false }
func (d *mjpegDecoder) timing() timing                   { return timing{rate: d.rate} }
func (d *mjpegDecoder) close()                           { d.closer.Close() }

// mjpegStream reads a live stream in the background and keeps only its newest
// frame, so that it does not fall behind where decoding is slower than the camera.
type mjpegStream struct {
	newest chan []byte
	err    error // set before newest is closed
	closer io.Closer
	frame  []byte
}

func newMJPEGStream(in *bufio.Reader, closer io.Closer) *mjpegStream {
	s := &mjpegStream{newest: make(chan []byte, 1), closer: closer}
	go func() {
		defer close(s.newest)
		for jpegs := (jpegReader{in: in}); ; {
			var frame []byte
			if frame, s.err = jpegs.next(); s.err != nil {
				return
			}
			select {
			case <-s.newest:
			default:
			}
			s.newest <- frame
		}
	}()
	return s
}

func (s *mjpegStream) next() error {
	var more bool
	if s.frame, more = <-s.newest; !more {
		return s.err
	}
	return nil
}

func (s *mjpegStream) picture() (raster.Image, error) { return decodeJPEG(s.frame) }
func (s *mjpegStream) close()                         { s.closer.Close() }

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
