package photo

import (
	"encoding/binary"
	"fmt"
)

const (
	riffHeaderLen = 12
	riffFrameLen  = 8 // a chunk's type and length

	webpSideMask   = 1<<14 - 1
	webpIsAnimated = 0x02 // bits of the extended header's flags
	webpHasAlpha   = 0x10
	// webpScratch is in bytes a pixel: a lossless picture is decoded whole, as ARGB, then copied.
	webpScratch = 5
)

func parseWebP(data []byte) (header, error) {
	h := header{scratch: webpScratch}
	end := riffFrameLen + int(binary.LittleEndian.Uint32(data[4:]))
	for at := riffHeaderLen; at+riffFrameLen <= min(end, len(data)); {
		size := int(binary.LittleEndian.Uint32(data[at+4:]))
		body := data[at+riffFrameLen : min(at+riffFrameLen+size, len(data))]
		if err := h.readWebPChunk(string(data[at:at+4]), body); err != nil {
			return h, err
		}
		at += riffFrameLen + size + size%2
	}
	if end > len(data) {
		return h, ErrTruncated
	}
	return h, nil
}

func (h *header) readWebPChunk(kind string, body []byte) error {
	little := binary.LittleEndian
	switch {
	case kind == "EXIF":
		h.orientation = exifOrientation(body)
	case h.width != 0: // the first chunk gives the size
	case kind == "VP8X" && len(body) >= 10:
		h.width, h.height = int(little.Uint32(body[3:])>>8)+1, int(little.Uint32(body[6:])>>8)+1
		h.alpha = body[0]&webpHasAlpha != 0
		if body[0]&webpIsAnimated != 0 {
			return fmt.Errorf("it is an animation: %w", errSaveAsJPEG)
		}
	case kind == "VP8 " && len(body) >= 10:
		h.width, h.height = int(little.Uint16(body[6:])&webpSideMask), int(little.Uint16(body[8:])&webpSideMask)
	case kind == "VP8L" && len(body) >= 5:
		bits := little.Uint32(body[1:])
		h.width, h.height, h.alpha = int(bits&webpSideMask)+1, int(bits>>14&webpSideMask)+1, bits>>28&1 != 0
	}
	return nil
}
