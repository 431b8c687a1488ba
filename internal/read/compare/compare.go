// Package compare judges a card's color and shading beside the other cards of its
// table, which have the same three inks, in much the same light, through the same camera.
//
// Its model is a small relation network. It looks at the card and one other, and votes
// for a change of the card's log probabilities. The votes are averaged by attention.
package compare

import (
	_ "embed" // the model
	"math"
	"slices"

	"github.com/setcv/setcv/internal/cnn"
)

//go:embed comparer.onnx
var model []byte

// These are as in compare.py, which trains the model.
const (
	beliefs = 6 // the numbers that begin a Swatch: three colors and three shadings
	heads   = 4 // of attention; each gives a weight and then a vote on each belief
	rounds  = 2 // each sees what the one before made of the cards that it judged
	// The log probabilities in a Swatch have this floor, and are divided by logScale.
	logFloor, logScale = -7, 3.5
)

// trust is the model's weight in a geometric mean with the classifier's own reading. Cards of one
// ink differ more on a real table than on a rendered one, so alone it would be too sure.
const trust = 2.0 / 3

// Prob holds the probabilities of a card's colors, and of its shadings.
type Prob [2][3]float64

// Comparer may be used from several goroutines.
type Comparer struct{ network *cnn.Dense }

// New loads the model.
func New() (*Comparer, error) {
	n, err := cnn.LoadDense(model, 2*len(Swatch{})+1)
	return &Comparer{n}, err
}

// Compare returns new probabilities for the first so many cards of a table. The others are only witnesses.
func (c *Comparer) Compare(table []Swatch, asked int) []Prob {
	now, prob := slices.Clone(table), make([]Prob, asked)
	for range rounds {
		for i := range prob {
			prob[i] = c.judge(now, i)
		}
		for i := range prob {
			now[i].believe(prob[i])
		}
	}
	for i := range prob {
		logProb, alone := now[i].logProb(), table[i].logProb()
		for b := range logProb {
			logProb[b] = trust*logProb[b] + (1-trust)*alone[b]
		}
		prob[i] = probOf(logProb)
	}
	return prob
}

// judge has every card vote on the ith, that one included.
func (c *Comparer) judge(table []Swatch, i int) Prob {
	own, pair := table[i], make([]float32, 0, 2*len(Swatch{})+1)
	votes := make([][]float64, len(table))
	for k, other := range table {
		pair = append(pair[:0], own[:]...)
		for f := range other {
			pair = append(pair, other[f]-own[f])
		}
		itself := float32(0)
		if k == i {
			itself = 1
		}
		votes[k] = c.network.Run(append(pair, itself))
	}
	logProb, attention := own.logProb(), make([]float64, len(table))
	for head := range heads {
		first := head * (1 + beliefs)
		for k, vote := range votes {
			attention[k] = vote[first]
		}
		cnn.Softmax(attention, attention)
		for k, vote := range votes {
			for b := range logProb {
				logProb[b] += attention[k] * vote[first+1+b]
			}
		}
	}
	return probOf(logProb)
}

func probOf(logProb [beliefs]float64) (prob Prob) {
	cnn.Softmax(prob[0][:], logProb[:3])
	cnn.Softmax(prob[1][:], logProb[3:])
	return prob
}

func (s *Swatch) logProb() (logProb [beliefs]float64) {
	for b := range logProb {
		logProb[b] = logScale * float64(s[b]-1)
	}
	return logProb
}

func (s *Swatch) believe(prob Prob) {
	for b := range beliefs {
		s[b] = float32(1 + max(logFloor, math.Log(prob[b/3][b%3]))/logScale)
	}
}
