package photo

import (
	"bytes"
	"encoding/binary"
	"fmt"
)

// JPEG markers, each of which follows a 0xff.
const (
	markerSOF0  = 0xc0 // start of frame; its variants run to markerSOF15
	markerDHT   = 0xc4
	markerJPG   = 0xc8
	markerDAC   = 0xcc
	markerSOF15 = 0xcf
	markerRST0  = 0xd0 // restart, within a scan; there are eight
	markerRST7  = 0xd7
	markerSOI   = 0xd8
	markerEOI   = 0xd9 // end of the picture
	markerSOS   = 0xda // start of a scan
	markerDRI   = 0xdd // sets the interval between restarts
	markerAPP1  = 0xe1 // EXIF, among others

	sofArithmetic = 0x08 // a bit of the frame marker

	blockSide = 8 // pixels
	blockLen  = blockSide * blockSide
	// maxScans is far above the dozen of a progressive photo. Each scan costs a
	// pass over the picture however few its bytes, so thousands would take minutes.
	maxScans = 100
	// blankTailLen zero bytes at the end of a scan are taken for the unwritten
	// part of an interrupted copy, which would decode as a pattern.
	blankTailLen = 64
)

var endMarker = []byte{0xff, markerEOI}

// jpegLayout says where a JPEG's picture ends, and what is known of its being whole.
type jpegLayout struct {
	dataEnd     int  // where the last scan's data ends
	closed      bool // the end marker follows
	progressive bool
	restarts    bool
	hasTables   bool // for Huffman codes; a webcam's frames leave them out
}

// scans returns the file up to the end of its last scan's data.
func (l jpegLayout) scans(data []byte) []byte {
	data = data[:l.dataEnd]
	if trimmed := bytes.TrimRight(data, "\x00"); len(data)-len(trimmed) >= blankTailLen && !l.closed {
		return data[:len(trimmed)+1] // one zero may belong to the data
	}
	return data
}

// jpegParser walks the segments. It finds the end of a scan by searching for a
// marker, which costs under a hundredth of decoding it.
type jpegParser struct {
	header
	data       []byte
	at         int
	scans      int
	arithmetic bool
	// missing has, for each color component, a bit for each coefficient that no scan has yet completed.
	missing map[byte]uint64
}

func parseJPEG(data []byte) (header, error) {
	p := jpegParser{header: header{decodesReduced: jpegDecodesReduced}, data: data, at: 2}
	err := p.walk()
	if p.complete() {
		// What follows the last scan may be anything: nothing, or a motion photo's video.
		return p.header, p.checkLength()
	}
	if err == nil {
		err = ErrTruncated
	}
	return p.header, err
}

func (p *jpegParser) walk() error {
	for {
		p.skipToMarker()
		if p.at+2 <= len(p.data) && p.data[p.at+1] == markerEOI {
			p.jpeg.closed = true
			return nil
		}
		if p.complete() {
			return nil
		}
		marker, body, err := p.segment()
		switch {
		case err != nil:
		case marker == markerSOS:
			err = p.readScan(body)
		case marker == markerDHT:
			p.jpeg.hasTables = true
		case marker == markerDRI:
			p.jpeg.restarts = p.jpeg.restarts || !bytes.Equal(body, []byte{0, 0})
		case marker == markerAPP1 && p.orientation == 0 && bytes.HasPrefix(body, []byte(exifPrefix)):
			p.orientation = exifOrientation(body)
		case markerSOF0 <= marker && marker <= markerSOF15 && marker != markerJPG && marker != markerDAC:
			err = p.readFrame(marker, body)
		}
		if err != nil {
			return err
		}
	}
}

// skipToMarker moves to the next marker that is not part of a scan's data, or to the end.
func (p *jpegParser) skipToMarker() {
	for {
		i := bytes.IndexByte(p.data[p.at:], 0xff)
		if i < 0 || p.at+i+1 == len(p.data) {
			p.at = len(p.data)
			return
		}
		p.at += i
		if next := p.data[p.at+1]; next >= markerSOF0 && next != 0xff && (next < markerRST0 || next > markerRST7) {
			return
		}
		p.at++
	}
}

func (p *jpegParser) segment() (marker byte, body []byte, err error) {
	rest := p.data[p.at:]
	if len(rest) < 4 {
		return 0, nil, ErrTruncated
	}
	end := 2 + int(binary.BigEndian.Uint16(rest[2:]))
	if rest[1] == markerSOI || end < 4 {
		return 0, nil, ErrDamaged
	}
	if end > len(rest) {
		return 0, nil, ErrTruncated
	}
	p.at += end
	return rest[1], rest[4:end], nil
}

func (p *jpegParser) readFrame(marker byte, body []byte) error {
	const fixedLen, componentLen = 6, 3
	if p.missing != nil || len(body) <= fixedLen || len(body) != fixedLen+componentLen*int(body[5]) {
		return ErrDamaged
	}
	p.height, p.width = int(binary.BigEndian.Uint16(body[1:])), int(binary.BigEndian.Uint16(body[3:]))
	p.jpeg.progressive, p.arithmetic = marker&3 == 2, marker&sofArithmetic != 0
	p.missing = map[byte]uint64{}
	samples, finest := 0, 1
	for c := body[fixedLen:]; len(c) > 0; c = c[componentLen:] {
		p.missing[c[0]] = 1<<blockLen - 1
		n := int(c[1]>>4) * int(c[1]&0xf)
		samples, finest = samples+n, max(finest, n)
	}
	p.scratch = jpegScratch(float64(samples)/float64(finest), p.jpeg.progressive)
	return nil
}

func (p *jpegParser) readScan(body []byte) error {
	const fixedLen, componentLen = 4, 2
	if p.missing == nil || len(body) < fixedLen || len(body) != fixedLen+componentLen*int(body[0]) {
		return ErrDamaged
	}
	if p.scans++; p.scans > maxScans {
		return fmt.Errorf("%w: it has more than %d scans", ErrDamaged, maxScans)
	}
	components, tail := body[1:len(body)-3], body[len(body)-3:]
	completed := uint64(1<<blockLen - 1)
	if p.jpeg.progressive {
		first, last, bitsToCome := tail[0], min(tail[1], blockLen-1), tail[2]&0xf
		completed = completed << first & (completed >> (blockLen - 1 - last))
		if bitsToCome > 0 {
			completed = 0
		}
	}
	for ; len(components) > 0; components = components[componentLen:] {
		p.missing[components[0]] &^= completed
	}
	p.skipToMarker()
	p.jpeg.dataEnd = p.at
	return nil
}

// complete reports whether a scan has begun for every part of the picture, or
// the writer has said that no more will come.
func (p *jpegParser) complete() bool {
	if p.scans == 0 || p.scans > maxScans {
		return false
	}
	for _, coefficients := range p.missing {
		if coefficients != 0 && !p.jpeg.closed {
			return false
		}
	}
	return true
}

// checkLength refuses a header that claims more blocks than the file has bits.
func (p *jpegParser) checkLength() error {
	if !p.arithmetic && p.width*p.height/blockLen > 8*p.jpeg.dataEnd {
		return ErrTruncated
	}
	return nil
}
