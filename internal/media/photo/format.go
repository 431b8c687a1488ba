package photo

import (
	"errors"
	"fmt"
	"slices"

	"github.com/setcv/setcv/internal/media/heif"
)

// Why a file gives no picture. The messages follow the file's name. Every error
// of Open and Decode is one of these or ErrTooLarge.
var (
	ErrEmpty      = errors.New("the file is empty")
	ErrNotPicture = errors.New("not a picture (JPEG, PNG, HEIC, AVIF, WebP, TIFF, BMP or GIF)")
	ErrVideo      = errors.New(`a video, not a photo: use "setcv watch" for it`)
	ErrTruncated  = heif.ErrTruncated
	ErrDamaged    = heif.ErrDamaged
	// ErrUndecodable is for a picture of a kind that cannot be decoded here.
	ErrUndecodable = errors.New("cannot be decoded")
	// ErrLeftToBrowser comes with ErrUndecodable in a browser: from Decode for HEIC and AVIF, and from Open for TIFF.
	ErrLeftToBrowser = heif.ErrLeftToBrowser

	errRefused    = errors.New("the decoder refused it")
	errSaveAsJPEG = errors.New("save it as JPEG or PNG")
)

// SniffLen is how many of a file's first bytes Sniff needs.
const SniffLen = 512

// A format is known by its first bytes, in which ? stands for any byte.
type format struct {
	name       string
	signatures []string
	// parse returns as much of the header as it could read, even with an error.
	parse func(encoded []byte) (header, error)
	// decode is nil for a format that parse always refuses.
	decode func(encoded []byte, h header) (source, error)
}

var formats = []*format{
	{"JPEG", []string{"\xff\xd8\xff"}, parseJPEG, decodeJPEG},
	{"PNG", []string{pngSignature}, parsePNG, decodePNG},
	{"HEIF", []string{"????ftypmif3"}, parseMinimizedHEIF, nil},
	// The main brand may be a general one, with AVIF among the compatible ones after it.
	{"AVIF", []string{"????ftypavi", "????ftypmif?????avif", "????ftypmif?????????avif", "????ftypmif?????????????avif"}, parseHEIF, decodeHEIF},
	{"HEIC", []string{"????ftyphei", "????ftyphev", "????ftypmif", "????ftypmsf1"}, parseHEIF, decodeHEIF},
	{"WebP", []string{"RIFF????WEBP"}, parseWebP, decodeWebP},
	{"TIFF", []string{"II*\x00", "MM\x00*"}, parseTIFF, decodeTIFF},
	{"BMP", []string{"BM?????????????\x00\x00\x00"}, parseBMP, decodeBMP},
	{"GIF", []string{"GIF87a", "GIF89a"}, parseGIF, decodeGIF},
	{"JPEG XL", []string{"\xff\x0a", "\x00\x00\x00\x0cJXL \r\n\x87\n"}, refuse, nil},
	{"BigTIFF", []string{"II+\x00\x08\x00", "MM\x00+\x00\x08"}, refuse, nil},
	{"Canon raw", []string{"????ftypcrx"}, refuse, nil},
}

func refuse([]byte) (header, error) { return header{}, errSaveAsJPEG }

var (
	// AAC sound comes in the same boxes as MP4.
	notVideoSignatures = []string{"????ftypM4A"}
	videoSignatures    = []string{
		"????ftyp", "????moov", "????mdat", "\x00\x00\x00\x08wide", // MP4 and QuickTime
		"\x1a\x45\xdf\xa3", // Matroska and WebM
		"RIFF????AVI ", "FLV\x01", "YUV4MPEG2",
		"\x30\x26\xb2\x75",                     // Windows Media
		"\x00\x00\x01\xba", "\x47\x40\x11\x10", // MPEG program and transport streams
		"\x47\x40\x00\x10", "????\x47\x40\x11\x10", "????\x47\x40\x00\x10",
	}
)

// Sniff returns nil if a file that starts with head may be a picture, and else
// ErrEmpty, ErrVideo or ErrNotPicture.
func Sniff(head []byte) error {
	_, err := identify(head)
	return err
}

func identify(head []byte) (*format, error) {
	if len(head) == 0 {
		return nil, ErrEmpty
	}
	for _, f := range formats {
		if startsWithAny(head, f.signatures) {
			return f, nil
		}
	}
	if startsWithAny(head, videoSignatures) && !startsWithAny(head, notVideoSignatures) {
		return nil, ErrVideo
	}
	return nil, ErrNotPicture
}

func startsWithAny(data []byte, signatures []string) bool {
	return slices.ContainsFunc(signatures, func(signature string) bool {
		for i := range len(signature) {
			if i == len(data) || signature[i] != '?' && signature[i] != data[i] {
				return false
			}
		}
		return true
	})
}

// explain words a parser's or a decoder's error for the owner of the file.
func (f *format) explain(err error) error {
	switch {
	case errors.Is(err, ErrTruncated):
		return fmt.Errorf("the %s file is %w: it ends before its picture does", f.name, ErrTruncated)
	case errors.Is(err, ErrDamaged):
		return fmt.Errorf("the %s file is %w", f.name, err)
	case errors.Is(err, errRefused):
		return fmt.Errorf("the %s file is %w, or of a kind that setcv cannot decode", f.name, ErrDamaged)
	}
	return fmt.Errorf("the %s file %w: %w", f.name, ErrUndecodable, err)
}
