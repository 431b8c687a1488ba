package photo

import (
	"errors"

	"gocv.io/x/gocv"
)

const (
	opaque = 255
	// Transparent pixels show one of these greys: the dark one is a table for
	// cards that were cut out, and the light one is paper for bare ink.
	darkBackdrop, lightBackdrop = 64, 255
	// lightPicture is the mean green of the visible pixels above which they are taken to hold the paper.
	lightPicture = 160

	depthMask = 7 // of a gocv.MatType
)

// toBGR makes a grey, BGR or BGRA Mat of 8 or 16 bits an 8-bit BGR one, in place.
func toBGR(m *gocv.Mat) error {
	if m.Type()&depthMask == gocv.MatTypeCV16U {
		err := replace(m, sizeOf(*m), m.Type()&^depthMask, func(dst *gocv.Mat) {
			m.ConvertToWithParams(dst, gocv.MatTypeCV8U, 1.0/257, 0)
		})
		if err != nil {
			return err
		}
	}
	code := gocv.ColorGrayToBGR
	switch m.Type() {
	case gocv.MatTypeCV8UC3:
		return nil
	case gocv.MatTypeCV8UC1:
	case gocv.MatTypeCV8UC4:
		pixels, err := m.DataPtrUint8()
		if err != nil {
			return err
		}
		flatten(pixels)
		code = gocv.ColorBGRAToBGR
	default:
		return errors.New("its samples are not grey or color of 8 or 16 bits")
	}
	return replace(m, sizeOf(*m), gocv.MatTypeCV8UC3, func(dst *gocv.Mat) { gocv.CvtColor(*m, dst, code) })
}

// flatten lays four-byte pixels, whose colors are not premultiplied, on a
// backdrop that contrasts with what is visible of them.
func flatten(pixels []byte) {
	var light, cover int
	for p := pixels; len(p) >= 4; p = p[4:] {
		light += int(p[1]) * int(p[3])
		cover += int(p[3])
	}
	if cover == len(pixels)/4*opaque {
		return
	}
	backdrop := lightBackdrop
	if light > lightPicture*cover {
		backdrop = darkBackdrop
	}
	for p := pixels; len(p) >= 4; p = p[4:] {
		if alpha := int(p[3]); alpha != opaque {
			for c := range 3 {
				p[c] = byte((int(p[c])*alpha + backdrop*(opaque-alpha) + opaque/2) / opaque)
			}
		}
	}
}
