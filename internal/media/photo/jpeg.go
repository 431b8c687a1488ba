package photo

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"slices"

	"github.com/setcv/setcv/internal/raster"
)

// JPEG markers, each of which follows a 0xff.
const (
	markerSOF0  = 0xc0 // start of frame; its variants run to markerSOF15
	markerDHT   = 0xc4 // Huffman tables
	markerDAC   = 0xcc // arithmetic tables
	markerSOF15 = 0xcf
	markerRST0  = 0xd0 // restart, within a scan; there are eight
	markerRST7  = 0xd7
	markerEOI   = 0xd9 // end of the picture
	markerSOS   = 0xda // start of a scan
	markerDRI   = 0xdd // sets the interval between restarts
	markerAPP1  = 0xe1 // EXIF, among others
)

const (
	// maxScans is far above the dozen of a progressive photo. Each scan costs a
	// pass over the picture however few its bytes, so thousands would take minutes.
	maxScans = 100
	// blankTailLen zeros at the end of a file are the unwritten part of an interrupted copy, which would decode as a pattern.
	blankTailLen = 64
)

var endMarker = []byte{0xff, markerEOI}

// jpegFile is what a JPEG's segments say. No library tells these things, and real files need
// them all: some lack their end marker, a webcam's lack their tables, and a video may follow.
type jpegFile struct {
	Header
	data                    []byte // up to the end of the last scan
	closed                  bool   // the end marker follows that
	progressive, arithmetic bool
	restarts, hasTables     bool
	components, scans       int
	unfinished              map[byte]bool // the color components whose last scan has not come
}

func openJPEG(encoded []byte) (Header, error) {
	if trimmed := bytes.TrimRight(encoded, "\x00"); len(encoded)-len(trimmed) >= blankTailLen {
		encoded = encoded[:len(trimmed)+1] // one zero may belong to the data
	}
	j := &jpegFile{}
	j.Decode, j.decodesReduced = j.decode, jpegDecodesReduced
	for rest := encoded[2:]; ; {
		rest = NextJPEGMarker(rest)
		j.data, j.closed = encoded[:len(encoded)-len(rest)], bytes.HasPrefix(rest, endMarker)
		if j.scans > 0 && (j.closed || len(j.unfinished) == 0) {
			return j.Header, nil
		}
		if len(rest) < 4 || len(rest) < 2+int(binary.BigEndian.Uint16(rest[2:])) {
			return j.Header, ErrTruncated
		}
		end := 2 + max(2, int(binary.BigEndian.Uint16(rest[2:])))
		if err := j.readSegment(rest[1], rest[4:end]); err != nil {
			return j.Header, err
		}
		rest = rest[end:]
	}
}

// NextJPEGMarker skips to the next marker that is not part of a scan's data. It returns nil if there is none.
func NextJPEGMarker(data []byte) []byte {
	for i := bytes.IndexByte(data, 0xff); i >= 0 && i+1 < len(data); i = bytes.IndexByte(data, 0xff) {
		if next := data[i+1]; next >= markerSOF0 && next != 0xff && (next < markerRST0 || next > markerRST7) {
			return data[i:]
		}
		data = data[i+1:]
	}
	return nil
}

func (j *jpegFile) readSegment(marker byte, body []byte) error {
	switch {
	case marker == markerDHT, marker == markerDAC:
		j.hasTables = true
	case marker == markerDRI:
		j.restarts = !bytes.Equal(body, []byte{0, 0})
	case marker == markerAPP1 && j.Orientation == 0:
		j.Orientation = asEXIF(body).orientation()
	case markerSOF0 <= marker && marker <= markerSOF15:
		return j.readFrame(marker, body)
	case marker == markerSOS:
		return j.readScan(body)
	}
	return nil
}

func (j *jpegFile) readFrame(marker byte, body []byte) error {
	const fixedLen, componentLen, mostComponents = 6, 3, 4
	if j.unfinished != nil || len(body) <= fixedLen || len(body) != fixedLen+componentLen*int(body[5]) || body[5] > mostComponents {
		return ErrDamaged
	}
	j.Size = image.Pt(int(binary.BigEndian.Uint16(body[3:])), int(binary.BigEndian.Uint16(body[1:])))
	j.progressive, j.arithmetic = marker&3 == 2, marker&8 != 0
	j.components, j.unfinished = int(body[5]), map[byte]bool{}
	blocks, finest := 0, 1
	for component := range slices.Chunk(body[fixedLen:], componentLen) {
		n := int(component[1]>>4) * int(component[1]&0xf)
		j.unfinished[component[0]], blocks, finest = true, blocks+n, max(finest, n)
	}
	// Decoding takes the result, the planes, and either an upright copy or a progressive picture's coefficients, whichever is larger.
	samples, scratch := float64(blocks)/float64(finest), float64(raster.BGR)
	if j.progressive {
		scratch = max(scratch, samples*coefficientCost)
	}
	j.Cost = raster.BGR + samples*planeCost + scratch
	return nil
}

func (j *jpegFile) readScan(body []byte) error {
	const fixedLen, componentLen, lastCoefficient = 4, 2, 63
	if j.unfinished == nil || len(body) < fixedLen || len(body) != fixedLen+componentLen*int(body[0]) {
		return ErrDamaged
	}
	j.scans++
	if j.scans > maxScans {
		return fmt.Errorf("%w: it has more than %d scans", ErrDamaged, maxScans)
	}
	components, upTo, bitsToCome := body[1:len(body)-3], body[len(body)-2], body[len(body)-1]&0xf
	for component := range slices.Chunk(components, componentLen) {
		if !j.progressive || upTo == lastCoefficient && bitsToCome == 0 {
			delete(j.unfinished, component[0])
		}
	}
	return nil
}

// failure is the cause to name when the scans do not decode. Damage makes a scan run short just as a cut does.
func (j *jpegFile) failure() error {
	if j.closed {
		return fmt.Errorf("%w or %w: part of its picture cannot be decoded", ErrDamaged, ErrTruncated)
	}
	return ErrTruncated
}
