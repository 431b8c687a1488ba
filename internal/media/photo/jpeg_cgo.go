//go:build cgo

package photo

import (
	"bytes"
	"hash/crc32"
	"slices"
	"sync"

	"gocv.io/x/gocv"

	"github.com/setcv/setcv/internal/raster"
)

// fillerGrey is what libjpeg paints where a scan has no more data.
const fillerGrey = 128

const jpegDecodesReduced = true

var reducedFlags = map[int]gocv.IMReadFlag{
	1: gocv.IMReadColor, 2: gocv.IMReadReducedColor2, 4: gocv.IMReadReducedColor4, 8: gocv.IMReadReducedColor8,
}

// jpegScratch returns the bytes a pixel for the copy that turns the picture
// upright or, if they take more, a progressive picture's coefficients.
func jpegScratch(samples float64, progressive bool) float64 {
	if progressive {
		return max(raster.BGR, 2*samples)
	}
	return raster.BGR
}

// decodeJPEG decodes anew at each size. Of a file that is cut short, OpenCV 4.6
// silently gives a damaged picture; 4.13 refuses even one that lacks only the
// end marker. So a JPEG without the marker is verified, then given one.
func decodeJPEG(data []byte, h header) (source, error) {
	verify := sync.OnceValue(func() error { return verifyJPEG(h.jpeg.scans(data), h) })
	closed := data
	if !h.jpeg.closed {
		if err := verify(); err != nil {
			return nil, err
		}
		closed = slices.Concat(data[:h.jpeg.dataEnd], endMarker)
	}
	return func(reduction int) (raster.Image, error) {
		pixels, err := decodeReduced(closed, h, reduction)
		if err == nil && bytes.HasSuffix(pixels.Pix, []byte{fillerGrey, fillerGrey, fillerGrey}) {
			err = verify()
		}
		return pixels, err
	}, nil
}

func decodeReduced(data []byte, h header, reduction int) (raster.Image, error) {
	return decodeOpaque(data, reducedFlags[reduction], h.reduced(reduction), raster.BGR)
}

// verifyJPEG decodes the picture with and without noise after its last scan. A
// decoder reads no further than it needs to, so the noise shows only if the scan is short.
func verifyJPEG(scans []byte, h header) error {
	reduction := maxReduction
	if h.jpeg.progressive { // its last scans hold only the finest detail
		reduction = 1
	}
	plain, err := checksumOfPixels(slices.Concat(scans, endMarker), h, reduction)
	if err != nil {
		return err
	}
	padded, err := checksumOfPixels(slices.Concat(scans, scanNoise(), endMarker), h, reduction)
	if err != nil || plain != padded {
		return ErrTruncated
	}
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
