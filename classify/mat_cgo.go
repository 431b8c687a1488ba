//go:build cgo

package classify

import (
	"errors"

	"gocv.io/x/gocv"

	"github.com/setcv/setcv/internal/raster"
)

// Read is ReadImage for an 8-bit BGR Mat. It exists only where cgo is on.
func (c *Classifier) Read(card gocv.Mat) (Reading, error) {
	pixels, err := raster.FromMat(card)
	if err != nil {
		return Reading{}, errors.New("a card's picture must be 8-bit BGR, and not empty")
	}
	return c.ReadImage(pixels)
}
