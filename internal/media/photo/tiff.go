package photo

import (
	"encoding/binary"
	"fmt"
	"image"
)

const (
	tagSubfileType     = 254
	tagWidth           = 256
	tagHeight          = 257
	tagBitsPerSample   = 258
	tagStripOffsets    = 273
	tagOrientation     = 274
	tagRowsPerStrip    = 278
	tagStripByteCounts = 279
	tagTileWidth       = 322
	tagTileHeight      = 323
	tagTileOffsets     = 324
	tagTileByteCounts  = 325
	tagExtraSamples    = 338
	tagDNGVersion      = 50706

	tiffHeaderLen = 8
	tiffEntryLen  = 12
	tiffIsPreview = 1 // a bit of the subfile type
)

// tiffNumberLen holds the size of a BYTE, a SHORT and a LONG, by type code.
var tiffNumberLen = map[uint16]int{1: 1, 3: 2, 4: 4}

// directory is the first table of tags in a TIFF file or an EXIF block.
type directory struct {
	order  binary.ByteOrder
	fields map[uint16]field // those that hold whole numbers
}

type field struct {
	numberLen, count int
	data             []byte
}

// readDirectory returns the fields that lie within data, even with an error.
func readDirectory(data []byte) (directory, error) {
	d := directory{order: binary.BigEndian, fields: map[uint16]field{}}
	if len(data) < tiffHeaderLen {
		return d, ErrTruncated
	}
	if data[0] == 'I' {
		d.order = binary.LittleEndian
	}
	start := int(d.order.Uint32(data[4:]))
	if start+2 > len(data) {
		return d, ErrTruncated
	}
	var err error
	entries := data[start+2:]
	for range d.order.Uint16(data[start:]) {
		if len(entries) < tiffEntryLen {
			return d, ErrTruncated
		}
		if !d.add(entries[:tiffEntryLen], data) {
			err = ErrTruncated
		}
		entries = entries[tiffEntryLen:]
	}
	return d, err
}

// add keeps an entry's field, and reports whether it lies within data.
func (d directory) add(entry, data []byte) bool {
	f := field{tiffNumberLen[d.order.Uint16(entry[2:])], int(d.order.Uint32(entry[4:])), entry[8:]}
	if size := f.numberLen * f.count; size > len(f.data) {
		offset := int(d.order.Uint32(f.data))
		if offset+size > len(data) {
			return false
		}
		f.data = data[offset:]
	}
	tag := d.order.Uint16(entry)
	// Of two entries with one tag, libtiff heeds the first.
	if _, seen := d.fields[tag]; !seen {
		d.fields[tag] = f
	}
	return true
}

// number returns a tag's ith value, or 0 if it has none.
func (d directory) number(tag uint16, i int) int {
	switch f := d.fields[tag]; {
	case i >= f.count || f.numberLen == 0:
		return 0
	case f.numberLen == 1:
		return int(f.data[i])
	case f.numberLen == 2:
		return int(d.order.Uint16(f.data[2*i:]))
	default:
		return int(d.order.Uint32(f.data[4*i:]))
	}
}

// within reports whether the strips or tiles that two tags describe end within size bytes.
func (d directory) within(offsets, counts uint16, size int) bool {
	if d.fields[offsets].numberLen == 0 {
		return true
	}
	for i := range d.fields[offsets].count {
		if d.number(offsets, i)+d.number(counts, i) > size {
			return false
		}
	}
	return true
}

func parseTIFF(data []byte) (header, error) {
	d, err := readDirectory(data)
	stored := image.Pt(d.number(tagWidth, 0), d.number(tagHeight, 0))
	// OpenCV turns a TIFF upright even when told not to.
	size := orientation(d.number(tagOrientation, 0)).upright(stored)
	h := header{width: size.X, height: size.Y, alpha: d.number(tagExtraSamples, 0) != 0, deep: d.number(tagBitsPerSample, 0) > 8}
	h.scratch = h.decodingScratch() + d.blockScratch(stored)
	switch {
	case err != nil:
		return h, err
	case d.number(tagDNGVersion, 0) != 0, d.number(tagSubfileType, 0)&tiffIsPreview != 0:
		// Its first picture is a thumbnail, which would be read in place of the photo.
		return h, fmt.Errorf("it is a raw photo: %w", errSaveAsJPEG)
	case !d.within(tagStripOffsets, tagStripByteCounts, len(data)), !d.within(tagTileOffsets, tagTileByteCounts, len(data)):
		return h, ErrTruncated
	case max(d.number(tagTileWidth, 0), d.number(tagTileHeight, 0)) > max(h.width, h.height, largestUsualTile):
		return h, fmt.Errorf("%w: its tiles are larger than its picture", ErrDamaged)
	}
	return h, nil
}

// largestUsualTile is a side in pixels. A writer may use such tiles for a picture that is smaller.
const largestUsualTile = 4096

// blockScratch returns the bytes a pixel that hold one strip or tile, raw and as RGBA.
func (d directory) blockScratch(size image.Point) int {
	const rawAndRGBA = 8
	rows := max(d.number(tagRowsPerStrip, 0), d.number(tagTileHeight, 0))
	if rows == 0 || rows >= size.Y {
		return rawAndRGBA
	}
	return rawAndRGBA * rows / size.Y
}
