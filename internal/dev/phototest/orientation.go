package phototest

import (
	"encoding/binary"
	"hash/crc32"
	"image"
	"slices"
)

// Stored returns the pixels that show as img under an EXIF orientation. The
// standard defines each by where the first stored row and column are shown.
func Stored(img *image.RGBA, orientation int) *image.RGBA {
	size := img.Rect.Size()
	right, bottom := size.X-1, size.Y-1
	if orientation > 4 {
		size.X, size.Y = size.Y, size.X
	}
	stored := image.NewRGBA(image.Rectangle{Max: size})
	for row := range size.Y {
		for column := range size.X {
			shown := [...][2]int{
				1: {column, row}, 2: {right - column, row}, 3: {right - column, bottom - row}, 4: {column, bottom - row},
				5: {row, column}, 6: {right - row, column}, 7: {right - row, bottom - column}, 8: {row, bottom - column},
			}[orientation]
			stored.SetRGBA(column, row, img.RGBAAt(shown[0], shown[1]))
		}
	}
	return stored
}

// exif returns a big-endian EXIF block whose one tag is the orientation.
func exif(orientation int) []byte {
	return []byte("MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00" + string(rune(orientation)) + "\x00\x00\x00\x00\x00\x00")
}

func tagJPEG(file []byte, orientation int) []byte {
	body := append([]byte("Exif\x00\x00"), exif(orientation)...)
	return slices.Concat(file[:2], []byte{0xff, 0xe1, 0, byte(2 + len(body))}, body, file[2:])
}

func tagPNG(file []byte, orientation int) []byte {
	const afterHeader = 33
	chunk := append([]byte("eXIf"), exif(orientation)...)
	chunk = binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk))
	return slices.Concat(file[:afterHeader], []byte{0, 0, 0, byte(len(chunk) - 8)}, chunk, file[afterHeader:])
}
