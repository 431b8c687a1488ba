package cnn

import (
	"fmt"
	"image"
	"sync"
)

// Dense is a network of dense layers alone, on a row of numbers. Several goroutines may run it at once.
// It runs in pure Go on both back ends, since a call into OpenCV would cost more than all of its work.
type Dense struct{ sessions sync.Pool }

// LoadDense reads a model that takes so many numbers.
func LoadDense(model []byte, inputs int) (*Dense, error) {
	k := bestKernel()
	layers, err := loadLayers(model, image.Pt(1, 1), inputs, k.panel)
	if err != nil {
		return nil, fmt.Errorf("loading the embedded model: %w", err)
	}
	return &Dense{sync.Pool{New: func() any { return newPureSession(layers, image.Pt(1, 1), k) }}}, nil
}

// Run returns the model's outputs.
func (d *Dense) Run(inputs []float32) []float64 {
	s, _ := d.sessions.Get().(*pureSession)
	defer d.sessions.Put(s)
	copy(s.planes[0].values, inputs)
	return s.forward()
}
