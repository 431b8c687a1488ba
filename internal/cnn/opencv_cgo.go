//go:build cgo

package cnn

import (
	"errors"

	"gocv.io/x/gocv"
)

// fallback names what runs the networks where there is no vector kernel.
const fallback = "dnn"

// dnnSession has a Net of its own: one that goroutines share silently gives wrong results.
type dnnSession struct {
	net    gocv.Net
	input  Input
	levels *[256]float32
}

func fallbackSessionsOf(model []byte, input Input) func() (session, error) {
	return func() (session, error) {
		net, err := gocv.ReadNetFromONNXBytes(model)
		if err == nil && net.Empty() {
			err = errors.Join(errors.New("it has no layers"), net.Close())
		}
		return &dnnSession{net, input, input.levels()}, err
	}
}

func (s *dnnSession) close() { _ = s.net.Close() } // never fails

func (s *dnnSession) run(bgr []byte) []float64 {
	blob := gocv.NewMatWithSizes([]int{1, 3, s.input.Height, s.input.Width}, gocv.MatTypeCV32F)
	defer blob.Close()
	planes, area := floats(blob), s.input.Width*s.input.Height
	blue, green, red, levels := planes[:area], planes[area:][:area], planes[2*area:][:area], s.levels
	for i := range blue {
		pixel := (*[3]byte)(bgr[3*i:])
		blue[i], green[i], red[i] = levels[pixel[0]], levels[pixel[1]], levels[pixel[2]]
	}
	s.net.SetInput(blob, "")
	output := s.net.Forward("")
	defer output.Close()
	values := make([]float64, output.Total())
	for i, v := range floats(output) {
		values[i] = float64(v)
	}
	return values
}

func floats(m gocv.Mat) []float32 {
	data, err := m.DataPtrFloat32()
	if err != nil {
		panic(err) // both Mats are whole and of floats
	}
	return data
}
