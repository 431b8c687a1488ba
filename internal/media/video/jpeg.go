package video

import (
	"bufio"
	"encoding/binary"
	"errors"
	"io"

	"github.com/setcv/setcv/internal/media/photo"
	"github.com/setcv/setcv/internal/raster"
)

// JPEG markers, each of which follows a 0xff.
const (
	markerSOF0 = 0xc0 // the lowest that starts a segment
	markerRST0 = 0xd0 // from here to markerEOI, they stand alone
	markerSOI  = 0xd8 // start of a picture
	markerEOI  = 0xd9 // its end
	markerCOM  = 0xfe // a comment
)

// maxJPEGBytes bounds the memory that a frame which never ends can take.
const maxJPEGBytes = 32 << 20

// jpegReader picks the JPEGs out of bytes by their own markers, and ignores what
// lies between them. So it reads bare JPEGs in a row and multipart HTTP alike,
// however wrong a camera's boundaries, part types and lengths are.
type jpegReader struct {
	in    *bufio.Reader
	begun bool // the start marker of the next has been read
	size  int  // of the last, as a guess at the next
}

// next returns the next JPEG as soon as its last byte has come. One that lacks
// its end is returned too, since it may lack nothing else.
func (r *jpegReader) next() ([]byte, error) {
	var frame []byte
	for {
		if r.begun {
			frame, r.begun = append(make([]byte, 0, r.size+r.size/8), 0xff, markerSOI), false
		}
		marker, err := r.toMarker(&frame)
		switch {
		case err != nil && frame == nil:
			return nil, err
		case err != nil:
			return frame, nil
		case marker == markerSOI:
			if r.begun = true; frame != nil {
				return frame[:len(frame)-2], nil
			}
		case frame == nil:
		case marker == markerEOI:
			r.size = len(frame)
			return frame, nil
		case marker >= markerSOF0 && (marker < markerRST0 || marker > markerEOI):
			frame = r.appendSegment(frame)
		}
	}
}

// toMarker reads up to and including the next marker, and appends that to a frame that has begun.
func (r *jpegReader) toMarker(frame *[]byte) (byte, error) {
	keep := func(data ...byte) {
		if len(*frame) > maxJPEGBytes {
			*frame = nil
		} else if *frame != nil {
			*frame = append(*frame, data...)
		}
	}
	for {
		data, err := r.in.ReadSlice(0xff)
		if keep(data...); errors.Is(err, bufio.ErrBufferFull) {
			continue
		} else if err != nil {
			return 0, err
		}
		marker, err := r.in.ReadByte()
		if err != nil {
			return 0, err
		}
		if marker != 0xff { // which is padding before one
			keep(marker)
			return marker, nil
		}
		_ = r.in.UnreadByte() // cannot fail after a ReadByte
	}
}

// appendSegment takes a segment whole, since an EXIF thumbnail in it has markers of its own.
func (r *jpegReader) appendSegment(frame []byte) []byte {
	head, err := r.in.Peek(2)
	if err != nil {
		return frame
	}
	segment := make([]byte, binary.BigEndian.Uint16(head))
	n, _ := io.ReadFull(r.in, segment) // the next read fails as well
	return append(frame, segment[:n]...)
}

// decodeJPEG decodes a frame, and refuses one that is cut short.
func decodeJPEG(frame []byte) (raster.Image, error) {
	p, err := photo.Open(frame)
	if err != nil {
		return raster.Image{}, err
	}
	if err := checkFrameSize(p.Bounds().Size()); err != nil {
		return raster.Image{}, err
	}
	return p.Decode(0)
}
