// Package heic lets package vision read HEIC, the format of an iPhone's photos. Import it for that effect alone:
//
//	import _ "github.com/setcv/setcv/vision/heic"
//
// It embeds libheif and libde265, which are under the LGPL, as WebAssembly. With cgo
// it prefers the system's libheif, if there is one, which is several times as fast.
package heic

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/gen2brain/heic"

	"github.com/setcv/setcv/internal/media/heif"
	"github.com/setcv/setcv/internal/media/photo"
)

const (
	// The bytes a pixel that each decoder takes. The memory of WebAssembly is copied whenever it grows.
	systemCost, embeddedCost = 8, 29
	// narrowest is in pixels. The embedded decoder scrambles the colors of a narrower picture, whose rows libheif pads.
	narrowest = 98
)

func init() {
	photo.Register("HEIC", func(encoded []byte) (photo.Header, error) { return open(encoded, heif.SystemVersion() != "") })
}

// open leaves it to libheif to crop and turn the picture as its boxes say.
func open(encoded []byte, useSystem bool) (photo.Header, error) {
	file, err := heif.Parse(encoded)
	h := photo.Header{Size: file.Shown, Orientation: file.EXIFOrientation, Cost: systemCost}
	if useSystem {
		h.Decode = func() (photo.Source, error) { return heif.DecodeWithSystem(file.Compatible(), file.Shown) }
		return h, err
	}
	h.Cost = embeddedCost
	if file.HighBitDepth {
		h.Cost *= 2
	}
	h.Decode = func() (photo.Source, error) {
		if h.Size.X < narrowest {
			return nil, fmt.Errorf("it is under %d pixels wide: %w", narrowest, photo.ErrSaveAsJPEG)
		}
		img, err := heic.Decode(bytes.NewReader(file.Compatible()))
		if errors.Is(err, heic.ErrDecode) {
			return nil, photo.ErrDamaged
		} else if err != nil {
			return nil, err
		}
		return photo.SourceOf(img, file.Coding), nil
	}
	return h, err
}
