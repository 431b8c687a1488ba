// Package avif lets package vision read AVIF. Import it for that effect alone:
//
//	import _ "github.com/setcv/setcv/vision/avif"
//
// It embeds libavif as WebAssembly.
package avif

import (
	"bytes"
	"cmp"
	"errors"

	"github.com/gen2brain/avif"

	"github.com/setcv/setcv/internal/media/heif"
	"github.com/setcv/setcv/internal/media/photo"
)

// cost is the bytes a pixel that decoding takes. The memory of WebAssembly is copied whenever it grows.
const cost = 29

func init() { photo.Register("AVIF", open) }

// open has the picture turned afterwards, since libavif does not heed its boxes.
func open(encoded []byte) (photo.Header, error) {
	file, err := heif.Parse(encoded)
	h := photo.Header{Size: file.Stored, Orientation: cmp.Or(file.BoxOrientation, file.EXIFOrientation), Cost: cost}
	if file.HighBitDepth {
		h.Cost *= 2
	}
	h.Decode = func() (photo.Source, error) {
		img, err := avif.Decode(bytes.NewReader(file.Data))
		if errors.Is(err, avif.ErrDecode) {
			return nil, photo.ErrDamaged
		} else if err != nil {
			return nil, err
		}
		// When the pixels are damaged, the decoder gives a transparent picture and no error.
		if _, _, _, alpha := img.At(0, 0).RGBA(); alpha != 0xffff && !bytes.Contains(file.Data, []byte("auxiliary:alpha")) {
			return nil, photo.ErrDamaged
		}
		return photo.SourceOf(img, file.Coding), nil
	}
	return h, err
}
