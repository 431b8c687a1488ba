package cnn

import "image"

// pureSession runs layers without OpenCV. The tests hold it against OpenCV's dnn.
type pureSession struct {
	layers []*layer // shared by all sessions
	kernel kernel
	levels *[256]float32
	planes []plane // the input of each layer, and then the output of the last
}

// plane holds a picture's values pixel by pixel, within a border of zeros, so that no window reaches outside it.
type plane struct {
	size             image.Point
	channels, border int
	values           []float32
}

// at returns the index of a pixel's first value.
func (p *plane) at(x, y int) int {
	return ((y+p.border)*(p.size.X+2*p.border) + x + p.border) * p.channels
}

func newPlane(size image.Point, channels, border int) plane {
	p := plane{size: size, channels: channels, border: border}
	p.values = make([]float32, p.at(-border, size.Y+border)+depthStep) // a row of a window may be rounded up
	return p
}

func pureSessionsOf(model []byte, input Input, k kernel) func() (session, error) {
	size := image.Pt(input.Width, input.Height)
	layers, err := loadLayers(model, size, 3, k.panel)
	return func() (session, error) {
		if err != nil {
			return nil, err
		}
		s := newPureSession(layers, size, k)
		s.levels = input.levels()
		return s, nil
	}
}

func newPureSession(layers []*layer, size image.Point, k kernel) *pureSession {
	s := &pureSession{layers: layers, kernel: k}
	for _, l := range layers {
		s.planes, size = append(s.planes, newPlane(size, l.channels, l.pad)), l.output(size)
	}
	s.planes = append(s.planes, newPlane(size, len(layers[len(layers)-1].bias), 0))
	return s
}

func (*pureSession) close() {}

func (s *pureSession) run(bgr []byte) []float64 {
	in, size, levels := &s.planes[0], s.planes[0].size, s.levels
	for y := range size.Y {
		from, to := bgr[3*size.X*y:][:3*size.X], in.values[in.at(0, y):][:3*size.X]
		for ; len(from) >= 6 && len(to) >= 6; from, to = from[6:], to[6:] { // unrolled, since a turn of a loop is slow in WebAssembly
			to[0], to[1], to[2] = levels[from[0]], levels[from[1]], levels[from[2]]
			to[3], to[4], to[5] = levels[from[3]], levels[from[4]], levels[from[5]]
		}
		for i, v := range from {
			to[i] = levels[v]
		}
	}
	return s.forward()
}

// forward takes the first plane through the layers.
func (s *pureSession) forward() []float64 {
	for i, l := range s.layers {
		s.convolve(l, &s.planes[i], &s.planes[i+1])
	}
	outputs := make([]float64, s.layers[len(s.layers)-1].filters)
	for i := range outputs {
		outputs[i] = float64(s.planes[len(s.layers)].values[i])
	}
	return outputs
}

func (s *pureSession) convolve(l *layer, in, out *plane) {
	b := block{layer: l, in: in.values, out: out.values, rowStep: in.at(0, 1) - in.at(0, 0)}
	for x, y := 0, 0; y < out.size.Y; {
		for i := range blockPixels {
			row := min(y, out.size.Y-1) // the last block may do some pixels again
			b.from[i], b.to[i] = in.at(x*l.stride-l.pad, row*l.stride-l.pad), out.at(x, row)
			if x++; x == out.size.X {
				x, y = 0, y+1
			}
		}
		s.kernel.block(&b)
	}
}
