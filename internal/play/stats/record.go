package stats

import (
	"cmp"
	"slices"
	"time"

	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/play/names"
	"github.com/setcv/setcv/solver"
)

// Record is what one player did, in one game or in several.
type Record struct {
	Name string
	// Wins and Ties count finished games. A solo game is won by beating the deck.
	Games, Wins, Ties int
	Points            int
	// Found counts the player's sets, and Offered those that lay on the table in the player's games.
	Found, Offered Kinds
	// Times holds how long each set took to find, where that is known, shortest first.
	Times []time.Duration
	// Fastest holds, by game.Deck, the length of the shortest solo game with no hint that was watched from its deal to its last set, or 0.
	Fastest    [2]time.Duration
	WrongCalls int
	// SpoiledBy counts, by solver.Feature, the wrong calls that failed in it. One may fail in several.
	SpoiledBy [4]int
	game.Tally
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

// Standings adds up each person's records, and ranks them by wins, then ties, then points.
// Spellings of a name that names.Key finds alike are one person, who is shown as first spelled.
func Standings(games []Game) (againstOthers, solo []Record) {
	return standings(games, false), standings(games, true)
}

func standings(games []Game, solo bool) (standings []Record) {
	rows := map[string]int{}
	keyOf := personKeys(games)
	for _, g := range games {
		if solo != (len(g.Players) == 1) {
			continue
		}
		for _, r := range g.Records {
			key := keyOf(r.Name)
			if _, ok := rows[key]; !ok {
				rows[key], standings = len(standings), append(standings, Record{Name: r.Name})
			}
			standings[rows[key]].add(r)
		}
	}
	for _, r := range standings {
		slices.Sort(r.Times)
	}
	slices.SortStableFunc(standings, func(a, b Record) int { return cmp.Or(b.Wins-a.Wins, b.Ties-a.Ties, b.Points-a.Points) })
	return standings
}

// personKeys returns the function that gives a name's person. Older releases let "Mama"
// play against "mama". Those are two people, so their spellings are kept apart in every game.
func personKeys(games []Game) func(name string) string {
	shared := map[string]bool{}
	for _, g := range games {
		seen := map[string]bool{}
		for _, name := range g.Players {
			key := names.Key(name)
			shared[key], seen[key] = shared[key] || seen[key], true
		}
	}
	return func(name string) string {
		if key := names.Key(name); !shared[key] {
			return key
		}
		return name
	}
}

func (r *Record) add(other Record) {
	r.Games += other.Games
	r.Wins += other.Wins
	r.Ties += other.Ties
	r.Points += other.Points
	r.WrongCalls += other.WrongCalls
	r.Charges += other.Charges
	r.Calls += other.Calls
	r.PickedUp += other.PickedUp
	r.Adjustment += other.Adjustment
	r.Times = append(r.Times, other.Times...)
	for deck, length := range other.Fastest {
		if length > 0 && (r.Fastest[deck] == 0 || length < r.Fastest[deck]) {
			r.Fastest[deck] = length
		}
	}
	for i := range 4 {
		r.Found[i] += other.Found[i]
		r.Offered[i] += other.Offered[i]
		r.SpoiledBy[i] += other.SpoiledBy[i]
	}
}
