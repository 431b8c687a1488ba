// Package cnn runs a small convolutional network, given as ONNX, on BGR crops:
// with a vector kernel of its own where it has one for the CPU. Otherwise it uses OpenCV's dnn, or without cgo, plain Go.
package cnn

import (
	"fmt"
	"sync"
)

// Input describes the crops that a network takes.
type Input struct {
	Width, Height int
	// The network is given a byte v as (v - Zero) * Scale.
	Zero  int
	Scale float32
}

// levels returns the value of each byte.
func (in Input) levels() *[256]float32 {
	var levels [256]float32
	for v := range levels {
		levels[v] = float32(v-in.Zero) * in.Scale
	}
	return &levels
}

// Network is a model that several goroutines may run at once.
type Network struct {
	newSession func() (session, error)

	mutex sync.Mutex
	idle  []session // a session serves one goroutine at a time, so each run borrows one
}

// session is a back end's working memory for one run at a time.
type session interface {
	run(bgr []byte) []float64
	close()
}

// Kernel names the code that multiplies on this CPU.
func Kernel() string {
	if k, ok := vectorKernel(); ok {
		return k.name
	}
	return fallback
}

// Load reads a model, whose bytes must not change afterwards.
func Load(model []byte, input Input) (*Network, error) {
	n := &Network{}
	if k, ok := vectorKernel(); ok {
		n.newSession = pureSessionsOf(model, input, k)
	} else {
		n.newSession = fallbackSessionsOf(model, input)
	}
	first, err := n.newSession()
	if err != nil {
		return nil, fmt.Errorf("loading the embedded model: %w", err)
	}
	n.idle = append(n.idle, first)
	return n, nil
}

// Close frees the network. No Run may be under way.
func (n *Network) Close() {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	for _, s := range n.idle {
		s.close()
	}
	n.idle = nil
}

// Run returns the model's outputs for the pixels of a crop, row by row.
func (n *Network) Run(bgr []byte) []float64 {
	s := n.borrow()
	defer n.giveBack(s)
	return s.run(bgr)
}

func (n *Network) borrow() session {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	if last := len(n.idle) - 1; last >= 0 {
		s := n.idle[last]
		n.idle = n.idle[:last]
		return s
	}
	s, err := n.newSession()
	if err != nil {
		panic(err) // Load read the same bytes
	}
	return s
}

func (n *Network) giveBack(s session) {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	n.idle = append(n.idle, s)
}
