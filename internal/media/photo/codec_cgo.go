//go:build cgo

package photo

import (
	"errors"
	"image"

	"gocv.io/x/gocv"

	"github.com/setcv/setcv/internal/raster"
	"github.com/setcv/setcv/internal/raster/opencv"
)

var reducedFlags = map[int]gocv.IMReadFlag{
	1: gocv.IMReadColor, 2: gocv.IMReadReducedColor2, 4: gocv.IMReadReducedColor4, 8: gocv.IMReadReducedColor8,
}

// decodeReduced has OpenCV decode straight into Go's memory, without transparency.
func decodeReduced(encoded []byte, h header, reduction int) (raster.Image, error) {
	pixels := raster.New(h.reduced(reduction), raster.BGR)
	decoded := gocv.NewMat()
	defer decoded.Close()
	if err := decodeMat(encoded, reducedFlags[reduction]|gocv.IMReadIgnoreOrientation, pixels.Pix, &decoded); err != nil {
		return raster.Image{}, err
	}
	result, err := raster.FromMat(decoded)
	if err != nil || result.Size() != pixels.Size() {
		return raster.Image{}, errWrongSize
	}
	if &result.Pix[0] != &pixels.Pix[0] { // the decoder moved it, as to turn a TIFF
		copy(pixels.Pix, result.Pix)
	}
	return pixels, nil
}

func decodeMat(encoded []byte, flags gocv.IMReadFlag, room []byte, dst *gocv.Mat) error {
	err := opencv.Decode(encoded, flags, room, dst)
	if errors.Is(err, opencv.ErrNoPicture) {
		return errRefused
	}
	return err
}

// decodeCommon decodes a format that every OpenCV has. OpenCV drops
// transparency and shows what lay beneath it, so that is flattened here.
func decodeCommon(encoded []byte, h header) (raster.Image, error) {
	if !h.alpha {
		return decodeReduced(encoded, h, 1)
	}
	decoded := gocv.NewMat()
	defer decoded.Close()
	if err := decodeMat(encoded, gocv.IMReadUnchanged, nil, &decoded); err != nil {
		return raster.Image{}, err
	}
	scale, known := toEightBits[decoded.Type()&depthMask]
	code, visible := toRGBA[decoded.Channels()]
	if !known || !visible {
		return raster.Image{}, errors.New("its samples are not grey or color of 8 or 16 bits")
	}
	narrow, rgba := gocv.NewMat(), gocv.NewMat()
	defer narrow.Close()
	defer rgba.Close()
	return flatten(rows{size: image.Pt(decoded.Cols(), decoded.Rows()), at: func(y int) []byte {
		row := decoded.RowRange(y, y+1)
		defer row.Close()
		row.ConvertToWithParams(&narrow, gocv.MatTypeCV8U, scale, 0)
		gocv.CvtColor(narrow, &rgba, code)
		pixels, _ := rgba.DataPtrUint8() // fails only for a region
		return pixels
	}}), nil
}

const depthMask = 7 // of a gocv.MatType

var (
	toEightBits = map[gocv.MatType]float32{gocv.MatTypeCV8U: 1, gocv.MatTypeCV16U: 1.0 / 257}
	// toRGBA is by the number of channels.
	toRGBA = map[int]gocv.ColorConversionCode{1: gocv.ColorGrayToBGRA, 3: gocv.ColorBGRToRGBA, 4: gocv.ColorBGRAToRGBA}
)

func encode(img image.Image, extension string) ([]byte, error) {
	pixels, err := FromImage(img)
	if err != nil {
		return nil, err
	}
	m := pixels.Mat()
	defer m.Close()
	return opencv.Encode(m, extension, jpegQuality)
}
