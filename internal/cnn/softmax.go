package cnn

import (
	"math"
	"slices"
)

// Softmax fills probabilities from as many of a model's outputs, for classes of which one holds.
func Softmax(probabilities, outputs []float64) {
	top, sum := slices.Max(outputs[:len(probabilities)]), 0.0
	for i := range probabilities {
		probabilities[i] = math.Exp(outputs[i] - top)
		sum += probabilities[i]
	}
	for i := range probabilities {
		probabilities[i] /= sum
	}
}
