package photo

import (
	"encoding/binary"
	"errors"
	"image"
	"image/draw"
	"math/bits"

	"github.com/setcv/setcv/internal/raster"
)

var errNoPixels = errors.New("the picture has no pixels")

// FromImage returns img in 8-bit BGR, with any transparency flattened as for a
// file. A BGR raster.Image is returned as it is, not copied.
func FromImage(img image.Image) (raster.Image, error) {
	if img == nil || img.Bounds().Empty() {
		return raster.Image{}, errNoPixels
	}
	if err := checkSize(img.Bounds().Size(), raster.BGR); err != nil {
		return raster.Image{}, err
	}
	if pixels, ok := img.(raster.Image); ok && pixels.Channels == raster.BGR {
		return pixels, nil
	}
	return flatten(rowsOf(img), nil), nil
}

// rows gives a picture one row at a time, so that converting it takes no second copy.
type rows struct {
	size image.Point
	// at returns a row as 8-bit RGBA that is not premultiplied. It is valid until the next call.
	at     func(y int) []byte
	opaque bool // it is known to have no transparency
}

func rowsOf(img image.Image) rows {
	bounds := img.Bounds()
	r := rows{size: bounds.Size()}
	if known, ok := img.(interface{ Opaque() bool }); ok {
		r.opaque = known.Opaque()
	}
	if rgba, ok := img.(*image.RGBA); ok && r.opaque {
		img = (*image.NRGBA)(rgba)
	}
	if straight, ok := img.(*image.NRGBA); ok {
		r.at = func(y int) []byte { return straight.Pix[y*straight.Stride:][:4*r.size.X] }
		return r
	}
	row := image.NewRGBA(image.Rect(0, 0, r.size.X, 1)) // image/draw has fast paths only into RGBA
	r.at = func(y int) []byte {
		draw.Draw(row, row.Rect, img, bounds.Min.Add(image.Pt(0, y)), draw.Src)
		if !r.opaque {
			unpremultiply(row.Pix)
		}
		return row.Pix
	}
	return r
}

func unpremultiply(pixels []byte) {
	for p := pixels; len(p) >= 4; p = p[4:] {
		if alpha := int(p[3]); alpha != opaque && alpha != 0 {
			for c := range 3 {
				p[c] = byte(min(int(p[c])*opaque/alpha, opaque))
			}
		}
	}
}

// packBGR writes a row of RGBA pixels as BGR, and drops their alpha.
func packBGR(dst, src []byte) {
	little := binary.LittleEndian
	for ; len(src) >= 16 && len(dst) >= 12; src, dst = src[16:], dst[12:] {
		// Reversed, two pixels read A B G R A B G R from the low byte up, the second pixel first.
		a, b := bits.ReverseBytes64(little.Uint64(src)), bits.ReverseBytes64(little.Uint64(src[8:]))
		little.PutUint64(dst, a>>40|a>>8&0xffffff<<24|b>>40<<48)
		little.PutUint32(dst[8:], uint32(b>>56)|uint32(b)&0xffffff00)
	}
	for ; len(src) >= 4 && len(dst) >= 3; src, dst = src[4:], dst[3:] {
		dst[0], dst[1], dst[2] = src[2], src[1], src[0]
	}
}
