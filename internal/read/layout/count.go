package layout

import "github.com/setcv/setcv/solver"

// prior weighs a number of cards in play: most tables have a multiple of three, and most of those have twelve.
// The placer is fitted so that it knows nothing of this.
func prior(cards int) float64 {
	switch {
	case cards == solver.FullTable:
		return 30
	case cards == solver.FullTable-3, cards == solver.FullTable+3:
		return 9
	case cards > solver.DeckSize:
		return 1e-9
	case cards > 0 && cards%3 == 0:
		return 2
	}
	return 1
}

// Table holds, for each place, the probability that it has a card in play, by that place's own evidence.
type Table []float64

// Likely returns how many places are more likely to have a card in play than not.
func (t Table) Likely() (cards int) {
	for _, p := range t {
		if p >= 0.5 {
			cards++
		}
	}
	return cards
}

// Marginals returns those probabilities under the prior on the number of cards.
// So a thirteenth card that lies apart is suspect, and so is a hand beside eleven.
func (t Table) Marginals() []float64 {
	// ahead[i][n] is the mean prior of the table if the places before the ith have n cards in play.
	ahead := make([][]float64, len(t)+1)
	for i := len(t); i >= 0; i-- {
		ahead[i] = make([]float64, i+1)
		for n := range ahead[i] {
			if ahead[i][n] = prior(n); i < len(t) {
				ahead[i][n] = t[i]*ahead[i+1][n+1] + (1-t[i])*ahead[i+1][n]
			}
		}
	}
	marginals, before := make([]float64, len(t)), []float64{1} // before is the distribution of that n
	for i, p := range t {
		before = append(before, 0)
		for n := i; n >= 0; n-- {
			marginals[i] += before[n] * p * ahead[i+1][n+1] / ahead[0][0]
			before[n+1], before[n] = before[n+1]+p*before[n], (1-p)*before[n]
		}
	}
	return marginals
}

// Prob returns the probability, under the prior, that just these places have a card in play.
// It takes no account of a card that has no place, because nothing at all shows of it.
func (t Table) Prob(inPlay []bool) float64 {
	alone, cards, counts := 1.0, 0, []float64{1} // counts is the distribution of the number of cards
	for i, p := range t {
		if inPlay[i] {
			alone, cards = alone*p, cards+1
		} else {
			alone *= 1 - p
		}
		counts = append(counts, 0)
		for n := i; n >= 0; n-- {
			counts[n+1], counts[n] = counts[n+1]+p*counts[n], (1-p)*counts[n]
		}
	}
	total := 0.0
	for n, p := range counts {
		total += p * prior(n)
	}
	return alone * prior(cards) / total
}
