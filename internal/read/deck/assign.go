package deck

import (
	"cmp"
	"slices"

	"github.com/setcv/setcv/solver"
)

const (
	// Accepted is the probability from which a later step builds on a reading. It does not decide whether a table is certain.
	Accepted = 0.9
	// plausible is the probability from which another face is an alternative.
	plausible = 0.003
	// blunder is the least chance of any value of a feature of two cards that read alike,
	// however sure the model is. It has erred on one of them, so neither wins by a last decimal.
	blunder = 0.001
	// mostRivals bounds the other cards that one is solved together with. Each doubles the work.
	mostRivals = 5
)

// Belief holds the probability of each face of one card, by solver.Card.Index.
type Belief [solver.DeckSize]float64

// Of returns the probability of a face.
func (b *Belief) Of(face solver.Card) float64 { return b[face.Index()] }

// Likeliest returns the likeliest face.
func (b *Belief) Likeliest() solver.Card { return solver.Deck()[slices.Index(b[:], slices.Max(b[:]))] }

// Faces returns the likeliest face and then the plausible others, of which there is at least one.
func (b *Belief) Faces() []solver.Card {
	faces := solver.Deck()
	slices.SortStableFunc(faces, func(x, y solver.Card) int { return cmp.Compare(b.Of(y), b.Of(x)) })
	n := 2
	for n < len(faces) && b.Of(faces[n]) >= plausible {
		n++
	}
	return faces[:n]
}

// Assign solves a table as one assignment of distinct faces. For each card it
// returns the marginal probabilities over all such assignments. A Prob made by
// Certainly pins a card. Two cards that read alike, and equally well, each keep
// their face with about a half.
func Assign(cards []Prob) []Belief {
	alone, beliefs := make([]Belief, len(cards)), make([]Belief, len(cards))
	var tally Tally
	for i, prob := range cards {
		alone[i] = believe(prob, 0)
		tally.Add(alone[i].Likeliest())
	}
	for i, prob := range cards {
		if tally.Of(alone[i].Likeliest()) > 1 {
			alone[i] = believe(prob, blunder)
		}
	}
	for i, own := range alone {
		free, sum := leftFree(rivals(alone, i)), 0.0
		for face, p := range own {
			beliefs[i][face] = p * free[face]
			sum += beliefs[i][face]
		}
		if !(sum > 0) { // pinned cards contradict each other
			beliefs[i], sum = own, 1
		}
		for face := range own {
			beliefs[i][face] /= sum
		}
	}
	return beliefs
}

// believe returns what a card's own probabilities say, in proportion, if none of them is below a floor.
func believe(prob Prob, floor float64) (b Belief) {
	for feature, values := range prob {
		if !slices.Contains(values[:], 1) || slices.Min(values[:]) > 0 { // it is not pinned
			prob[feature] = [3]float64{max(values[0], floor), max(values[1], floor), max(values[2], floor)}
		}
	}
	for i, face := range solver.Deck() {
		b[i] = 1
		for feature, value := range face.Vector() {
			b[i] *= prob[feature][value]
		}
	}
	return b
}

// rivals returns the cards that are likeliest to want the same face as the ith.
func rivals(cards []Belief, i int) []Belief {
	clash, others := make([]float64, len(cards)), []int{}
	for k := range cards {
		for face, p := range cards[i] {
			clash[k] += p * cards[k][face]
		}
		if k != i && clash[k] >= blunder/2 {
			others = append(others, k)
		}
	}
	slices.SortStableFunc(others, func(a, b int) int { return cmp.Compare(clash[b], clash[a]) })
	found := make([]Belief, min(len(others), mostRivals))
	for k := range found {
		found[k] = cards[others[k]]
	}
	return found
}

// leftFree returns, for each face, the weight of all ways to give some cards
// distinct faces other than that one. Each is a matrix permanent, by dynamic programming over subsets.
func leftFree(cards []Belief) (free Belief) {
	// ways[set] weighs the assignments of the faces so far to exactly the cards in the set.
	type subsets = [1 << mostRivals]float64
	all := 1<<len(cards) - 1
	offer := func(ways subsets, face int) subsets {
		for set := all; set > 0; set-- {
			for k := range cards {
				if set>>k&1 == 1 {
					ways[set] += ways[set^1<<k] * cards[k][face]
				}
			}
		}
		return ways
	}
	var below [solver.DeckSize]subsets
	below[0][0] = 1
	for face := 1; face < len(below); face++ {
		below[face] = offer(below[face-1], face-1)
	}
	above := subsets{1}
	for face := len(below) - 1; face >= 0; face-- {
		for set := range all + 1 {
			free[face] += below[face][set] * above[all^set]
		}
		above = offer(above, face)
	}
	return free
}
