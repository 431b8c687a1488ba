// Package heif opens the HEIF container, whose pictures OpenCV cannot decode:
// HEIC, as phones write it, and AVIF.
//
// HEIC is decoded by the system's libheif where cgo is on and it has an HEVC
// decoder. Otherwise, and for AVIF, a decoder that is built in as WebAssembly
// does it, several times more slowly. Neither is started before it is needed.
package heif

import (
	"bytes"
	"errors"
	"image"
	"slices"
)

// Why a file gives no picture.
var (
	ErrTruncated = errors.New("truncated")
	ErrDamaged   = errors.New("damaged")
	ErrSequence  = errors.New("it is a sequence of pictures: save one of them as JPEG or PNG")
	// ErrLeftToBrowser is what decoding gives in a browser, where the decoders would be too much to download.
	ErrLeftToBrowser = errors.New("this browser cannot show it: save it as JPEG or PNG")
)

// File describes a file's main picture.
type File struct {
	Size image.Point // as it is decoded
	// Orientation is the EXIF orientation that is left to apply after decoding,
	// or 0 if the file has no box that turns or mirrors the picture.
	Orientation int
	Deep        bool // it has more than 8 bits a sample

	data    []byte // without any video that follows the picture
	av1     bool
	primary uint32
	alpha   uint32 // the item that holds the transparency, or 0
	coding  Coding
}

// Coding says how a picture's Y, Cb and Cr stand for colors.
type Coding struct {
	Matrix  int  // the matrix coefficients of ITU-T H.273
	Limited bool // black is 16 and white 235
}

// Picture is a decoded picture.
type Picture struct {
	image.Image
	Coding Coding      // if it is an *image.YCbCr
	Alpha  *image.Gray // its transparency, if Image does not hold that itself
}

// Parse reads the boxes, and decodes no pixels. The bytes must not change while the File is in use.
func Parse(data []byte) (*File, error) {
	end, err := pictureEnd(data)
	if err != nil {
		return nil, err
	}
	f := &File{data: data[:end]}
	meta := metaOf(f.data)
	f.primary = meta.primary()
	f.av1 = meta.find("iprp").find("ipco").find("av1C") != nil
	for _, id := range meta.auxiliaries(f.primary) {
		if kind := meta.properties(id).find("auxC"); slices.ContainsFunc(alphaKinds, func(k string) bool { return bytes.Contains(kind, []byte(k)) }) {
			f.alpha = id
		}
	}
	f.describe(meta.properties(f.primary))
	switch {
	case f.Size == image.Point{} && boxes(f.data).find("moov") != nil:
		return nil, ErrSequence
	case f.Size == image.Point{}:
		return nil, ErrDamaged
	}
	return f, nil
}

// alphaKinds are the ends of the names that an auxC box gives to transparency.
var alphaKinds = []string{"hevc:2015:auxid:1\x00", "auxiliary:alpha\x00"}

// pictureEnd returns where the picture's boxes end. libheif is misled by a video
// after them, and may decode a file that is cut short with a grey remainder.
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

// describe takes in the main picture's properties. libheif crops, turns and
// mirrors the picture as they say, and libavif does none of that.
func (f *File) describe(properties boxes) {
	turns, mirrored := 0, false // quarter turns anticlockwise, and then an exchange of left and right
	for b := range properties.all() {
		switch r := (fields{rest: b.body}); b.kind() {
		case "ispe":
			r.version()
			f.Size = image.Pt(int(r.number(4)), int(r.number(4)))
		case "pixi":
			r.version()
			r.number(1) // channels
			f.Deep = r.number(1) > 8
		case "colr":
			if bytes.HasPrefix(b.body, []byte("nclx")) {
				r.number(4)
				r.number(4) // primaries and transfer
				f.coding = Coding{Matrix: int(r.number(2)), Limited: r.number(1)&0x80 == 0}
			}
		}
	}
	for b := range properties.all() {
		switch r := (fields{rest: b.body}); b.kind() {
		case "clap":
			if !f.av1 {
				f.Size = image.Pt(min(f.Size.X, r.fraction()), min(f.Size.Y, r.fraction()))
			}
		case "irot":
			angle := int(r.number(1) & 3)
			if angle%2 == 1 && !f.av1 {
				f.Size = image.Pt(f.Size.Y, f.Size.X)
			}
			turns, f.Orientation = turns+angle, 1
		case "imir":
			if topBottom := r.number(1)&1 == 0; topBottom {
				turns += 2
			}
			mirrored, f.Orientation = true, 1
		}
	}
	if f.av1 && f.Orientation != 0 {
		f.Orientation = map[bool][4]int{false: {1, 8, 3, 6}, true: {2, 7, 4, 5}}[mirrored][turns%4]
	}
}

// Decode lends the main picture to use. Its pixels may be freed when that returns.
func (f *File) Decode(use func(Picture)) error {
	if f.UsesSystemLibrary() {
		return decodeWithSystem(f.showing(f.primary), use)
	}
	picture, err := f.decodeBuiltIn()
	if err == nil {
		use(picture)
	}
	return err
}

// UsesSystemLibrary reports whether the system's libheif will decode the file.
func (f *File) UsesSystemLibrary() bool { return !f.av1 && SystemVersion() != "" }

// showing returns a copy of a HEIC file that has an item as its main picture,
// and the one brand that every libheif takes. No offset moves.
func (f *File) showing(item uint32) []byte {
	data := slices.Clone(f.data)
	if brands := boxes(data).find("ftyp"); len(brands) >= 12 {
		copy(brands, "heic") // the main one, and the first compatible one
		copy(brands[8:], "heic")
	}
	if item != f.primary {
		metaOf(data).makePrimary(item)
	}
	return data
}
