package solver

import "slices"

// Reading is what one place on a table may hold. A place is a card, or a spot where one may lie.
type Reading struct {
	ID int
	// Faces holds one card if the place is sure, and several, likeliest first,
	// if it is in doubt. With none it may hold any card, or no card.
	Faces []Card
	// MayBeAside is true if the card may be out of play. A verdict must then hold both with and without it.
	MayBeAside bool
}

// Sure reports whether the place can hold only one card, and that card is in play.
func (r Reading) Sure() bool { return len(r.Faces) == 1 && !r.MayBeAside }

// Table is what is known of the cards on a table.
type Table struct {
	Edition  Edition
	Readings []Reading
	// Partial is true if there may be cards that have no reading.
	Partial bool
}

// Set is a set on a Table.
type Set struct {
	Letter   string // A, B, C, by its place in Table.Sets
	IDs      [3]int
	Doubtful bool // it depends on a card that is in doubt
}

// Letter names the set at a place in a list: A to Z, then AA, AB and so on.
func Letter(place int) string {
	const letters = 26
	last := string(rune('A' + place%letters))
	if place < letters {
		return last
	}
	return Letter(place/letters-1) + last
}

// Certain reports whether the table has cards, and all of them are known.
func (t Table) Certain() bool {
	return len(t.Readings) > 0 && !t.Partial && len(t.doubts()) == 0
}

// surelyHasNoSet reports whether every face is known and they hold no set.
// Taking out a card that may be out of play cannot make one.
func (t Table) surelyHasNoSet() bool {
	unknown := func(r Reading) bool { return len(r.Faces) != 1 }
	return len(t.Readings) > 0 && !t.Partial && !slices.ContainsFunc(t.Readings, unknown) && len(t.Sets()) == 0
}

// Reading returns the place that has an id, if there is one.
func (t Table) Reading(id int) (Reading, bool) {
	i := slices.IndexFunc(t.Readings, func(r Reading) bool { return r.ID == id })
	if i < 0 {
		return Reading{}, false
	}
	return t.Readings[i], true
}

// Sets returns every set among the likeliest faces, in the order of the function Sets.
func (t Table) Sets() []Set {
	read := t.readable()
	faces := make([]Card, len(read))
	for i, r := range read {
		faces[i] = r.Faces[0]
	}
	var sets []Set
	for i, places := range Sets(faces) {
		a, b, c := read[places[0]], read[places[1]], read[places[2]]
		sets = append(sets, Set{Letter(i), [3]int{a.ID, b.ID, c.ID}, !a.Sure() || !b.Sure() || !c.Sure()})
	}
	return sets
}

// readable returns the places that are known to hold a card.
func (t Table) readable() []Reading {
	return slices.DeleteFunc(slices.Clone(t.Readings), func(r Reading) bool { return len(r.Faces) == 0 })
}

// inPlay returns the places that are known to hold a card that is in play.
func (t Table) inPlay() []Reading {
	return slices.DeleteFunc(t.readable(), func(r Reading) bool { return r.MayBeAside })
}

// doubts returns the ids of the places that are not sure.
func (t Table) doubts() []int {
	var ids []int
	for _, r := range t.Readings {
		if !r.Sure() {
			ids = append(ids, r.ID)
		}
	}
	return ids
}
