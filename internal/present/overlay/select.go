package overlay

import "slices"

const (
	// maxRings is the most outlines that can be told apart round one card.
	maxRings = 6
	// easyRings is the most that one is given when sets must be left out anyway.
	easyRings = 3
)

// Drawn returns the sets that are drawn, in order: all of them if they stay
// legible, or else some that share few cards, sure ones first.
func (s Scene) Drawn() []Set {
	if all := s.choose(maxRings, maxRings); len(all) == len(s.Sets) {
		return all
	}
	some := s.choose(1, easyRings)
	spreadSlots(some)
	return some
}

// choose takes sets while each card has room for their outlines, and then again
// with room for one more, up to most.
func (s Scene) choose(least, most int) []Set {
	var places []int
	rings := map[int]int{}
	for room := least; room <= most; room++ {
		for _, doubtful := range []bool{false, true} {
			for i, set := range s.Sets {
				if len(places) == Slots || set.Doubtful != doubtful || slices.Contains(places, i) ||
					slices.ContainsFunc(set.IDs, func(id int) bool { return rings[id] == room }) {
					continue
				}
				for _, id := range set.IDs {
					rings[id]++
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

// spreadSlots moves each set whose slot is taken to the next that is free.
func spreadSlots(sets []Set) {
	var taken [Slots]bool
	for i := range sets {
		slot := sets[i].Slot % Slots
		for taken[slot] {
			slot = (slot + 1) % Slots
		}
		sets[i].Slot, taken[slot] = slot, true
	}
}
