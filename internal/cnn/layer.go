package cnn

import (
	"fmt"
	"math"
	"slices"
)

// shape is that of an activation. Its values are stored pixel by pixel, with a pixel's channels together.
type shape struct{ width, height, channels int }

// layer is a convolution, with any batch normalization folded in. A dense layer
// is one whose window is its whole input, and so gives a single pixel.
type layer struct {
	in, out       shape
	windowX       int
	windowY       int
	stride, pad   int
	floor         float32 // 0 under a ReLU
	depth         int     // values in a window, rounded up to depthStep
	weights, bias []float32
	panel         int // the weights are stored as [filter / panel][depth][filter % panel]
}

func roundUp(n, step int) int { return (n + step - 1) / step * step }

// layersOf turns a graph into layers whose weights are laid out for a kernel.
func layersOf(g graph, input shape, panel int) (layers []*layer, err error) {
	for _, n := range g.nodes {
		var last *layer
		if len(layers) > 0 {
			last = layers[len(layers)-1]
			input = last.out
		}
		switch op := n.operator; {
		case op == "Conv" || op == "Gemm":
			last = &layer{in: input, panel: panel, floor: -math.MaxFloat32}
			layers, err = append(layers, last), last.load(g, n)
		case op == "BatchNormalization" && last != nil && last.floor != 0:
			err = last.normalize(g, n)
		case op == "Relu" && last != nil:
			last.floor = 0
		case op != "Flatten" || last == nil:
			err = fmt.Errorf("it has a %s, which the pure Go back end cannot run there", op)
		}
		if err != nil {
			return nil, err
		}
	}
	return layers, nil
}

// load takes the geometry and the weights of a Conv or a Gemm.
func (l *layer) load(g graph, n node) error {
	if len(n.inputs) < 2 || len(g.tensors[n.inputs[1]].dims) < 2 {
		return errMalformed
	}
	dims, strides, pads := g.tensors[n.inputs[1]].dims, n.ints["strides"], n.ints["pads"]
	allEqual := func(values []int64) bool { return len(values) > 0 && slices.Min(values) == slices.Max(values) }
	switch {
	case n.operator == "Gemm" && slices.Equal(n.ints["transB"], []int64{1}):
		l.windowX, l.windowY, l.stride = l.in.width, l.in.height, 1
	case len(dims) == 4 && allEqual(strides) && allEqual(pads) && slices.Max(append(n.ints["dilations"], 1)) == 1:
		l.windowX, l.windowY, l.stride, l.pad = int(dims[3]), int(dims[2]), int(strides[0]), int(pads[0])
	default:
		return fmt.Errorf("it has a kind of %s that the pure Go back end cannot run", n.operator)
	}
	l.out = shape{(l.in.width+2*l.pad-l.windowX)/l.stride + 1, (l.in.height+2*l.pad-l.windowY)/l.stride + 1, int(dims[0])}

	area := l.windowX * l.windowY
	weights, err := g.parameter(n, 1, l.out.channels*l.in.channels*area)
	if err != nil {
		return err
	}
	l.depth, l.bias = roundUp(area*l.in.channels, depthStep), make([]float32, roundUp(l.out.channels, l.panel))
	l.weights = make([]float32, len(l.bias)*l.depth)
	for filter := range l.out.channels {
		own := l.filter(filter)
		for c := range l.in.channels { // ONNX stores a filter channel by channel
			for p := range area {
				own[(p*l.in.channels+c)*l.panel] = weights.at((filter*l.in.channels+c)*area + p)
			}
		}
	}
	if len(n.inputs) == 2 {
		return nil
	}
	bias, err := g.parameter(n, 2, l.out.channels)
	for i := range bias.len() {
		l.bias[i] = bias.at(i)
	}
	return err
}

// filter returns the weights from one filter's first. Its others follow a panel apart.
func (l *layer) filter(i int) []float32 { return l.weights[i/l.panel*l.panel*l.depth+i%l.panel:] }

// normalize folds a batch normalization into the weights and the bias.
func (l *layer) normalize(g graph, n node) (err error) {
	var scale, shift, mean, variance tensor
	for i, t := range []*tensor{&scale, &shift, &mean, &variance} {
		if *t, err = g.parameter(n, 1+i, l.out.channels); err != nil {
			return err
		}
	}
	for i := range l.out.channels {
		gain := scale.at(i) / float32(math.Sqrt(float64(variance.at(i)+n.floats["epsilon"])))
		l.bias[i] = (l.bias[i]-mean.at(i))*gain + shift.at(i)
		for k, own := 0, l.filter(i); k < l.depth; k++ {
			own[k*l.panel] *= gain
		}
	}
	return nil
}
