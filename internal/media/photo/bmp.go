package photo

import "encoding/binary"

const (
	bmpFileHeaderLen = 14
	bmpOS2InfoLen    = 12
	bmpAlphaMaskAt   = 66 // in the file, when its header is that long

	bmpUncompressed = 0
	bmpBitFields    = 3
)

func parseBMP(data []byte) (header, error) {
	little := binary.LittleEndian
	var h header
	infoLen := int(little.Uint32(data[bmpFileHeaderLen:]))
	if bmpFileHeaderLen+infoLen > len(data) {
		return h, ErrTruncated
	}
	info := data[bmpFileHeaderLen:][:infoLen]
	var bits, compression int
	switch {
	case infoLen == bmpOS2InfoLen:
		h.width, h.height, bits = int(little.Uint16(info[4:])), int(little.Uint16(info[6:])), int(little.Uint16(info[10:]))
	case infoLen >= 20:
		height := int(int32(little.Uint32(info[8:]))) // negative when rows run downwards
		h.width, h.height = int(little.Uint32(info[4:])), max(height, -height)
		bits, compression = int(little.Uint16(info[14:])), int(little.Uint32(info[16:]))
		h.alpha = bits == 32 && compression == bmpBitFields &&
			bmpFileHeaderLen+infoLen >= bmpAlphaMaskAt+4 && little.Uint32(data[bmpAlphaMaskAt:]) != 0
	default:
		return h, ErrDamaged
	}
	h.scratch = h.decodingScratch()
	end := int(little.Uint32(data[2:]))
	if compression == bmpUncompressed || compression == bmpBitFields {
		rowLen := (h.width*bits + 31) / 32 * 4
		end = int(little.Uint32(data[10:])) + rowLen*h.height
	}
	if end > len(data) {
		return h, ErrTruncated
	}
	return h, nil
}
