package video

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/binary"
	"fmt"
	"io"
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
	readBytes  = 64 << 10
	// maxJPEGBytes bounds the memory that a frame which never ends can take.
	maxJPEGBytes = 32 << 20
)

// JPEG markers, each of which follows a 0xff.
const (
	markerSOI = 0xd8 // start of a picture
	markerEOI = 0xd9 // its end
	markerCOM = 0xfe // a comment
)

// isMJPEG reports whether a video's first bytes are a JPEG's, or the text of a multipart header and then a JPEG's.
func isMJPEG(head []byte) bool {
	before, _, found := bytes.Cut(head[:min(len(head), sniffBytes)], []byte{0xff, markerSOI, 0xff})
	return found && !slices.ContainsFunc(before, func(b byte) bool { return b < '\t' || b > '~' })
}

// splitJPEGs returns a function that gives each JPEG as soon as its last byte has come. It finds them by their own
// markers, so it reads bare JPEGs in a row and multipart HTTP alike, however wrong a camera's boundaries and lengths are.
func splitJPEGs(in io.Reader) (next func() ([]byte, error)) {
	jpegs, at := bufio.NewScanner(in), 0 // at is how far the present JPEG has been searched for its end
	jpegs.Buffer(make([]byte, readBytes), 2*maxJPEGBytes)
	jpegs.Split(func(data []byte, atEOF bool) (advance int, jpeg []byte, err error) {
		start := bytes.Index(data, []byte{0xff, markerSOI})
		if start < 0 {
			return max(0, len(data)-1), nil, nil
		}
		var whole bool
		if at, whole = jpegEnd(data[start:], max(at, 2)); !whole && !atEOF && len(data) < maxJPEGBytes {
			return start, nil, nil
		}
		end := min(start+at, len(data))
		at = 0
		if !whole { // it may lack nothing but its end marker
			end = len(data)
		}
		return end, data[start:end], nil
	})
	return func() ([]byte, error) {
		if !jpegs.Scan() {
			return nil, cmp.Or(jpegs.Err(), io.EOF)
		}
		return bytes.Clone(jpegs.Bytes()), nil
	}
}

// jpegEnd searches a JPEG, from an offset on, for its end or the start of the next. If neither has come, it returns where to go on.
func jpegEnd(data []byte, at int) (end int, found bool) {
	for at < len(data) {
		rest := photo.NextJPEGMarker(data[at:])
		at = len(data) - len(rest)
		switch {
		case rest == nil:
			return at - 1, false // the last byte may begin a marker
		case rest[1] == markerSOI:
			return at, true
		case rest[1] == markerEOI:
			return at + 2, true
		case len(rest) < 4:
			return at, false
		}
		at += 2 + int(binary.BigEndian.Uint16(rest[2:])) // a segment is skipped whole, since an EXIF thumbnail in it has markers of its own
	}
	return at, false
}

// newestOnly reads JPEGs in the background and keeps only the newest, so
// that a live stream does not fall behind where decoding is slower than the camera.
func newestOnly(next func() ([]byte, error)) func() ([]byte, error) {
	newest := make(chan []byte, 1)
	go func() {
		defer close(newest)
		for jpeg, err := next(); err == nil; jpeg, err = next() {
			select {
			case <-newest:
			default:
			}
			newest <- jpeg
		}
	}()
	return func() ([]byte, error) {
		if jpeg, more := <-newest; more {
			return jpeg, nil
		}
		return nil, io.EOF
	}
}

// mjpegDecoder reads JPEGs in a row.
type mjpegDecoder struct {
	nextJPEG func() ([]byte, error)
	closer   io.Closer
	frame    []byte
}

// newMJPEGFile gives every frame of a recording. Its first bytes, which in still has to give, are in head.
func newMJPEGFile(head []byte, in io.Reader, closer io.Closer) *File {
	const commentAt = 6 // after two markers and a length
	var rate float64
	_, _ = fmt.Fscanf(bytes.NewReader(head[min(commentAt, len(head)):]), rateComment, &rate) // others' recordings have none
	return newFile(&mjpegDecoder{nextJPEG: splitJPEGs(in), closer: closer}, rate)
}

// newMJPEGStream gives the newest frame of a live stream.
func newMJPEGStream(in io.Reader, closer io.Closer) *mjpegDecoder {
	return &mjpegDecoder{nextJPEG: newestOnly(splitJPEGs(in)), closer: closer}
}

func (d *mjpegDecoder) next() (_ time.Duration, err error) {
	d.frame, err = d.nextJPEG()
	return untimed, err
}

func (d *mjpegDecoder) picture() (raster.Image, error) { return decodeJPEG(d.frame) }
func (d *mjpegDecoder) close()                         { d.closer.Close() }

// decodeJPEG refuses a frame that is cut short or damaged. It lets a suspect one pass, since some cameras send no others.
func decodeJPEG(frame []byte) (raster.Image, error) {
	p, err := photo.Open(frame)
	if err == nil {
		err = checkFrameSize(p.Bounds().Size())
	}
	if err != nil {
		return raster.Image{}, err
	}
	return p.Decode(0)
}
