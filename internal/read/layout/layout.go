// Package layout tells the cards in play from all else that shows, such as a won pile or
// the lid of the box. It knows no pixels. A small fitted model, the placer, weighs what was
// measured at each place. The prior on the number of cards then joins the places into a table.
package layout

import (
	_ "embed" // the model

	"github.com/setcv/setcv/internal/cnn"
)

//go:embed placer.onnx
var model []byte

// State is what a place may hold.
type State int

// The states. Those from OnPile on are cards that are out of play.
const (
	Nothing State = iota
	InPlay
	Unframed // a card in play that the place does not frame well enough for it to be read
	OnPile
	OnBox
	Held
	Stray
	FaceDown
	States // how many there are
)

// Placer may be used from several goroutines.
type Placer struct{ network *cnn.Dense }

// NewPlacer loads the model.
func NewPlacer() (*Placer, error) {
	n, err := cnn.LoadDense(model, len(Features{}.Inputs()))
	return &Placer{n}, err
}

// Weigh returns the probability of each state of a place, before the number of cards is taken into account.
func (p *Placer) Weigh(f Features) (prob [States]float64) {
	cnn.Softmax(prob[:], p.network.Run(f.Inputs()))
	return prob
}
