package overlay

import "slices"

const (
	// maxDrawn is the most sets that are drawn, and the most that 12 cards can hold.
	maxDrawn = 14
	// maxLetters is the most letters that fit along one card.
	maxLetters = 6
	// easyDepth is the most sets that are easy to follow on one card.
	easyDepth = 3
)

// Drawn returns the sets that are drawn, in order: all of them if they stay
// legible, or else some that share few cards, sure ones first.
func (s Scene) Drawn() []Set {
	sets := s.choose(maxLetters, maxLetters)
	if len(sets) < len(s.Sets) {
		sets = s.choose(1, easyDepth)
	}
	spreadColors(sets)
	return sets
}

// crowded reports whether outlines would be noise: sets would share a color, or
// lie too deep round one card. Each set then gets a map of its own in the legend.
func crowded(sets []Set) bool {
	depth := map[int]int{}
	for _, set := range sets {
		for _, id := range set.IDs {
			if depth[id]++; depth[id] > easyDepth {
				return true
			}
		}
	}
	return len(sets) > len(palette)
}

// choose takes sets while each card has room for their letters, and then again
// with room for one more, up to most.
func (s Scene) choose(least, most int) []Set {
	var places []int
	depth := map[int]int{}
	for room := least; room <= most; room++ {
		for _, doubtful := range []bool{false, true} {
			for i, set := range s.Sets {
				if len(places) == maxDrawn || set.Doubtful != doubtful || slices.Contains(places, i) ||
					slices.ContainsFunc(set.IDs, func(id int) bool { return depth[id] == room }) {
					continue
				}
				for _, id := range set.IDs {
					depth[id]++
				}
				places = append(places, i)
			}
		}
	}
	slices.Sort(places)
	sets := make([]Set, len(places))
	for i, place := range places {
		sets[i] = s.Sets[place]
	}
	return sets
}

// spreadColors moves each set whose color is taken to the next that is free, while there is one.
func spreadColors(sets []Set) {
	var taken [len(palette)]bool
	for i := range sets {
		if sets[i].isCall() || !slices.Contains(taken[:], false) {
			continue
		}
		for taken[sets[i].Slot%len(palette)] {
			sets[i].Slot++
		}
		taken[sets[i].Slot%len(palette)] = true
	}
}
