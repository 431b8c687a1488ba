package photo

import (
	"bytes"
	"encoding/binary"
)

// exifPrefix comes before an EXIF block in JPEG, and in some other files.
const exifPrefix = "Exif\x00\x00"

// exifOrientation looks for the one tag in the first directory of an EXIF block. The library
// that reads other tags gives up at the first odd entry, and is too large for the phone app.
func exifOrientation(exif []byte) orientation {
	const headerLen, countLen, entryLen, typeAt, valueAt = 8, 2, 12, 2, 8
	const tag, typeLong = 274, 4
	if exif = bytes.TrimPrefix(exif, []byte(exifPrefix)); len(exif) < headerLen {
		return 0
	}
	var order binary.ByteOrder = binary.BigEndian
	if exif[0] == 'I' {
		order = binary.LittleEndian
	}
	directory := exif[min(order.Uint32(exif[4:]), uint32(len(exif)-countLen)):]
	entries := directory[countLen:]
	for count := order.Uint16(directory); count > 0 && len(entries) >= entryLen; count, entries = count-1, entries[entryLen:] {
		switch {
		case order.Uint16(entries) != tag:
		case order.Uint16(entries[typeAt:]) == typeLong: // the standard asks for a short
			return orientation(order.Uint32(entries[valueAt:]))
		default:
			return orientation(order.Uint16(entries[valueAt:]))
		}
	}
	return 0
}
