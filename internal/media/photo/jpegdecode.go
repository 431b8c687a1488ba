package photo

import (
	"bytes"
	"hash/crc32"
	"slices"

	"github.com/setcv/setcv/internal/raster"
)

var endMarker = []byte{0xff, markerEOI}

const (
	// fillerGrey is what libjpeg paints where a scan has no more data.
	fillerGrey = 128
	// blankTailLen zero bytes at the end of a scan are taken for the unwritten
	// part of an interrupted copy, which would decode as a pattern.
	blankTailLen = 64
)

// decodeJPEG decodes at 1/reduction size. Of a file that is cut short, OpenCV
// 4.6 silently gives a damaged picture; 4.13 refuses even one that lacks only
// the end marker. So a JPEG without the marker is verified, then given one.
func decodeJPEG(data []byte, h *header, reduction int) (raster.Image, error) {
	if !h.jpeg.closed {
		if err := h.verifyJPEG(data); err != nil {
			return raster.Image{}, err
		}
		data = slices.Concat(data[:h.jpeg.dataEnd], endMarker)
	}
	pixels, err := decodeReduced(data, *h, reduction)
	if err == nil && bytes.HasSuffix(pixels.Pix, []byte{fillerGrey, fillerGrey, fillerGrey}) {
		err = h.verifyJPEG(data)
	}
	return pixels, err
}

// verify decodes the picture with and without noise after its last scan. A
// decoder reads no further than it needs to, so the noise shows only if the scan is short.
func (h *header) verifyJPEG(data []byte) error {
	l := &h.jpeg
	if l.verified {
		return nil
	}
	data = data[:l.dataEnd]
	if trimmed := bytes.TrimRight(data, "\x00"); len(data)-len(trimmed) >= blankTailLen && !l.closed {
		data = data[:len(trimmed)+1] // one zero may belong to the data
	}
	reduction := maxReduction
	if l.progressive { // its last scans hold only the finest detail
		reduction = 1
	}
	plain, err := checksumOfPixels(slices.Concat(data, endMarker), *h, reduction)
	if err != nil {
		return err
	}
	padded, err := checksumOfPixels(slices.Concat(data, scanNoise(), endMarker), *h, reduction)
	if err != nil || plain != padded {
		return ErrTruncated
	}
	l.verified = true
	return nil
}

// scanNoise returns arbitrary scan data. It holds every restart marker, so that
// it is also decoded after a scan that was cut just before one.
func scanNoise() []byte {
	var noise []byte
	for restart := byte(markerRST0); restart <= markerRST7; restart++ {
		for i := range 0xff {
			noise = append(noise, byte(i*151%0xff))
		}
		noise = append(noise, 0xff, restart)
	}
	return noise
}

func checksumOfPixels(data []byte, h header, reduction int) (uint32, error) {
	pixels, err := decodeReduced(data, h, reduction)
	return crc32.ChecksumIEEE(pixels.Pix), err
}
