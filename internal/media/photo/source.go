package photo

import (
	"image"

	"github.com/setcv/setcv/internal/raster"
)

// A Source gives a picture in BGR, the way up that it is stored, at 1/reduction size.
type Source func(reduction int) (raster.Image, error)

// reduced divides a size, rounding up as libjpeg does.
func reduced(size image.Point, reduction int) image.Point {
	return size.Add(image.Pt(reduction-1, reduction-1)).Div(reduction)
}

// SourceOf returns the source of a picture that was decoded whole. It takes over
// the picture's memory. The coding matters only if the picture is in YCbCr.
func SourceOf(img image.Image, c Coding) Source {
	whole := takePixels(img, c)
	return func(reduction int) (raster.Image, error) {
		if reduction == 1 {
			return toBGR(whole), nil
		}
		var smaller raster.Image
		raster.ResizeArea(&smaller, whole, reduced(whole.Size(), reduction))
		return toBGR(smaller), nil
	}
}

// takePixels converts a picture to BGR, in its own memory where it can. A gray one stays so, in a third of the memory.
func takePixels(img image.Image, c Coding) raster.Image {
	switch img := img.(type) {
	case raster.Image:
		return img
	case *image.Gray:
		pixels := raster.Image{Pix: img.Pix}
		pixels.Reshape(img.Rect.Size(), raster.Gray)
		for y := range pixels.Height {
			copy(pixels.Row(y), img.Pix[y*img.Stride:])
		}
		return pixels
	case *image.RGBA:
		return flatten(rowsOf(img), img.Pix)
	case *image.NRGBA:
		return flatten(rowsOf(img), img.Pix)
	case *image.YCbCr:
		return planesOf(img).bgr(img.Rect.Size(), c)
	case *image.NYCbCrA:
		pixels, row := takePixels(&img.YCbCr, c), make([]byte, 4*img.Rect.Dx())
		return flatten(rows{size: pixels.Size(), at: func(y int) []byte {
			for x, alpha := range img.A[y*img.AStride:][:pixels.Width] {
				p := pixels.Pixel(x, y)
				row[4*x], row[4*x+1], row[4*x+2], row[4*x+3] = p[2], p[1], p[0], alpha
			}
			return row
		}}, pixels.Pix)
	}
	return flatten(rowsOf(img), nil)
}

// toBGR returns a gray picture in BGR, and a BGR one as it is.
func toBGR(m raster.Image) raster.Image {
	if m.Channels == raster.BGR {
		return m
	}
	out := raster.New(m.Size(), raster.BGR)
	for i, level := range m.Pix {
		out.Pix[3*i], out.Pix[3*i+1], out.Pix[3*i+2] = level, level, level
	}
	return out
}
