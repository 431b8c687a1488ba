package photo

import (
	"fmt"
	"image"
	"io"

	"github.com/setcv/setcv/internal/raster"
)

// A source gives a picture in BGR, the way up that it is stored, at 1/reduction size.
type source func(reduction int) (raster.Image, error)

var errWrongSize = fmt.Errorf("%w: it is not the size that its header states", ErrDamaged)

// reduced returns the stored size divided by reduction, rounded up as libjpeg does.
func (h header) reduced(reduction int) image.Point {
	return image.Pt(h.width+reduction-1, h.height+reduction-1).Div(reduction)
}

// reducing returns the source of a picture that was decoded whole. It may be
// gray, which keeps a huge one in a third of the memory.
func (h header) reducing(whole raster.Image) (source, error) {
	if whole.Size() != h.reduced(1) {
		return nil, errWrongSize
	}
	return func(reduction int) (raster.Image, error) {
		if reduction == 1 {
			return colored(whole), nil
		}
		var reduced raster.Image
		raster.ResizeArea(&reduced, whole, h.reduced(reduction))
		return colored(reduced), nil
	}, nil
}

// colored returns a gray picture in BGR, and a BGR one as it is.
func colored(m raster.Image) raster.Image {
	if m.Channels == raster.BGR {
		return m
	}
	out := raster.New(m.Size(), raster.BGR)
	for i, level := range m.Pix {
		out.Pix[3*i], out.Pix[3*i+1], out.Pix[3*i+2] = level, level, level
	}
	return out
}

// toBGR converts what a decoder gave, with the transparency that came apart from it, if any.
func toBGR(img image.Image, alpha *image.Gray, c coding) raster.Image {
	var pixels raster.Image
	if ycbcr, ok := img.(*image.YCbCr); ok {
		pixels = planesOf(ycbcr).bgr(ycbcr.Rect.Size(), c)
	} else {
		pixels = flatten(rowsOf(img), nil)
	}
	if alpha == nil {
		return pixels
	}
	row := make([]byte, 4*pixels.Width)
	return flatten(rows{size: pixels.Size(), at: func(y int) []byte {
		for x, a := range alpha.Pix[y*alpha.Stride:][:pixels.Width] {
			p := pixels.Pixel(x, y)
			row[4*x], row[4*x+1], row[4*x+2], row[4*x+3] = p[2], p[1], p[0], a
		}
		return row
	}}, pixels.Pix)
}

// decodeInGo calls a library's decoder. Should a file make it panic, that is the file's fault alone.
func decodeInGo(decode func(io.Reader) (image.Image, error), r io.Reader) (img image.Image, err error) {
	defer func() {
		if recover() != nil {
			err = errRefused
		}
	}()
	return decode(r)
}
