package heif

import (
	"encoding/binary"
	"iter"
	"math"

	"github.com/setcv/setcv/internal/media/photo"
)

const (
	boxHeaderLen     = 8 // its size and type
	longBoxHeaderLen = 16
	fullBoxLen       = 4 // the version and flags that begin the body of most boxes
)

// box is a box of the ISO base media file format. Both parts are slices of the file.
type box struct{ header, body []byte }

func (b box) kind() string { return string(b.header[4:boxHeaderLen]) }

func firstBox(data []byte) (box, error) {
	if len(data) < boxHeaderLen {
		return box{}, photo.ErrTruncated
	}
	headerLen, size := uint64(boxHeaderLen), uint64(binary.BigEndian.Uint32(data))
	switch {
	case size == 0: // the rest of the file
		size = uint64(len(data))
	case size == 1 && len(data) < longBoxHeaderLen:
		return box{}, photo.ErrTruncated
	case size == 1:
		headerLen, size = longBoxHeaderLen, binary.BigEndian.Uint64(data[boxHeaderLen:])
	}
	if size < headerLen {
		return box{}, photo.ErrDamaged
	}
	if size > uint64(len(data)) {
		return box{}, photo.ErrTruncated
	}
	return box{data[:headerLen], data[headerLen:size]}, nil
}

// boxes are boxes in a row.
type boxes []byte

// all stops at the first box that is not whole.
func (s boxes) all() iter.Seq[box] {
	return func(yield func(box) bool) {
		for rest := s; ; {
			b, err := firstBox(rest)
			if err != nil || !yield(b) {
				return
			}
			rest = rest[len(b.header)+len(b.body):]
		}
	}
}

// find returns the body of the first box of a type, or nil.
func (s boxes) find(kind string) boxes {
	for b := range s.all() {
		if b.kind() == kind {
			return b.body
		}
	}
	return nil
}

// fields reads the numbers of a box in turn. Past its end they are 0.
type fields struct{ rest []byte }

func (f *fields) number(size int) (n uint32) {
	if len(f.rest) < size {
		f.rest = nil
		return 0
	}
	for _, b := range f.rest[:size] {
		n = n<<8 | uint32(b)
	}
	f.rest = f.rest[size:]
	return n
}

// version reads the start of a full box.
func (f *fields) version() (version, flags uint32) { return f.number(1), f.number(fullBoxLen - 1) }

// id reads an item's id, which is wider from some version of each box on.
func (f *fields) id(wide bool) uint32 {
	if wide {
		return f.number(4)
	}
	return f.number(2)
}

// fraction reads a numerator and a denominator, and rounds their quotient.
func (f *fields) fraction() int {
	return int(math.Round(float64(f.number(4)) / float64(max(1, f.number(4)))))
}
