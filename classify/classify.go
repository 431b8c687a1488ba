// Package classify reads the picture of one straightened card: whether it is a
// card, and its four features with probabilities. The model is embedded, and
// has learned only from rendered cards.
package classify

import (
	_ "embed" // the model
	"image"

	"github.com/setcv/setcv/internal/cnn"
	"github.com/setcv/setcv/internal/media/photo"
	"github.com/setcv/setcv/internal/raster"
	"github.com/setcv/setcv/internal/read/straighten"
)

//go:embed classifier.onnx
var model []byte

// Width and Height are the pixels at which a card is read.
const Width, Height = 128, 80

// Classifier may be used from several goroutines.
type Classifier struct{ network *cnn.Network }

// New loads the model. Close frees it.
func New() (*Classifier, error) {
	n, err := cnn.Load(model, straighten.Near.Input())
	if err != nil {
		return nil, err
	}
	return &Classifier{n}, nil
}

// Close frees the model. No Read may be under way.
func (c *Classifier) Close() error {
	c.network.Close()
	return nil
}

// ReadImage reads the picture of a card seen square on, with its long side
// level, that spans 88% of the width and 90% of the height. The picture may
// have any size, and light of any tint.
func (c *Classifier) ReadImage(card image.Image) (Reading, error) {
	pixels, err := photo.FromImage(card)
	if err != nil {
		return Reading{}, err
	}
	var sized raster.Image
	raster.ResizeArea(&sized, pixels, image.Pt(Width, Height))
	return decode(c.network.Run(straighten.Near.Balance(sized.Pix))), nil
}
