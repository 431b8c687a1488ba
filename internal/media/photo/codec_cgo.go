//go:build cgo

package photo

import (
	"errors"
	"image"

	"gocv.io/x/gocv"

	"github.com/setcv/setcv/internal/raster"
	"github.com/setcv/setcv/internal/raster/opencv"
)

var decodePNG, decodeWebP, decodeTIFF, decodeBMP = decodeWhole, decodeWhole, decodeWhole, decodeWhole

// decodeWhole decodes a format that every OpenCV has.
func decodeWhole(encoded []byte, h header) (source, error) {
	var pixels raster.Image
	var err error
	switch {
	case h.alpha:
		pixels, err = decodeTransparent(encoded)
	case h.gray:
		pixels, err = decodeOpaque(encoded, gocv.IMReadGrayScale, h.reduced(1), raster.Gray)
	default:
		pixels, err = decodeOpaque(encoded, gocv.IMReadColor, h.reduced(1), raster.BGR)
	}
	if err != nil {
		return nil, err
	}
	return h.reducing(pixels)
}

// decodingScratch returns the bytes a pixel for the copy that turns the picture
// upright, or for the samples that are flattened if they take more.
func (h header) decodingScratch() float64 {
	switch {
	case h.alpha && h.deep:
		return 9
	case h.alpha:
		return 4
	}
	return 3
}

// fitTIFF gives the upright size, since OpenCV turns a TIFF even when told not to.
func fitTIFF(h header, t tags) (header, error) {
	size := t.orientation().upright(h.reduced(1))
	h.width, h.height = size.X, size.Y
	return h, nil
}

// decodeOpaque has OpenCV decode straight into Go's memory.
func decodeOpaque(encoded []byte, flags gocv.IMReadFlag, size image.Point, channels int) (raster.Image, error) {
	pixels := raster.New(size, channels)
	decoded := gocv.NewMat()
	defer decoded.Close()
	if err := decodeMat(encoded, flags|gocv.IMReadIgnoreOrientation, pixels.Pix, &decoded); err != nil {
		return raster.Image{}, err
	}
	result, err := decoded.DataPtrUint8()
	if err != nil || decoded.Cols() != size.X || decoded.Rows() != size.Y {
		return raster.Image{}, errWrongSize
	}
	if &result[0] != &pixels.Pix[0] { // the decoder moved it, as to turn a TIFF
		copy(pixels.Pix, result)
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

// decodeTransparent flattens the picture itself: OpenCV drops transparency, and shows what lay beneath it.
func decodeTransparent(encoded []byte) (raster.Image, error) {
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
	return flatten(rows{size: image.Pt(decoded.Cols(), decoded.Rows()), opaque: decoded.Channels() < 4, at: func(y int) []byte {
		row := decoded.RowRange(y, y+1)
		defer row.Close()
		row.ConvertToWithParams(&narrow, gocv.MatTypeCV8U, scale, 0)
		gocv.CvtColor(narrow, &rgba, code)
		pixels, _ := rgba.DataPtrUint8() // fails only for a region
		return pixels
	}}, nil), nil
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
