package cnn

import "slices"

// pureSession runs layers without OpenCV. It is built on both back ends, so that the tests can hold it against OpenCV.
type pureSession struct {
	layers  []*layer // shared by all sessions
	kernel  kernel
	levels  *[256]float32 // the input's value of each byte
	in, out []float32
	windows []float32 // those of one block of pixels, each laid out in a row: im2col
}

func pureSessionsOf(model []byte, input Input, k kernel) func() (session, error) {
	layers, err := loadLayers(model, shape{input.Width, input.Height, 3}, k)
	levels := input.levels()
	return func() (session, error) { return &pureSession{layers: layers, kernel: k, levels: levels}, err }
}

func loadLayers(model []byte, input shape, k kernel) ([]*layer, error) {
	g, err := parseONNX(model)
	if err != nil {
		return nil, err
	}
	return layersOf(g, input, k.panel)
}

func (*pureSession) close() {}

func resized(values []float32, n int) []float32 { return slices.Grow(values[:0], n)[:n] }

func (s *pureSession) run(bgr []byte) []float64 {
	s.in = resized(s.in, len(bgr))
	for i, v := range bgr {
		s.in[i] = s.levels[v]
	}
	return s.forward()
}

// forward takes s.in through the layers.
func (s *pureSession) forward() []float64 {
	pitch := s.layers[0].in.channels // values from one pixel to the next: the channels, and those that fill the last panel
	for _, l := range s.layers {
		s.convolve(l, pitch)
		s.in, s.out, pitch = s.out, s.in, len(l.bias)
	}
	outputs := make([]float64, s.layers[len(s.layers)-1].out.channels)
	for i := range outputs {
		outputs[i] = float64(s.in[i])
	}
	return outputs
}

func (s *pureSession) convolve(l *layer, pitch int) {
	if n := l.in.channels; pitch != n {
		for p := 1; p < l.in.width*l.in.height; p++ {
			copy(s.in[p*n:][:n], s.in[p*pitch:])
		}
	}
	pixels, filters := l.out.width*l.out.height, len(l.bias)
	s.out, s.windows = resized(s.out, roundUp(pixels, blockPixels)*filters), resized(s.windows, blockPixels*l.depth)
	clear(s.windows)
	if pixels == 1 {
		l.window(s.windows[:l.depth], s.in, 0, 0)
		s.kernel.single(s.out[:filters], s.windows[:l.depth], l.weights, l.bias, l.floor)
		return
	}
	x, y := 0, 0
	for p := 0; p < pixels; p += blockPixels {
		for q := range min(blockPixels, pixels-p) {
			l.window(s.windows[q*l.depth:][:l.depth], s.in, x, y)
			if x++; x == l.out.width {
				x, y = 0, y+1
			}
		}
		s.kernel.block(s.out[p*filters:][:blockPixels*filters], s.windows, l.weights, l.bias, l.floor)
	}
}

// window copies the input that one pixel of the output sees, with zeros for what lies outside.
func (l *layer) window(dst, in []float32, x, y int) {
	left, top, n := x*l.stride-l.pad, y*l.stride-l.pad, l.in.channels
	x0, x1, y0, y1 := max(left, 0), min(left+l.windowX, l.in.width), max(top, 0), min(top+l.windowY, l.in.height)
	if x1-x0 < l.windowX || y1-y0 < l.windowY {
		clear(dst)
	}
	for v := y0; v < y1; v++ {
		copy(dst[((v-top)*l.windowX+x0-left)*n:], in[(v*l.in.width+x0)*n:(v*l.in.width+x1)*n])
	}
}
