// Package cnn runs an embedded ONNX model on crops, through OpenCV's dnn.
package cnn

import (
	"errors"
	"fmt"
	"math"
	"sync"

	"gocv.io/x/gocv"

	"github.com/setcv/setcv/internal/read/straighten"
)

// Network is a model that several goroutines may run at once.
type Network struct {
	model  []byte
	window straighten.Window

	mutex sync.Mutex
	idle  []*gocv.Net // a Net that goroutines share gives wrong results, so each borrows one
}

// Load checks that OpenCV can read a model, which takes crops of the window's size.
func Load(model []byte, window straighten.Window) (*Network, error) {
	n := &Network{model: model, window: window}
	net, err := n.parse()
	if err != nil {
		return nil, err
	}
	n.idle = append(n.idle, net)
	return n, nil
}

func (n *Network) parse() (*gocv.Net, error) {
	net, err := gocv.ReadNetFromONNXBytes(n.model)
	if err == nil && net.Empty() {
		err = errors.Join(errors.New("it has no layers"), net.Close())
	}
	if err != nil {
		return nil, fmt.Errorf("loading the embedded model: %w", err)
	}
	return &net, nil
}

// Close frees the network. No Run may be under way.
func (n *Network) Close() {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	for _, net := range n.idle {
		_ = net.Close() // never fails
	}
	n.idle = nil
}

func (n *Network) borrow() *gocv.Net {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	if last := len(n.idle) - 1; last >= 0 {
		net := n.idle[last]
		n.idle = n.idle[:last]
		return net
	}
	net, err := n.parse()
	if err != nil {
		panic(err) // Load read the same bytes
	}
	return net
}

func (n *Network) giveBack(net *gocv.Net) {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	n.idle = append(n.idle, net)
}

// Run returns the model's outputs for a crop.
func (n *Network) Run(crop straighten.Crop) []float64 {
	net := n.borrow()
	defer n.giveBack(net)
	input := gocv.NewMatWithSizes([]int{1, 3, n.window.Height, n.window.Width}, gocv.MatTypeCV32F)
	defer input.Close()
	planes, area := floats(input), n.window.Width*n.window.Height
	for c := range 3 {
		for i := range area {
			planes[c*area+i] = float32(int(crop[3*i+c])-straighten.PaperLevel) * (1.0 / straighten.LevelsPerLog)
		}
	}
	net.SetInput(input, "")
	output := net.Forward("")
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

// Probability turns log odds into a probability.
func Probability(logOdds float64) float64 { return 1 / (1 + math.Exp(-logOdds)) }
