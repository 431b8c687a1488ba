package photo

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"io"
)

// The phone app must be small to download, so it does without the libraries for TIFF and EXIF.

func parseTIFF([]byte) (header, error) { return header{}, ErrLeftToBrowser }

func decodeTIFF([]byte, header) (source, error) { return nil, ErrLeftToBrowser }

func encodeTIFF(io.Writer, image.Image) error { return errors.ErrUnsupported }

// heifOrientation leaves the turning to the browser, which decodes the file.
func heifOrientation([]byte) orientation { return 0 }

// exifOrientation looks for the one tag in the first directory of an EXIF block.
func exifOrientation(exif []byte) orientation {
	const headerLen, countLen, entryLen, valueAt, tag = 8, 2, 12, 8, 274
	if exif = bytes.TrimPrefix(exif, []byte(exifPrefix)); len(exif) < headerLen {
		return 0
	}
	var order binary.ByteOrder = binary.BigEndian
	if exif[0] == 'I' {
		order = binary.LittleEndian
	}
	directory := exif[min(int(order.Uint32(exif[4:])), len(exif)-countLen):]
	entries := directory[countLen:]
	for count := order.Uint16(directory); count > 0 && len(entries) >= entryLen; count, entries = count-1, entries[entryLen:] {
		if order.Uint16(entries) == tag {
			return orientation(order.Uint16(entries[valueAt:]))
		}
	}
	return 0
}
