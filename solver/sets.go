package solver

// Third returns the one card that makes a set with a and b.
func Third(a, b Card) Card {
	u, v := a.Vector(), b.Vector()
	for f := range u {
		u[f] = 6 - u[f] - v[f]
	}
	return u.Card()
}

// IsSet reports whether three cards are a set. One card three times is not.
func IsSet(a, b, c Card) bool {
	return a.Index() != b.Index() && Third(a, b).Index() == c.Index()
}

// Failures returns the features in which two of the cards agree and one does not.
func Failures(a, b, c Card) []Feature {
	var failed []Feature
	want, got := Third(a, b).Vector(), c.Vector()
	for f := range want {
		if want[f] != got[f] {
			failed = append(failed, Feature(f))
		}
	}
	return failed
}

// Sets returns every set on a table as three rising indices into it, in
// lexicographic order. It takes O(n²): each pair names its third card.
func Sets(table []Card) [][3]int {
	var places [DeckSize][]int
	for i, card := range table {
		places[card.Index()] = append(places[card.Index()], i)
	}
	var sets [][3]int
	for i, a := range table {
		for j := i + 1; j < len(table); j++ {
			if a.Index() == table[j].Index() {
				continue
			}
			for _, k := range places[Third(a, table[j]).Index()] {
				if k > j {
					sets = append(sets, [3]int{i, j, k})
				}
			}
		}
	}
	return sets
}
