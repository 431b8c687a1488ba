package photo

import (
	"bytes"
	"hash/crc32"
	"slices"

	"gocv.io/x/gocv"

	"github.com/setcv/setcv/internal/raster/opencv"
)

var (
	endMarker    = []byte{0xff, markerEOI}
	reducedFlags = map[int]gocv.IMReadFlag{
		1: gocv.IMReadColor, 2: gocv.IMReadReducedColor2, 4: gocv.IMReadReducedColor4, 8: gocv.IMReadReducedColor8,
	}
)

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
func decodeJPEG(data []byte, h *header, reduction int, dst *gocv.Mat) error {
	if !h.jpeg.closed {
		if err := h.jpeg.verify(data); err != nil {
			return err
		}
		data = slices.Concat(data[:h.jpeg.dataEnd], endMarker)
	}
	if err := decodeReduced(data, reduction, dst); err != nil {
		return err
	}
	if err := checkSize(*dst, h.reduced(reduction)); err != nil {
		return err
	}
	if endsInFiller(*dst) {
		return h.jpeg.verify(data)
	}
	return nil
}

func decodeReduced(data []byte, reduction int, dst *gocv.Mat) error {
	return opencv.Decode(data, reducedFlags[reduction]|gocv.IMReadIgnoreOrientation, dst)
}

func endsInFiller(m gocv.Mat) bool {
	pixels, err := m.DataPtrUint8()
	return err == nil && bytes.HasSuffix(pixels, []byte{fillerGrey, fillerGrey, fillerGrey})
}

// verify decodes the picture with and without noise after its last scan. A
// decoder reads no further than it needs to, so the noise shows only if the scan is short.
func (l *jpegLayout) verify(data []byte) error {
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
	plain, err := checksumOfPixels(slices.Concat(data, endMarker), reduction)
	if err != nil {
		return err
	}
	padded, err := checksumOfPixels(slices.Concat(data, scanNoise(), endMarker), reduction)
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

func checksumOfPixels(data []byte, reduction int) (uint32, error) {
	m := gocv.NewMat()
	defer m.Close()
	if err := decodeReduced(data, reduction, &m); err != nil {
		return 0, err
	}
	pixels, err := m.DataPtrUint8()
	return crc32.ChecksumIEEE(pixels), err
}
