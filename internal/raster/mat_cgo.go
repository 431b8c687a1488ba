//go:build cgo

package raster

import (
	"errors"
	"fmt"

	"gocv.io/x/gocv"
)

var matTypes = map[int]gocv.MatType{Gray: gocv.MatTypeCV8UC1, BGR: gocv.MatTypeCV8UC3}

// Mat returns a view of the pixels for OpenCV, which the caller closes. A call
// that is given it as a result of the same size and type writes to m.
func (m Image) Mat() gocv.Mat {
	if m.Empty() {
		return gocv.NewMat()
	}
	return view(m.Pix, m.Height, m.Width, matTypes[m.Channels])
}

func view(pixels []byte, rows, columns int, kind gocv.MatType) gocv.Mat {
	mat, err := gocv.NewMatFromBytes(rows, columns, kind, pixels)
	if err != nil {
		panic(err) // it refuses only an empty slice
	}
	return mat
}

// FromMat returns the pixels of an 8-bit BGR Mat. They may be the Mat's own, so
// they last only until it is closed or changed.
func FromMat(mat gocv.Mat) (Image, error) {
	switch {
	case mat.Ptr() == nil || mat.Empty():
		return Image{}, errors.New("the picture is empty")
	case mat.Type() != gocv.MatTypeCV8UC3:
		return Image{}, fmt.Errorf("the picture is %v, not 8-bit BGR", mat.Type())
	}
	m := Image{Width: mat.Cols(), Height: mat.Rows(), Channels: BGR}
	if mat.IsContinuous() {
		var err error
		m.Pix, err = mat.DataPtrUint8()
		return m, err
	}
	m.Reshape(m.Size(), BGR) // a region of another Mat has gaps between its rows
	whole := m.Mat()
	defer whole.Close()
	mat.CopyTo(&whole)
	return m, nil
}
