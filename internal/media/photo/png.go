package photo

import "encoding/binary"

const (
	pngSignature = "\x89PNG\r\n\x1a\n"
	pngFrameLen  = 12 // a chunk's length, type and checksum
	pngIHDRLen   = 13
	pngGray      = 0 // a color type
	pngHasAlpha  = 4 // a bit of the color type
)

func parsePNG(data []byte) (header, error) {
	var h header
	for rest := data[len(pngSignature):]; len(rest) >= pngFrameLen; {
		size := int64(binary.BigEndian.Uint32(rest))
		if size > int64(len(rest)-pngFrameLen) {
			break
		}
		switch body := rest[8 : 8+size]; string(rest[4:8]) {
		case "IHDR":
			if size != pngIHDRLen || h.width != 0 {
				return h, ErrDamaged
			}
			h.width, h.height = int(binary.BigEndian.Uint32(body)), int(binary.BigEndian.Uint32(body[4:]))
			h.deep, h.gray, h.alpha = body[8] > 8, body[9] == pngGray, body[9]&pngHasAlpha != 0
		case "tRNS":
			h.alpha = true
		case "eXIf":
			h.orientation = exifOrientation(body)
		case "IEND":
			h.scratch = h.decodingScratch()
			return h, nil
		}
		rest = rest[pngFrameLen+size:]
	}
	return h, ErrTruncated
}
