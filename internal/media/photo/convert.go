package photo

import (
	"errors"
	"image"
	"image/draw"

	"gocv.io/x/gocv"

	"github.com/setcv/setcv/internal/raster/opencv"
)

var errNoPixels = errors.New("the picture has no pixels")

// FromImage returns img in 8-bit BGR, with any transparency flattened as for a
// file. The caller closes the Mat, unless there is an error.
func FromImage(img image.Image) (gocv.Mat, error) {
	if img == nil || img.Bounds().Empty() {
		return gocv.Mat{}, errNoPixels
	}
	if err := (header{width: img.Bounds().Dx(), height: img.Bounds().Dy()}).checkLimits(); err != nil {
		return gocv.Mat{}, err
	}
	return produce(func(dst *gocv.Mat) error { return fromImage(img, dst) })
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

// ToImage returns a copy of an 8-bit grey, BGR or BGRA Mat.
func ToImage(m gocv.Mat) (*image.RGBA, error) {
	if m.Ptr() == nil || m.Empty() {
		return nil, errNoPixels
	}
	code, ok := map[gocv.MatType]gocv.ColorConversionCode{
		gocv.MatTypeCV8UC1: gocv.ColorGrayToBGRA, gocv.MatTypeCV8UC3: gocv.ColorBGRToRGBA, gocv.MatTypeCV8UC4: gocv.ColorBGRAToRGBA,
	}[m.Type()]
	if !ok || m.Rows() < 1 {
		return nil, errors.New("the picture is not 8-bit grey, BGR or BGRA")
	}
	img := image.NewRGBA(image.Rectangle{Max: sizeOf(m)})
	view, err := gocv.NewMatFromBytes(m.Rows(), m.Cols(), gocv.MatTypeCV8UC4, img.Pix)
	if err != nil {
		return nil, err
	}
	defer view.Close()
	gocv.CvtColor(m, &view, code) // view has the result's size and type, so this writes to img.Pix
	return img, nil
}
