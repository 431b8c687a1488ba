package batch

import (
	"context"
	"image"

	"gocv.io/x/gocv"

	"github.com/setcv/setcv/internal/media/budget"
	"github.com/setcv/setcv/internal/media/files"
	"github.com/setcv/setcv/internal/media/photo"
	"github.com/setcv/setcv/internal/present/overlay"
	"github.com/setcv/setcv/internal/raster/opencv"
)

// overlaySide is the least long side, in pixels, to which a picture is reduced
// for its overlay. It keeps a 12 MP photo whole, and a 200 MP one in bounds.
const overlaySide = 2600

// WriteOverlay draws a scene on the picture, and writes it to path.
func (p Picture) WriteOverlay(ctx context.Context, scene overlay.Scene, path string) error {
	return budget.With(ctx, p.encoded, func(picture *photo.Photo) error {
		// A Mat is freed at once. Pixels left to the collector double a batch's memory.
		memory := gocv.NewMat()
		defer memory.Close()
		size, err := decodeWithRoom(picture, scene, &memory)
		if err != nil {
			return err
		}
		pixels, err := memory.DataPtrUint8()
		if err != nil {
			return err
		}
		canvas := &image.RGBA{Pix: pixels, Stride: memory.Step(), Rect: image.Rect(0, 0, memory.Cols(), memory.Rows())}
		scene.DrawOn(canvas, size)
		return files.WritePicture(path, canvas)
	})
}

// decodeWithRoom makes dst the picture in RGBA, above room for the scene's
// legend, and returns the size of the picture.
func decodeWithRoom(picture *photo.Photo, scene overlay.Scene, dst *gocv.Mat) (image.Point, error) {
	decoded, err := picture.Decode(overlaySide)
	if err != nil {
		return image.Point{}, err
	}
	defer decoded.Close()
	size := image.Pt(decoded.Cols(), decoded.Rows())
	if err := opencv.Allocate(dst, scene.Bounds(size).Dy(), size.X, gocv.MatTypeCV8UC4); err != nil {
		return size, err
	}
	top := dst.Region(image.Rectangle{Max: size})
	defer top.Close()
	gocv.CvtColor(decoded, &top, gocv.ColorBGRToRGBA)
	return size, nil
}
