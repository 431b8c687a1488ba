package photo

import "github.com/setcv/setcv/internal/raster"

const (
	opaque = 255
	// Transparent pixels show one of these greys: the dark one is a table for
	// cards that were cut out, and the light one is paper for bare ink.
	darkBackdrop, lightBackdrop = 64, 255
	// lightPicture is the mean green of the visible pixels above which they are taken to hold the paper.
	lightPicture = 160
)

// flatten returns a picture in BGR, laid on a backdrop that contrasts with what is visible of it.
// It writes to buffer if that is large enough. The buffer may be the memory that the rows are read from.
func flatten(src rows, buffer []byte) raster.Image {
	dst := raster.Image{Pix: buffer}
	dst.Reshape(src.size, raster.BGR)
	if src.opaque {
		for y := range dst.Height {
			packBGR(dst.Row(y), src.at(y))
		}
		return dst
	}
	backdrop := backdropFor(src)
	for y := range dst.Height {
		for p, out := src.at(y), dst.Row(y); len(p) >= 4 && len(out) >= 3; p, out = p[4:], out[3:] {
			alpha := uint32(p[3])
			behind := backdrop*(opaque-alpha) + opaque/2
			red, green, blue := uint32(p[0])*alpha+behind, uint32(p[1])*alpha+behind, uint32(p[2])*alpha+behind
			out[0], out[1], out[2] = byte(blue/opaque), byte(green/opaque), byte(red/opaque)
		}
	}
	return dst
}

func backdropFor(src rows) uint32 {
	var light, cover int64
	for y := range src.size.Y {
		for p := src.at(y); len(p) >= 4; p = p[4:] {
			light += int64(p[1]) * int64(p[3])
			cover += int64(p[3])
		}
	}
	if light > lightPicture*cover {
		return darkBackdrop
	}
	return lightBackdrop
}
