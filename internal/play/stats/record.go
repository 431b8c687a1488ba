package stats

import (
	"cmp"
	"slices"
	"time"

	"github.com/setcv/setcv/solver"
)

// Record is what one player did, in one game or in several.
type Record struct {
	Name string
	// Wins and Ties count finished games against others.
	Games, Wins, Ties int
	Points            int
	// Found counts the player's sets, and Offered those that lay on the table in the player's games.
	Found, Offered Kinds
	// Times holds how long each set took to find, where that is known, shortest first.
	Times      []time.Duration
	WrongCalls int
	// SpoiledBy counts, by solver.Feature, the wrong calls that failed in it. One may fail in several.
	SpoiledBy [4]int
	// Charges counts the calls that were not picked up. Adjustment is the points given by hand.
	Charges, Adjustment int
}

// Best returns the shortest time to find a set, or 0 if none is known.
func (r Record) Best() time.Duration {
	if len(r.Times) == 0 {
		return 0
	}
	return r.Times[0]
}

// Median returns the median time to find a set, or 0 if none is known.
func (r Record) Median() time.Duration {
	n := len(r.Times)
	if n == 0 {
		return 0
	}
	return (r.Times[(n-1)/2] + r.Times[n/2]) / 2
}

// Spoilers returns the features that most often spoiled a call: several if they tie, and none without a wrong call.
func (r Record) Spoilers() []solver.Feature {
	var worst []solver.Feature
	for feature, n := range r.SpoiledBy {
		if n > 0 && n == slices.Max(r.SpoiledBy[:]) {
			worst = append(worst, solver.Feature(feature))
		}
	}
	return worst
}

// Standings adds up each player's records, by name, and ranks them by wins, then ties, then points.
func Standings(games []Game) []Record {
	var standings []Record
	rows := map[string]int{}
	for _, g := range games {
		for _, r := range g.Records {
			if _, ok := rows[r.Name]; !ok {
				rows[r.Name], standings = len(standings), append(standings, Record{Name: r.Name})
			}
			standings[rows[r.Name]].add(r)
		}
	}
	for _, r := range standings {
		slices.Sort(r.Times)
	}
	slices.SortStableFunc(standings, func(a, b Record) int { return cmp.Or(b.Wins-a.Wins, b.Ties-a.Ties, b.Points-a.Points) })
	return standings
}

func (r *Record) add(other Record) {
	r.Games += other.Games
	r.Wins += other.Wins
	r.Ties += other.Ties
	r.Points += other.Points
	r.WrongCalls += other.WrongCalls
	r.Charges += other.Charges
	r.Adjustment += other.Adjustment
	r.Times = append(r.Times, other.Times...)
	for i := range 4 {
		r.Found[i] += other.Found[i]
		r.Offered[i] += other.Offered[i]
		r.SpoiledBy[i] += other.SpoiledBy[i]
	}
}
