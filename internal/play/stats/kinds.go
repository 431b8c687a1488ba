package stats

import (
	"math"

	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/solver"
)

// Kinds counts sets by how many of their features differ: those with one first, and those with four last.
type Kinds [4]int

// Differing returns in how many features the cards of a set differ.
func Differing(set [3]solver.Card) int { return game.Differences(set[0], set[1]) }

func (k *Kinds) add(set [3]solver.Card) { k[Differing(set)-1]++ }

// Total returns the number of sets.
func (k Kinds) Total() int { return k[0] + k[1] + k[2] + k[3] }

// Share returns the part of the sets that are counted at an index, from 0 to 1.
func (k Kinds) Share(i int) float64 { return float64(k[i]) / float64(max(k.Total(), 1)) }

const (
	// FewestToJudge is the number of a player's sets below which nothing is concluded from their kinds.
	FewestToJudge = 20
	// significance is the chance that a player with no leaning is said to have one.
	significance = 0.05
)

// Leaning is a kind of set that a player finds more or less often than chance explains.
type Leaning struct {
	Differing int  // how many features differ in sets of this kind
	Favoured  bool // true if the player finds more of them, and false if fewer
}

// Leanings compares the kinds that a player found with those on offer, by an
// exact binomial test of each tail of each kind, with Bonferroni's correction.
func (r Record) Leanings() []Leaning {
	n := r.Found.Total()
	if n < FewestToJudge {
		return nil
	}
	var leanings []Leaning
	level := significance / float64(2*len(r.Found))
	for i, found := range r.Found {
		switch share := r.Offered.Share(i); {
		case share == 0 || share == 1:
		case binomial(n, share, found, n) < level:
			leanings = append(leanings, Leaning{i + 1, true})
		case binomial(n, share, 0, found) < level:
			leanings = append(leanings, Leaning{i + 1, false})
		}
	}
	return leanings
}

// binomial returns the probability of from least to most successes in n trials.
func binomial(n int, p float64, least, most int) (sum float64) {
	logFactorial := func(k int) float64 {
		v, _ := math.Lgamma(float64(k + 1))
		return v
	}
	for k := least; k <= most; k++ {
		sum += math.Exp(logFactorial(n) - logFactorial(k) - logFactorial(n-k) + float64(k)*math.Log(p) + float64(n-k)*math.Log(1-p))
	}
	return sum
}
