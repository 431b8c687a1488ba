package photo

import (
	"bytes"
	"cmp"
	"encoding/binary"
)

// exif is an EXIF block, or a TIFF file, which has the same form. The libraries
// that read one give up at the first odd entry, and are too large for the phone app.
type exif []byte

// exifPrefix comes before the block in a JPEG, and in some other files.
const exifPrefix = "Exif\x00\x00"

// asEXIF returns the block that data begins with, or nil.
func asEXIF(data []byte) exif {
	const headerLen = 8
	data = bytes.TrimPrefix(data, []byte(exifPrefix))
	if len(data) < headerLen || !startsWithAny(data, []string{"II*\x00", "MM\x00*"}) {
		return nil
	}
	return data
}

// exifAfter finds the first block that follows a mark, such as its chunk's type, after a gap of some bytes.
// With the block's own first bytes, that is too long a pattern for compressed pixels to hold by chance.
func exifAfter(file []byte, mark string, gap int) exif {
	for at := bytes.Index(file, []byte(mark)); at >= 0; at = bytes.Index(file, []byte(mark)) {
		if block := asEXIF(file[min(at+len(mark)+gap, len(file)):]); block != nil {
			return block
		}
		file = file[at+1:]
	}
	return nil
}

// tag returns the value of a tag of the first directory, if that is one number, and otherwise 0.
func (e exif) tag(id uint16) int {
	const countLen, entryLen, typeAt, valueAt, typeLong = 2, 12, 2, 8, 4
	if e == nil {
		return 0
	}
	var order binary.ByteOrder = binary.BigEndian
	if e[0] == 'I' {
		order = binary.LittleEndian
	}
	directory := e[min(order.Uint32(e[4:]), uint32(len(e)-countLen)):]
	entries := directory[countLen:]
	for count := order.Uint16(directory); count > 0 && len(entries) >= entryLen; count, entries = count-1, entries[entryLen:] {
		switch {
		case order.Uint16(entries) != id:
		case order.Uint16(entries[typeAt:]) == typeLong:
			return int(order.Uint32(entries[valueAt:]))
		default:
			return int(order.Uint16(entries[valueAt:]))
		}
	}
	return 0
}

func (e exif) orientation() Orientation {
	const tagOrientation = 274
	return Orientation(e.tag(tagOrientation))
}

// HEIFOrientation returns the orientation in a HEIF file's EXIF item, or 0.
// The item begins with the offset of its block, which is 0 or the length of exifPrefix.
func HEIFOrientation(file []byte) Orientation {
	return cmp.Or(exifAfter(file, exifPrefix, 0).orientation(), exifAfter(file, "\x00\x00\x00\x00", 0).orientation())
}
