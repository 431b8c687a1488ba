// Package heif decodes HEIC, which OpenCV cannot, through the system's libheif.
//
// The library is loaded on first use. So it costs nothing at start-up, is not
// needed to build, and none of its code, which is under the LGPL, is embedded.
package heif

import "errors"

// Remedy says how to get the library and its HEVC decoder.
const Remedy = "install libheif (Debian and Ubuntu: libheif1, and libheif-plugin-libde265 where it exists)"

// ErrUnavailable means that the system has no libheif, or one without an HEVC decoder.
var ErrUnavailable = errors.New("no HEIC decoder: " + Remedy)

// Header describes a file's main picture, as the file's own boxes turn it.
type Header struct {
	Width, Height int
	EXIF          []byte // from its TIFF header on; nil if there is none
}
