//go:build cgo

package vision

import (
	"gocv.io/x/gocv"

	"github.com/setcv/setcv/internal/raster"
)

// ReadMat reads an 8-bit BGR picture, which it neither changes nor keeps. It exists only where cgo is on.
func (r *Reader) ReadMat(m gocv.Mat) (Table, error) {
	pixels, err := raster.FromMat(m)
	if err != nil {
		return Table{}, err
	}
	return r.ReadImage(pixels)
}
