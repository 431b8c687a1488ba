//go:build cgo

package raster

import (
	"image"
	"image/color"

	"gocv.io/x/gocv"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/raster/opencv"
)

var backend operations = openCV{}

// Backend names what does the operations.
func Backend() string { return "OpenCV " + opencv.Version() }

// openCV does the operations through GoCV, on views of Go's memory.
type openCV struct{}

// apply calls an operation of OpenCV's on views of two pictures.
func apply(dst, src Image, operation func(src gocv.Mat, dst *gocv.Mat)) {
	in, out := src.Mat(), dst.Mat()
	defer in.Close()
	defer out.Close()
	operation(in, &out)
}

func (openCV) setThreads(n int) { opencv.SetThreads(n) }

func (openCV) toRGBA(dst []byte, src Image) {
	in, out := src.Mat(), view(dst, src.Height, src.Width, gocv.MatTypeCV8UC4)
	defer in.Close()
	defer out.Close()
	code := gocv.ColorBGRToRGBA
	if src.Channels == Gray {
		code = gocv.ColorGrayToBGRA
	}
	gocv.CvtColor(in, &out, code)
}

func (openCV) shrink(dst, src Image, factor int) {
	apply(dst, src, func(in gocv.Mat, out *gocv.Mat) {
		whole := in.Region(image.Rectangle{Max: dst.Size().Mul(factor)})
		defer whole.Close()
		gocv.Resize(whole, out, dst.Size(), 0, 0, gocv.InterpolationArea)
	})
}

func (openCV) resizeArea(dst, src Image) {
	apply(dst, src, func(in gocv.Mat, out *gocv.Mat) { gocv.Resize(in, out, dst.Size(), 0, 0, gocv.InterpolationArea) })
}

func (openCV) resizeLinear(dst, src Image) {
	apply(dst, src, func(in gocv.Mat, out *gocv.Mat) { gocv.Resize(in, out, dst.Size(), 0, 0, gocv.InterpolationLinear) })
}

func (openCV) warp(dst, src Image, toSource geom.Homography) {
	matrix := gocv.NewMatWithSize(3, 3, gocv.MatTypeCV64F)
	defer matrix.Close()
	for i, v := range toSource.Inverse() {
		matrix.SetDoubleAt(i/3, i%3, v)
	}
	apply(dst, src, func(in gocv.Mat, out *gocv.Mat) {
		gocv.WarpPerspectiveWithParams(in, out, matrix, dst.Size(), gocv.InterpolationLinear, gocv.BorderConstant, color.RGBA{})
	})
}

func (openCV) blur(dst, src Image) {
	apply(dst, src, func(in gocv.Mat, out *gocv.Mat) {
		gocv.GaussianBlur(in, out, image.Pt(3, 3), 0, 0, gocv.BorderReplicate)
	})
}

func (openCV) closing(dst, src Image, side int) {
	square := gocv.GetStructuringElement(gocv.MorphRect, image.Pt(side, side))
	defer square.Close()
	apply(dst, src, func(in gocv.Mat, out *gocv.Mat) { gocv.MorphologyEx(in, out, gocv.MorphClose, square) })
}

func (openCV) otsu(src Image) byte {
	in, unused := src.Mat(), gocv.NewMat()
	defer in.Close()
	defer unused.Close()
	return byte(gocv.Threshold(in, &unused, 0, 255, gocv.ThresholdBinary|gocv.ThresholdOtsu))
}

func (openCV) threshold(dst, src Image, level byte) {
	apply(dst, src, func(in gocv.Mat, out *gocv.Mat) { gocv.Threshold(in, out, float32(level), 255, gocv.ThresholdBinary) })
}
