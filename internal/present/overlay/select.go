package overlay

import "slices"

const (
	// maxDrawn is the most sets that are drawn, and the most that 12 cards can hold.
	maxDrawn = 14
	// maxLetters is the most letters that fit along one card.
	maxLetters = 6
	// maxOutlines is the most outlines round one card that are easy to follow.
	maxOutlines = 3
)

// Drawn returns the sets that are drawn, in order: all of them if they stay
// legible, or else some that share few cards, sure ones first.
func (s Scene) Drawn() []Set {
	sets := s.pickSets(maxLetters, maxLetters)
	if len(sets) < len(s.Sets) {
		sets = s.pickSets(1, maxOutlines)
	}
	spreadColors(sets)
	return sets
}

// crowded reports whether outlines would be noise: sets would share a color, or
// lie too deep round one card. Each set then gets a map of its own in the legend.
func crowded(sets []Set) bool {
	setsOnCard := map[int]int{}
	for _, set := range sets {
		for _, id := range set.IDs {
			setsOnCard[id]++
			if setsOnCard[id] > maxOutlines {
				return true
			}
		}
	}
	return len(sets) > len(palette)
}

// pickSets takes sets greedily, sure ones first, under a limit on how many of them may share a card.
// That limit starts at least, and rises by one to most, so that the sets are spread over the table.
func (s Scene) pickSets(least, most int) []Set {
	var picked []int
	setsOnCard := map[int]int{}
	for limit := least; limit <= most; limit++ {
		for _, doubtful := range []bool{false, true} {
			for i, set := range s.Sets {
				if len(picked) == maxDrawn || set.Doubtful != doubtful || slices.Contains(picked, i) ||
					slices.ContainsFunc(set.IDs, func(id int) bool { return setsOnCard[id] == limit }) {
					continue
				}
				for _, id := range set.IDs {
					setsOnCard[id]++
				}
				picked = append(picked, i)
			}
		}
	}
	slices.Sort(picked)
	sets := make([]Set, len(picked))
	for i, index := range picked {
		sets[i] = s.Sets[index]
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
