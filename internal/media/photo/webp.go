package photo

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image/color"
	"io"

	"golang.org/x/image/riff"
	"golang.org/x/image/webp"
)

const (
	riffFrameLen = 8 // a chunk's type and length
	// webpScratch is in bytes a pixel: a lossless picture is decoded whole, as ARGB, then copied.
	webpScratch = 5
)

func parseWebP(data []byte) (header, error) {
	config, err := webp.DecodeConfig(bytes.NewReader(data))
	h := header{width: config.Width, height: config.Height, alpha: config.ColorModel == color.NYCbCrAModel, scratch: webpScratch}
	if riffFrameLen+int(binary.LittleEndian.Uint32(data[4:])) > len(data) {
		return h, ErrTruncated
	}
	if err != nil {
		return h, ErrDamaged
	}
	_, chunks, err := riff.NewReader(bytes.NewReader(data))
	for err == nil {
		var kind riff.FourCC
		var body io.Reader
		switch kind, _, body, err = chunks.Next(); string(kind[:]) {
		case "ANIM":
			return h, fmt.Errorf("it is an animation: %w", errSaveAsJPEG)
		case "VP8L": // lossless, and always with a channel for transparency
			h.alpha = true
		case "EXIF":
			exif, _ := io.ReadAll(body) // what there is of it
			h.orientation = exifOrientation(exif)
		}
	}
	return h, nil
}
