package photo

import (
	"encoding/binary"

	"gocv.io/x/gocv"

	"github.com/setcv/setcv/internal/heif"
)

const (
	boxHeaderLen     = 8
	longBoxHeaderLen = 16
	// heicScratch is in bytes a pixel, for libheif's own copies.
	heicScratch = 4
)

// parseHEIC asks libheif for the size. That is the upright one: HEIC says how
// it is turned in boxes of its own, and its EXIF tag only repeats them.
func parseHEIC(data []byte) (header, error) {
	if err := checkBoxes(data); err != nil {
		return header{}, err
	}
	width, height, err := heif.Size(data)
	return header{width: width, height: height, scratch: heicScratch}, err
}

// checkBoxes finds a file cut short, which libheif may decode with a grey
// remainder. What follows the picture's boxes, such as a video, does not matter.
func checkBoxes(data []byte) error {
	var described, stored bool
	for !described || !stored {
		if len(data) < boxHeaderLen {
			return ErrTruncated
		}
		size := uint64(binary.BigEndian.Uint32(data))
		switch {
		case size == 0: // the rest of the file
			size = uint64(len(data))
		case size == 1 && len(data) < longBoxHeaderLen:
			return ErrTruncated
		case size == 1:
			size = binary.BigEndian.Uint64(data[boxHeaderLen:])
		}
		if size < boxHeaderLen {
			return ErrDamaged
		}
		if size > uint64(len(data)) {
			return ErrTruncated
		}
		kind := string(data[4:boxHeaderLen])
		described, stored = described || kind == "meta", stored || kind == "mdat"
		data = data[size:]
	}
	return nil
}

func decodeHEIC(data []byte, _ header, dst *gocv.Mat) error {
	return heif.Decode(data, func(p heif.Pixels) error {
		return fromRows(rows{p.Data, p.Width, p.Height, p.Channels, p.Stride}, dst)
	})
}
