package photo

import (
	"bytes"
	"encoding/binary"
	"image"

	"github.com/setcv/setcv/internal/media/heif"
	"github.com/setcv/setcv/internal/raster"
)

const (
	boxHeaderLen     = 8
	longBoxHeaderLen = 16
	// heicScratch is in bytes a pixel, for libheif's own copies.
	heicScratch = 4
)

// parseHEIC asks libheif for the size. A phone says how the picture is turned in
// boxes that libheif applies, and its EXIF tag only repeats them. Some
// converters write the tag alone, so it counts where there are no such boxes.
func parseHEIC(data []byte) (header, error) {
	end, meta, err := findPictureBoxes(data)
	if err != nil {
		return header{}, err
	}
	stated, err := heif.ReadHeader(data[:end])
	h := header{width: stated.Width, height: stated.Height, scratch: heicScratch, end: end}
	if !bytes.Contains(meta, []byte("\x09irot")) && !bytes.Contains(meta, []byte("\x09imir")) {
		h.orientation = exifOrientation(stated.EXIF)
	}
	return h, err
}

// findPictureBoxes returns where the picture's boxes end, and the one that
// describes it. libheif is misled by a video after them, and may decode a file
// that is cut short with a grey remainder.
func findPictureBoxes(data []byte) (end int, meta []byte, err error) {
	stored := false
	for {
		box, err := firstBox(data[end:])
		complete := meta != nil && stored
		switch {
		case err != nil && !complete:
			return 0, nil, err
		case err != nil, complete && string(box[4:boxHeaderLen]) == "ftyp":
			return end, meta, nil
		case string(box[4:boxHeaderLen]) == "meta":
			meta = box
		case string(box[4:boxHeaderLen]) == "mdat":
			stored = true
		}
		end += len(box)
	}
}

func firstBox(data []byte) ([]byte, error) {
	if len(data) < boxHeaderLen {
		return nil, ErrTruncated
	}
	size := uint64(binary.BigEndian.Uint32(data))
	switch {
	case size == 0: // the rest of the file
		return data, nil
	case size == 1 && len(data) < longBoxHeaderLen:
		return nil, ErrTruncated
	case size == 1:
		size = binary.BigEndian.Uint64(data[boxHeaderLen:])
	}
	if size < boxHeaderLen {
		return nil, ErrDamaged
	}
	if size > uint64(len(data)) {
		return nil, ErrTruncated
	}
	return data[:size], nil
}

func decodeHEIC(data []byte, h header) (pixels raster.Image, err error) {
	err = heif.Decode(data[:h.end], func(img image.Image) { pixels = flatten(rowsOf(img)) })
	return pixels, err
}
