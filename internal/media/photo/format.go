package photo

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"
)

// Why a file gives no picture. The messages follow the file's name. Every error of Open and Decode is one of these.
var (
	ErrEmpty       = errors.New("the file is empty")
	ErrNotPicture  = errors.New("not a picture (JPEG, PNG, HEIC, AVIF, WebP, TIFF, BMP or GIF)")
	ErrVideo       = errors.New(`a video, not a photo: use "setcv watch" for it`)
	ErrTooLarge    = errors.New("too large")
	ErrTruncated   = errors.New("truncated")
	ErrDamaged     = errors.New("damaged")
	ErrUndecodable = errors.New("cannot be decoded")
	// ErrNoDecoder comes with ErrUndecodable for a format that this program was built without.
	ErrNoDecoder = errors.New("this program has no decoder for it")
	// ErrSaveAsJPEG is the advice that comes with ErrUndecodable for a rare kind of picture.
	ErrSaveAsJPEG = errors.New("save it as JPEG or PNG")

	// errSuspect comes with a picture that was decoded whole, but shows signs of damage.
	errSuspect = errors.New("perhaps damaged")
)

// SniffLen is how many of a file's first bytes Sniff needs.
const SniffLen = 512

// Header is what a file says about itself.
type Header struct {
	Size        image.Point // as it is decoded
	Orientation Orientation // what remains to be applied after decoding
	Cost        float64     // the most bytes a pixel that decoding takes, its result included
	Decode      func() (Source, error)

	decodesReduced bool // the decoder can give a smaller size without making the full one
}

// A format is known by its first bytes, in which ? stands for any byte.
type format struct {
	name       string
	signatures []string
	// open returns as much of the header as it could read, even with an error.
	open func(encoded []byte) (Header, error)
}

var formats = []*format{
	{"JPEG", []string{"\xff\xd8\xff"}, openJPEG},
	{"PNG", []string{"\x89PNG\r\n\x1a\n"}, openPNG},
	{"HEIF", []string{"????ftypmif3"}, refuse(fmt.Errorf("it has the new minimized header: %w", ErrSaveAsJPEG))},
	// The main brand may be a general one, with AVIF among the compatible ones after it.
	{"AVIF", []string{"????ftypavi", "????ftypmif?????avif", "????ftypmif?????????avif", "????ftypmif?????????????avif"}, unregistered("AVIF")},
	{"HEIC", []string{"????ftyphei", "????ftyphev", "????ftypmif", "????ftypmsf1"}, unregistered("HEIC")},
	{"WebP", []string{"RIFF????WEBP"}, openWebP},
	{"TIFF", []string{"II*\x00", "MM\x00*"}, openTIFF},
	{"BMP", []string{"BM?????????????\x00\x00\x00"}, openBMP},
	{"GIF", []string{"GIF87a", "GIF89a"}, openGIF},
	{"JPEG XL", []string{"\xff\x0a", "\x00\x00\x00\x0cJXL \r\n\x87\n"}, refuse(ErrSaveAsJPEG)},
	{"BigTIFF", []string{"II+\x00\x08\x00", "MM\x00+\x00\x08"}, refuse(ErrSaveAsJPEG)},
	{"Canon raw", []string{"????ftypcrx"}, refuse(ErrSaveAsJPEG)},
}

func refuse(err error) func([]byte) (Header, error) {
	return func([]byte) (Header, error) { return Header{}, err }
}

func unregistered(name string) func([]byte) (Header, error) {
	return refuse(fmt.Errorf("%w: it must import github.com/setcv/setcv/vision/%s", ErrNoDecoder, strings.ToLower(name)))
}

// Register gives the format "HEIC" or "AVIF" its decoder. It is for a package's init function.
func Register(name string, open func(encoded []byte) (Header, error)) {
	formats[slices.IndexFunc(formats, func(f *format) bool { return f.name == name })].open = open
}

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

// explain words a decoder's error for the owner of the file.
func (f *format) explain(err error) error {
	switch {
	case errors.Is(err, ErrDamaged):
		return fmt.Errorf("the %s file is %w", f.name, err)
	case errors.Is(err, ErrTruncated):
		return fmt.Errorf("the %s file is %w: it ends before its picture does", f.name, ErrTruncated)
	}
	return fmt.Errorf("the %s file %w: %w", f.name, ErrUndecodable, err)
}
