package phototest

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"slices"
)

// Stored returns the pixels that show as img under an EXIF orientation. The
// standard defines each by where the first stored row and column are shown.
func Stored(img *image.RGBA, orientation int) *image.RGBA {
	size := img.Rect.Size()
	right, bottom := size.X-1, size.Y-1
	if orientation > 4 {
		size.X, size.Y = size.Y, size.X
	}
	stored := image.NewRGBA(image.Rectangle{Max: size})
	for row := range size.Y {
		for column := range size.X {
			shown := [...][2]int{
				1: {column, row}, 2: {right - column, row}, 3: {right - column, bottom - row}, 4: {column, bottom - row},
				5: {row, column}, 6: {right - row, column}, 7: {right - row, bottom - column}, 8: {row, bottom - column},
			}[orientation]
			stored.SetRGBA(column, row, img.RGBAAt(shown[0], shown[1]))
		}
	}
	return stored
}

// exif returns a big-endian EXIF block whose one tag is the orientation.
func exif(orientation int) []byte {
	return []byte("MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00" + string(rune(orientation)) + "\x00\x00\x00\x00\x00\x00")
}

func tagJPEG(file []byte, orientation int) []byte {
	body := append([]byte("Exif\x00\x00"), exif(orientation)...)
	return slices.Concat(file[:2], []byte{0xff, 0xe1, 0, byte(2 + len(body))}, body, file[2:])
}

func tagPNG(file []byte, orientation int) []byte {
	const afterHeader = 33
	chunk := append([]byte("eXIf"), exif(orientation)...)
	chunk = binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk))
	return slices.Concat(file[:afterHeader], []byte{0, 0, 0, byte(len(chunk) - 8)}, chunk, file[afterHeader:])
}

// turnHEIC adds the boxes by which a phone states an orientation, unless the
// encoder wrote them. The new description goes at the end, so that no data moves.
func turnHEIC(file []byte, orientation int) []byte {
	if bytes.Contains(file, []byte("irot")) || bytes.Contains(file, []byte("imir")) {
		return file
	}
	// Quarter turns anticlockwise, and then a mirror that exchanges left and right.
	boxes := [][]byte{[]byte("\x00\x00\x00\x09irot" + string(rune([...]int{3: 2, 4: 2, 5: 3, 6: 3, 7: 1, 8: 1}[orientation])))}
	if slices.Contains([]int{2, 4, 5, 7}, orientation) {
		boxes = append(boxes, []byte("\x00\x00\x00\x09imir\x01"))
	}
	meta := slices.Clone(box(file, "meta"))
	properties := 0
	for rest := box(meta, "ipco")[8:]; len(rest) > 0; rest = rest[binary.BigEndian.Uint32(rest):] {
		properties++
	}
	for _, added := range boxes {
		properties++
		meta = grow(meta, "ipco", len(box(meta, "ipco")), added)
		const firstCount, essential = 18, 0x80 // in the list of each picture's properties
		list := box(meta, "ipma")
		list[firstCount]++
		meta = grow(meta, "ipma", firstCount+int(list[firstCount]), []byte{essential | byte(properties)})
	}
	copy(box(file, "meta")[4:], "free")
	return append(file, meta...)
}

func box(data []byte, kind string) []byte {
	data = data[bytes.Index(data, []byte(kind))-4:]
	return data[:binary.BigEndian.Uint32(data)]
}

// grow inserts bytes at an offset in one of the boxes of properties.
func grow(meta []byte, kind string, offset int, added []byte) []byte {
	grown := slices.Insert(slices.Clone(meta), bytes.Index(meta, []byte(kind))-4+offset, added...)
	for _, holder := range []string{kind, "iprp", "meta"} {
		binary.BigEndian.PutUint32(box(grown, holder), uint32(len(box(meta, holder))+len(added)))
	}
	return grown
}
