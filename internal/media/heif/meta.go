package heif

import (
	"encoding/binary"
	"iter"
	"slices"
)

// meta is the boxes that list a file's items: its pictures, their tiles and their EXIF blocks.
type meta struct{ boxes }

func metaOf(data []byte) meta {
	r := fields{boxes(data).find("meta")}
	r.version()
	return meta{r.rest}
}

// primary returns the id of the main picture, or 0.
func (m meta) primary() uint32 {
	r := fields{m.find("pitm")}
	version, _ := r.version()
	return r.id(version > 0)
}

// mostProperties is far above the dozen of a real item, and bounds the copy of them.
const mostProperties = 1 << 20 // bytes

// properties returns a copy of an item's properties, in the order in which they apply.
func (m meta) properties(item uint32) (found boxes) {
	const mostIndexes = 1<<15 - 1
	var shared []box
	for b := range m.find("iprp").find("ipco").all() {
		if shared = append(shared, b); len(shared) == mostIndexes {
			break
		}
	}
	r := fields{m.find("iprp").find("ipma")}
	version, flags := r.version()
	indexLen := 1 + int(flags&1)
	for r.number(4); len(r.rest) > 0; {
		id := r.id(version > 0)
		for range r.number(1) {
			index := int(r.number(indexLen) &^ (1 << (8*indexLen - 1))) // the top bit marks it as essential
			if id == item && index >= 1 && index <= len(shared) && len(found) < mostProperties {
				found = append(append(found, shared[index-1].header...), shared[index-1].body...)
			}
		}
	}
	return found
}

// reference is a box that ties one item to others.
type reference struct {
	box
	from uint32
	to   []uint32
}

func (m meta) references() iter.Seq[reference] {
	return func(yield func(reference) bool) {
		list := fields{m.find("iref")}
		version, _ := list.version()
		for b := range boxes(list.rest).all() {
			r := fields{b.body}
			ref := reference{box: b, from: r.id(version > 0)}
			for n := r.number(2); n > 0 && len(r.rest) > 0; n-- {
				ref.to = append(ref.to, r.id(version > 0))
			}
			if !yield(ref) {
				return
			}
		}
	}
}

// auxiliaries returns the first few pictures that go with an item, such as its transparency or depth.
func (m meta) auxiliaries(item uint32) (ids []uint32) {
	const most = 16 // a portrait has about six
	for r := range m.references() {
		if r.kind() == "auxl" && slices.Contains(r.to, item) && len(ids) < most {
			ids = append(ids, r.from)
		}
	}
	return ids
}

// entry is the box that declares an item.
type entry struct {
	box
	id       uint32
	itemType string
}

func (m meta) entries() iter.Seq[entry] {
	return func(yield func(entry) bool) {
		list := fields{m.find("iinf")}
		version, _ := list.version()
		list.id(version > 0) // their number
		for b := range boxes(list.rest).all() {
			r := fields{b.body}
			version, _ := r.version()
			id := r.id(version > 2)
			if r.number(2); len(r.rest) >= 4 && !yield(entry{b, id, string(r.rest[:4])}) { // after its protection
				return
			}
		}
	}
}

// makePrimary makes an auxiliary picture the main one.
func (m meta) makePrimary(item uint32) {
	for r := range m.references() {
		if r.kind() == "auxl" && r.from == item {
			r.erase()
		}
	}
	for e := range m.entries() {
		if e.id == item {
			const hidden = 1 // a flag
			e.body[fullBoxLen-1] &^= hidden
		}
	}
	if primary := m.find("pitm"); len(primary) > fullBoxLen {
		id, wide := primary[fullBoxLen:], binary.BigEndian.AppendUint32(nil, item)
		copy(id, wide[max(0, len(wide)-len(id)):])
	}
}

// eraseHDR takes out what libheif before 1.18 refuses a whole file for. Since
// iOS 18, a photo has a "tmap" item for its HDR form, and its EXIF block and
// auxiliary pictures refer to both.
func (m meta) eraseHDR() {
	for r := range m.references() {
		if (r.kind() == "cdsc" || r.kind() == "auxl") && len(r.to) > 1 {
			r.erase()
		}
	}
	for e := range m.entries() {
		if e.itemType == "tmap" {
			e.erase()
		}
	}
}
