package cnn

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"

	"github.com/VictoriaMetrics/easyproto"
)

// graph is as much of an ONNX model as a plain chain of layers needs.
type graph struct {
	nodes   []node
	tensors map[string]tensor
}

type node struct {
	operator string
	inputs   []string // the data, and then the names of tensors
	ints     map[string][]int64
	floats   map[string]float32
}

type tensor struct {
	dims []int64
	raw  []byte // little-endian float32s
}

func (t tensor) at(i int) float32 {
	return math.Float32frombits(binary.LittleEndian.Uint32(t.raw[4*i:]))
}
func (t tensor) len() int { return len(t.raw) / 4 }

// The numbers of fields in onnx.proto.
const (
	modelGraph                             = 7
	graphNode, graphInitializer            = 1, 5
	nodeInput, nodeOperator, nodeAttribute = 1, 4, 5
	attributeName, attributeFloat          = 1, 2
	attributeInt, attributeInts            = 3, 8
	tensorDims, tensorName, tensorRaw      = 1, 8, 9
)

var errMalformed = errors.New("it is not well-formed ONNX")

// fields visits those of a message, until visit reports that one has the wrong type.
func fields(message []byte, visit func(f *easyproto.FieldContext) bool) bool {
	var f easyproto.FieldContext
	for len(message) > 0 {
		var err error
		if message, err = f.NextField(message); err != nil || !visit(&f) {
			return false
		}
	}
	return true
}

// nested is fields for the message that a field holds.
func nested(f *easyproto.FieldContext, visit func(f *easyproto.FieldContext) bool) bool {
	message, ok := f.MessageData()
	return ok && fields(message, visit)
}

func parseONNX(model []byte) (graph, error) {
	g := graph{tensors: map[string]tensor{}}
	ok := fields(model, func(f *easyproto.FieldContext) bool {
		return f.FieldNum != modelGraph || nested(f, func(f *easyproto.FieldContext) bool {
			switch f.FieldNum {
			case graphNode:
				return g.addNode(f)
			case graphInitializer:
				return g.addTensor(f)
			}
			return true
		})
	})
	if !ok || len(g.nodes) == 0 {
		return graph{}, errMalformed
	}
	return g, nil
}

func (g *graph) addNode(f *easyproto.FieldContext) bool {
	n := node{ints: map[string][]int64{}, floats: map[string]float32{}}
	defer func() { g.nodes = append(g.nodes, n) }()
	return nested(f, func(f *easyproto.FieldContext) (ok bool) {
		switch f.FieldNum {
		case nodeInput:
			name, ok := f.String()
			n.inputs = append(n.inputs, name)
			return ok
		case nodeOperator:
			n.operator, ok = f.String()
			return ok
		case nodeAttribute:
			return n.addAttribute(f)
		}
		return true
	})
}

func (n node) addAttribute(f *easyproto.FieldContext) bool {
	var name string // the lowest field, which is written first
	return nested(f, func(f *easyproto.FieldContext) bool {
		ok := true
		switch f.FieldNum {
		case attributeName:
			name, ok = f.String()
		case attributeFloat:
			n.floats[name], ok = f.Float()
		case attributeInt, attributeInts:
			n.ints[name], ok = f.UnpackInt64s(n.ints[name])
		}
		return ok
	})
}

func (g *graph) addTensor(f *easyproto.FieldContext) bool {
	var name string
	var t tensor
	defer func() { g.tensors[name] = t }()
	return nested(f, func(f *easyproto.FieldContext) bool {
		ok := true
		switch f.FieldNum {
		case tensorDims:
			t.dims, ok = f.UnpackInt64s(t.dims)
		case tensorName:
			name, ok = f.String()
		case tensorRaw:
			t.raw, ok = f.Bytes()
		}
		return ok
	})
}

// parameter returns a node's input, which must be a tensor of so many values.
func (g graph) parameter(n node, input, values int) (tensor, error) {
	if input >= len(n.inputs) || g.tensors[n.inputs[input]].len() != values {
		return tensor{}, fmt.Errorf("input %d of a %s is not a tensor of %d values", input, n.operator, values)
	}
	return g.tensors[n.inputs[input]], nil
}
