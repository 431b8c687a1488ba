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

// Sigmoid turns a logit, which is the logarithm of odds, into a probability.
func Sigmoid(logit float64) float64 { return 1 / (1 + math.Exp(-logit)) }

// Logit is the inverse of Sigmoid. It is infinite at 0 and 1.
func Logit(prob float64) float64 { return math.Log(prob / (1 - prob)) }
