package phototest

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// IPhone is HEIC as iOS 18 and later write it: the EXIF block describes both
// the photo and a second item, its HDR form.
var IPhone = HEIC(JPEG.then("tagged.jpg", func(file []byte) []byte { return tagJPEG(file, 1) }), "").then("iphone.heic", withHDRItem)

func withHDRItem(file []byte) []byte {
	const hdrItem, itemCountAt, targetCountAt = "\x00\x63", 13, 11
	meta := slices.Clone(box(file, "meta"))
	box(meta, "iinf")[itemCountAt]++
	meta = grow(meta, len(box(meta, "iinf")), []byte("\x00\x00\x00\x15infe\x02\x00\x00\x00"+hdrItem+"\x00\x00tmap\x00"), "iinf")
	box(meta, "cdsc")[targetCountAt]++
	meta = grow(meta, len(box(meta, "cdsc")), []byte(hdrItem), "cdsc", "iref")
	return withMeta(file, meta)
}

// withMeta puts a new description at the end of a file, so that no data moves.
func withMeta(file, meta []byte) []byte {
	copy(box(file, "meta")[4:], "free")
	return append(file, meta...)
}

// turnHEIC adds the boxes by which a phone states an orientation, unless the
// encoder wrote them.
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
		meta = grow(meta, len(box(meta, "ipco")), added, "ipco", "iprp")
		const firstCount, essential = 18, 0x80 // in the list of each picture's properties
		list := box(meta, "ipma")
		list[firstCount]++
		meta = grow(meta, firstCount+int(list[firstCount]), []byte{essential | byte(properties)}, "ipma", "iprp")
	}
	return withMeta(file, meta)
}

func box(data []byte, kind string) []byte {
	data = data[bytes.Index(data, []byte(kind))-4:]
	return data[:binary.BigEndian.Uint32(data)]
}

// grow inserts bytes at an offset in the first of some boxes, each of which lies within the next.
func grow(meta []byte, offset int, added []byte, kinds ...string) []byte {
	grown := slices.Insert(slices.Clone(meta), bytes.Index(meta, []byte(kinds[0]))-4+offset, added...)
	for _, holder := range append(kinds, "meta") {
		binary.BigEndian.PutUint32(box(grown, holder), uint32(len(box(meta, holder))+len(added)))
	}
	return grown
}
