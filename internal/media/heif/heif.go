// Package heif reads the container of HEIC and AVIF files, for the packages that register their
// decoders. Those libraries need seconds to start before they can tell a picture's size, may give
// a file that is cut short a grey remainder, and leave its turning or its colors to the caller.
//
// HEIC has two decoders: the embedded one serves the portable build, and the system's libheif is several times as fast.
package heif

import (
	"bytes"
	"fmt"
	"image"
	"slices"

	"github.com/setcv/setcv/internal/media/photo"
)

// File describes a file's main picture.
type File struct {
	Data []byte // without any video that follows the picture

	Stored image.Point // its size before it is cropped and turned
	Shown  image.Point // its size after that
	// BoxOrientation is the orientation that its boxes state, or 0.
	BoxOrientation photo.Orientation
	// EXIFOrientation is set only if the boxes state none. Phones write both, but some converters write only this.
	EXIFOrientation photo.Orientation
	HighBitDepth    bool // it has more than 8 bits a sample
	Coding          photo.Coding
}

// Parse reads the boxes, and decodes no pixels.
func Parse(data []byte) (File, error) {
	end, err := pictureEnd(data)
	if err != nil {
		return File{}, err
	}
	f := File{Data: data[:end]}
	f.describe(primaryProperties(metaOf(f.Data)))
	if f.BoxOrientation == 0 {
		f.EXIFOrientation = photo.HEIFOrientation(f.Data)
	}
	if f.Stored == (image.Point{}) && boxes(f.Data).find("moov") != nil {
		return File{}, fmt.Errorf("it is a sequence of pictures: take one, and %w", photo.ErrSaveAsJPEG)
	}
	return f, nil
}

// pictureEnd returns where the picture's boxes end. libheif is misled by a video after them.
func pictureEnd(data []byte) (end int, err error) {
	described, stored := false, false
	for {
		b, err := firstBox(data[end:])
		switch complete := described && stored; {
		case err != nil && !complete:
			return 0, err
		case err != nil, complete && b.kind() == "ftyp":
			return end, nil
		}
		described = described || b.kind() == "meta" || b.kind() == "moov"
		stored = stored || b.kind() == "mdat"
		end += len(b.header) + len(b.body)
	}
}

// metaOf returns the boxes that list a file's items: its pictures, their tiles and their EXIF blocks.
func metaOf(data []byte) boxes {
	r := fields{boxes(data).find("meta")}
	r.version()
	return r.rest
}

// primaryProperties returns the properties of the main picture, in the order in which they apply.
func primaryProperties(meta boxes) (found []box) {
	const most = 1 << 15 // the highest number that a property's index can hold
	var shared []box
	for b := range meta.find("iprp").find("ipco").all() {
		shared = append(shared, b)
		if len(shared) == most {
			break
		}
	}
	r := fields{meta.find("pitm")}
	version, _ := r.version()
	primary := r.id(version > 0)

	r = fields{meta.find("iprp").find("ipma")}
	version, flags := r.version()
	indexLen := 1 + int(flags&1)
	for r.number(4); len(r.rest) > 0 && found == nil; {
		id := r.id(version > 0)
		for range r.number(1) {
			index := int(r.number(indexLen) &^ (1 << (8*indexLen - 1))) // the top bit marks it as essential
			if id == primary && index >= 1 && index <= len(shared) {
				found = append(found, shared[index-1])
			}
		}
	}
	return found
}

func (f *File) describe(properties []box) {
	var crop image.Point
	turns, turned, mirrored := 0, false, false // quarter turns anticlockwise, and then an exchange of left and right
	for _, b := range properties {
		switch r := (fields{b.body}); b.kind() {
		case "ispe": // the size
			r.version()
			f.Stored = image.Pt(int(r.number(4)), int(r.number(4)))
		case "clap": // the crop
			crop = image.Pt(r.fraction(), r.fraction())
		case "pixi": // the bit depth
			r.version()
			r.number(1) // channels
			f.HighBitDepth = r.number(1) > 8
		case "colr": // the color space
			if bytes.HasPrefix(b.body, []byte("nclx")) {
				r.number(8) // that type, the primaries and the transfer
				f.Coding = photo.Coding{Matrix: int(r.number(2)), Limited: r.number(1)&0x80 == 0}
			}
		case "irot": // a rotation
			turns, turned = turns+int(r.number(1)&3), true
		case "imir": // a mirroring
			if topBottom := r.number(1)&1 == 0; topBottom {
				turns += 2
			}
			turned, mirrored = true, true
		}
	}
	f.Shown = f.Stored
	if crop != (image.Point{}) {
		f.Shown = image.Pt(min(f.Stored.X, crop.X), min(f.Stored.Y, crop.Y))
	}
	if turns%2 == 1 {
		f.Shown.X, f.Shown.Y = f.Shown.Y, f.Shown.X
	}
	if turned {
		f.BoxOrientation = map[bool][4]photo.Orientation{false: {1, 8, 3, 6}, true: {2, 7, 4, 5}}[mirrored][turns%4]
	}
}

// Compatible returns a copy of a HEIC file that every libheif accepts: with the one brand that they all know,
// and without the HDR form that iOS 18 and later add, for which libheif before 1.18 refuses the whole file.
func (f File) Compatible() []byte {
	data := slices.Clone(f.Data)
	if brands := boxes(data).find("ftyp"); len(brands) >= 12 {
		copy(brands, "heic") // the main one, and the first compatible one
		copy(brands[8:], "heic")
	}
	// A box that is renamed "free" is padding, and moves no offset.
	references, items := fields{metaOf(data).find("iref")}, fields{metaOf(data).find("iinf")}
	version, _ := references.version()
	for b := range boxes(references.rest).all() {
		r := fields{b.body}
		r.id(version > 0)
		if targets := r.number(2); targets > 1 && (b.kind() == "cdsc" || b.kind() == "auxl") {
			copy(b.header[4:], "free")
		}
	}
	version, _ = items.version()
	items.id(version > 0) // their number
	for b := range boxes(items.rest).all() {
		if bytes.Contains(b.body, []byte("\x00\x00tmap")) {
			copy(b.header[4:], "free")
		}
	}
	return data
}
