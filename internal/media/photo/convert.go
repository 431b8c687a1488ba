package photo

import (
	"errors"
	"image"
	"image/draw"

	"gocv.io/x/gocv"

	"github.com/setcv/setcv/internal/raster"
	"github.com/setcv/setcv/internal/raster/opencv"
)

var errNoPixels = errors.New("the picture has no pixels")

// FromImage returns img in 8-bit BGR, with any transparency flattened as for a
// file. A BGR raster.Image is returned as it is, not copied.
func FromImage(img image.Image) (raster.Image, error) {
	if img == nil || img.Bounds().Empty() {
		return raster.Image{}, errNoPixels
	}
	if err := (header{width: img.Bounds().Dx(), height: img.Bounds().Dy()}).checkLimits(); err != nil {
		return raster.Image{}, err
	}
	if pixels, ok := img.(raster.Image); ok && pixels.Channels == raster.BGR {
		return pixels, nil
	}
	return produceImage(func(dst *gocv.Mat) error { return fromImage(img, dst) })
}

func fromImage(img image.Image, dst *gocv.Mat) error {
	straight := toNRGBA(img)
	return fromRows(rows{straight.Pix, straight.Rect.Dx(), straight.Rect.Dy(), 4, straight.Stride}, dst)
}

// toNRGBA returns img's own pixels where it can.
func toNRGBA(img image.Image) *image.NRGBA {
	if straight, ok := img.(*image.NRGBA); ok {
		return straight
	}
	bounds := img.Bounds()
	// image/draw has fast paths only into RGBA.
	rgba, ok := img.(*image.RGBA)
	if !ok || !rgba.Opaque() {
		rgba = image.NewRGBA(bounds)
		draw.Draw(rgba, bounds, img, bounds.Min, draw.Src)
		unpremultiply(rgba.Pix)
	}
	return &image.NRGBA{Pix: rgba.Pix, Stride: rgba.Stride, Rect: bounds}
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

// rows are 8-bit RGB or RGBA pixels, whose rows start stride bytes apart.
type rows struct {
	data                            []byte
	width, height, channels, stride int
}

func fromRows(src rows, dst *gocv.Mat) error {
	if src.channels == 4 && !src.opaque() {
		if err := src.convert(gocv.MatTypeCV8UC4, gocv.ColorBGRAToRGBA, dst); err != nil {
			return err
		}
		return toBGR(dst)
	}
	if src.channels == 4 {
		return src.convert(gocv.MatTypeCV8UC3, gocv.ColorRGBAToBGR, dst)
	}
	return src.convert(gocv.MatTypeCV8UC3, gocv.ColorBGRToRGB, dst)
}

func (r rows) opaque() bool {
	return (&image.NRGBA{Pix: r.data, Stride: r.stride, Rect: image.Rect(0, 0, r.width, r.height)}).Opaque()
}

func (r rows) convert(kind gocv.MatType, code gocv.ColorConversionCode, dst *gocv.Mat) error {
	if err := opencv.Allocate(dst, r.height, r.width, kind); err != nil {
		return err
	}
	return opencv.ConvertRows(r.data, r.channels, r.stride, code, dst)
}
