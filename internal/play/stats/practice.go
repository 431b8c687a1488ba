package stats

import (
	"math/rand/v2"
	"slices"

	"github.com/setcv/setcv/internal/play/names"
	"github.com/setcv/setcv/solver"
)

// Exercise is a set that nobody saw, and the edition of its game.
type Exercise struct {
	*Stay
	Edition solver.Edition
}

// Practice draws one of the sets that were missed in a person's games, if any was. The chance
// of a kind goes with how many of it lay there for each one that the person found.
func Practice(games []Game, person string, dice *rand.Rand) (Exercise, bool) {
	var record Record
	var byKind [4][]Exercise
	for _, g := range games {
		if i := slices.IndexFunc(g.Players, func(name string) bool { return names.Key(name) == names.Key(person) }); i >= 0 {
			record.add(g.Records[i])
			for _, stay := range g.Unseen {
				kind := Differing(stay.Cards) - 1
				byKind[kind] = append(byKind[kind], Exercise{stay, g.Edition})
			}
		}
	}
	var drawn Exercise
	var total float64
	for kind, missed := range byKind {
		if len(missed) == 0 {
			continue
		}
		weight := float64(record.Offered[kind]) / float64(record.Found[kind]+1)
		total += weight
		if dice.Float64()*total < weight {
			drawn = missed[dice.IntN(len(missed))]
		}
	}
	return drawn, total > 0
}
