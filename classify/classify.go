// Package classify reads the picture of one straightened card: whether it is a
// card, and its four features with probabilities. The model is embedded, and
// has learned only from rendered cards.
package classify

import (
	_ "embed" // the model
	"errors"
	"image"

	"gocv.io/x/gocv"

	"github.com/setcv/setcv/internal/cnn"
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
	n, err := cnn.Load(model, straighten.Near)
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

// Read reads an 8-bit BGR picture of a card seen square on, with its long side
// level, that spans 88% of the width and 90% of the height. The picture may
// have any size, and light of any tint.
func (c *Classifier) Read(card gocv.Mat) (Reading, error) {
	if card.Ptr() == nil || card.Empty() || card.Type() != gocv.MatTypeCV8UC3 {
		return Reading{}, errors.New("a card's picture must be 8-bit BGR, and not empty")
	}
	sized := gocv.NewMat()
	defer sized.Close()
	gocv.Resize(card, &sized, image.Pt(Width, Height), 0, 0, gocv.InterpolationArea)
	return decode(c.network.Run(straighten.Near.Balance(sized.ToBytes()))), nil
}
