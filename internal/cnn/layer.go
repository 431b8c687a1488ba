package cnn

import (
	"errors"
	"fmt"
	"image"
	"math"
	"slices"
)

// layer is a convolution. A dense layer is one whose window is its whole input, and so gives a single pixel.
type layer struct {
	window      image.Point
	stride, pad int
	channels    int     // of its input, with those that only fill the last panel of the layer before
	filters     int     // not counting those that only fill the last panel
	floor       float32 // 0 under a ReLU
	rowLength   int     // the values in one row of a window, rounded up to depthStep

	// The weights are stored as [filter / panel][row][value][filter % panel].
	weights, bias []float32
}

func roundUp(n, step int) int { return (n + step - 1) / step * step }

// depth is how many weights a filter has.
func (l *layer) depth() int { return l.window.Y * l.rowLength }

// filter returns the weights from one filter's first. Its others follow a panel apart.
func (l *layer) filter(i, panel int) []float32 { return l.weights[i/panel*panel*l.depth()+i%panel:] }

// output returns the size that the layer makes of an input.
func (l *layer) output(input image.Point) image.Point {
	return input.Add(image.Pt(2*l.pad, 2*l.pad)).Sub(l.window).Div(l.stride).Add(image.Pt(1, 1))
}

// loadLayers turns a model into layers whose weights are laid out for a kernel that works on a panel of filters at once.
func loadLayers(model []byte, size image.Point, channels, panel int) (layers []*layer, err error) {
	g, err := parseONNX(model)
	if err != nil {
		return nil, err
	}
	last := &layer{filters: channels, bias: make([]float32, channels)} // it stands for the input
	for _, n := range g.nodes {
		switch n.operator {
		case "Conv", "Gemm":
			l := &layer{window: size, stride: 1, channels: len(last.bias), floor: -math.MaxFloat32}
			if err := l.load(g, n, last.filters, panel); err != nil {
				return nil, err
			}
			layers, last, size = append(layers, l), l, l.output(size)
		case "BatchNormalization":
			if err := last.normalize(g, n, panel); err != nil {
				return nil, err
			}
		case "Relu":
			last.floor = 0
		case "Flatten":
		default:
			return nil, fmt.Errorf("it has a %s, which the pure Go back end cannot run", n.operator)
		}
	}
	return layers, nil
}

// load takes the geometry and the weights of a Conv or a Gemm whose input has so many channels.
func (l *layer) load(g graph, n node, channels, panel int) error {
	if len(n.inputs) != 3 || len(g.tensors[n.inputs[1]].dims) < 2 {
		return errMalformed
	}
	weights, bias, strides, pads := g.tensors[n.inputs[1]], g.tensors[n.inputs[2]], n.ints["strides"], n.ints["pads"]
	allEqual := func(values []int64) bool { return len(values) > 0 && slices.Min(values) == slices.Max(values) }
	switch dims := weights.dims; {
	case n.operator == "Gemm" && slices.Equal(n.ints["transB"], []int64{1}):
	case len(dims) == 4 && allEqual(strides) && allEqual(pads) && slices.Max(append(n.ints["dilations"], 1)) == 1:
		l.window, l.stride, l.pad = image.Pt(int(dims[3]), int(dims[2])), int(strides[0]), int(pads[0])
	default:
		return fmt.Errorf("it has a kind of %s that the pure Go back end cannot run", n.operator)
	}
	area := l.window.X * l.window.Y
	if l.filters = bias.len(); weights.len() != l.filters*channels*area {
		return fmt.Errorf("the weights of a %s do not fit its input", n.operator)
	}
	l.rowLength, l.bias = roundUp(l.window.X*l.channels, depthStep), make([]float32, roundUp(l.filters, panel))
	l.weights = make([]float32, len(l.bias)*l.depth())
	for filter := range l.filters {
		l.bias[filter] = bias.at(filter)
		own, next := l.filter(filter, panel), filter*channels*area
		for c := range channels { // ONNX stores a filter channel by channel
			for y := range l.window.Y {
				for x := range l.window.X {
					own[(y*l.rowLength+x*l.channels+c)*panel] = weights.at(next)
					next++
				}
			}
		}
	}
	return nil
}

// normalize folds a batch normalization into the weights and the bias.
func (l *layer) normalize(g graph, n node, panel int) (err error) {
	if l.weights == nil || l.floor == 0 {
		return errors.New("it has a BatchNormalization that does not follow a Conv or a Gemm")
	}
	var scale, shift, mean, variance tensor
	for i, t := range []*tensor{&scale, &shift, &mean, &variance} {
		if *t, err = g.parameter(n, 1+i, l.filters); err != nil {
			return err
		}
	}
	for filter := range l.filters {
		gain := scale.at(filter) / float32(math.Sqrt(float64(variance.at(filter)+n.floats["epsilon"])))
		l.bias[filter] = (l.bias[filter]-mean.at(filter))*gain + shift.at(filter)
		for k, own := 0, l.filter(filter, panel); k < l.depth(); k++ {
			own[k*panel] *= gain
		}
	}
	return nil
}
