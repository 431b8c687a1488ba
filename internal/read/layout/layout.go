// Package layout tells the cards in play from what else shows, such as a won
// pile or the lid of the box. It knows no pixels. Evidence is in log odds, which add.
package layout

import (
	"math"

	"github.com/setcv/setcv/solver"
)

// Log odds that a card is in play.
const (
	amongOthers, farOff = 6.0, -0.5 // by where it lies
	mostAgainst         = 5.0       // the most that any one other thing takes away, since each has its flukes
	mostSize            = 3.5       // or its size, which a wide lens changes too
	mostAlone           = 3.0       // the most that bare table under it adds, since a neat pile shows no edges
)

// A card lies apart, by degrees, as its gap exceeds the usual one by these millimetres.
const apartFrom, apartTo = 12, 70

// The logarithms of a card's size and of its ground's tint are off by up to a slack, and beyond that have a standard deviation.
const (
	sizeSlack, sizeSpread     = 0.1, 0.04
	groundSlack, groundSpread = 0.15, 0.08
)

// A table has a multiple of three cards so many times as often as the number beside it, and twelve more often still.
const wholeDeal, fullTable = 15, 2

// Place is how a card lies.
type Place struct {
	Apart  float64 // millimetres, as Apart gives them
	Size   float64 // the logarithm of its size against the plane's
	Ground float64 // by how much the tint round it differs from that round the layout, as a logarithm
	Pile   float64 // the log odds that it lies on other cards, given even odds
}

// Evidence is what each part of a Place says of its being in play, as log odds.
type Evidence struct{ Apart, Size, Ground, Pile float64 }

// Weigh returns the evidence of a place.
func (p Place) Weigh() Evidence {
	gaussian := func(v, slack, spread, most float64) float64 {
		off := max(0, math.Abs(v)-slack) / spread
		return -min(most, off*off/2)
	}
	apart := min(1, max(0, (p.Apart-apartFrom)/(apartTo-apartFrom)))
	// Among the rest, the others count for less: a table may have two colors, and a ruled board misleads the locator.
	return Evidence{
		Apart:  amongOthers + (farOff-amongOthers)*apart,
		Size:   gaussian(p.Size, sizeSlack, sizeSpread, mostSize) * (0.25 + 0.75*apart),
		Ground: gaussian(p.Ground, groundSlack, groundSpread, mostAgainst) * apart,
		Pile:   max(-mostAgainst*(0.6+0.4*apart), min(mostAlone, -p.Pile)),
	}
}

// Among reports whether the card lies with the rest.
func (p Place) Among() bool { return p.Apart < (apartFrom+apartTo)/3.0 }

// Probability is that of being in play, by this evidence alone.
func (e Evidence) Probability() float64 { return 1 / (1 + math.Exp(-e.Apart-e.Size-e.Ground-e.Pile)) }

// Count takes, for each place, the probability that it holds a card in play,
// and returns those given that most tables have a multiple of three. So a
// thirteenth card that lies apart is suspect, and so is a hand beside eleven.
func Count(alone []float64) []float64 {
	together := make([]float64, len(alone))
	for i, own := range alone {
		others := make([]float64, 1, len(alone)) // the distribution of their number
		others[0] = 1
		for k, p := range alone {
			if k == i {
				continue
			}
			others = append(others, 0)
			for n := len(others) - 1; n > 0; n-- {
				others[n] += p * (others[n-1] - others[n])
			}
			others[0] *= 1 - p
		}
		var with, without float64
		for n, p := range others {
			with, without = with+own*p*prior(n+1), without+(1-own)*p*prior(n)
		}
		together[i] = with / (with + without)
	}
	return together
}

// prior weighs a number of cards in play.
func prior(n int) float64 {
	switch {
	case n == solver.FullTable:
		return wholeDeal * fullTable
	case n%3 == 0 && n > 0:
		return wholeDeal
	}
	return 1
}
