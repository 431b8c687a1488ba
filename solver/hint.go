package solver

import (
	"fmt"
	"slices"
	"strings"

	"github.com/setcv/setcv/internal/english"
)

// Reveal is how much of a table's sets to give away. Each level gives more than the last.
type Reveal uint8

// The levels.
const (
	RevealNone  Reveal = iota // only the cards
	RevealCount               // how many sets there are
	RevealOne                 // one card of one set
	RevealTwo                 // two cards of that set
	RevealSet                 // that set
	RevealAll                 // every set
)

var revealNames = []string{"none", "count", "one", "two", "set", "all"}

func (r Reveal) String() string { return revealNames[min(r, RevealAll)] }

// ParseReveal returns the level whose String is name.
func ParseReveal(name string) (Reveal, error) {
	for r := range RevealAll + 1 {
		if strings.EqualFold(name, r.String()) {
			return r, nil
		}
	}
	return 0, fmt.Errorf("%q is not one of %s", name, strings.Join(revealNames, ", "))
}

// Hint is what a level of Reveal gives away, and nothing more.
type Hint struct {
	Text  string // the hint in a line: "3 sets among these 12 cards"
	Cards []int  // the ids given by RevealOne and RevealTwo
	Sets  []Set  // the sets given by RevealSet and RevealAll
}

const noCards = "no cards found"

// Hint gives away as much as level allows. The levels from RevealOne to
// RevealSet all speak of one set: the first that is not in doubt, or else the first of all.
func (t Table) Hint(level Reveal) Hint {
	if len(t.Readings) == 0 {
		return Hint{Text: noCards}
	}
	if level == RevealNone {
		return Hint{Text: t.describeCards()}
	}
	sets := t.Sets()
	if level == RevealCount || len(sets) == 0 {
		return Hint{Text: t.describeSets(len(sets))}
	}
	if level >= RevealAll {
		return Hint{Text: t.describeSets(len(sets)), Sets: sets}
	}
	return hintAtOne(sets, level)
}

// hintAtOne gives away a part of the first sure set, or else of the first, at a level from RevealOne to RevealSet.
func hintAtOne(sets []Set, level Reveal) Hint {
	set := sets[max(0, slices.IndexFunc(sets, func(s Set) bool { return !s.Doubtful }))]
	ids, is, are := set.IDs, "is", "are"
	if set.Doubtful {
		is, are = "may be", "may be"
	}
	switch level {
	case RevealOne:
		return Hint{Text: fmt.Sprintf("card %d %s in a set", ids[0], is), Cards: ids[:1:1]}
	case RevealTwo:
		return Hint{Text: fmt.Sprintf("cards %d and %d %s in one set", ids[0], ids[1], are), Cards: ids[:2:2]}
	default:
		return Hint{Text: fmt.Sprintf("cards %d, %d and %d %s a set", ids[0], ids[1], ids[2], are), Sets: []Set{set}}
	}
}

// describeCards counts the cards, and says nothing of sets.
func (t Table) describeCards() string {
	read := len(t.readable())
	text := english.Count(read, "card") + " read"
	if unread := len(t.Readings) - read; unread > 0 {
		text += fmt.Sprintf(", %d unreadable", unread)
	}
	return text
}

// describeSets says how many sets there are. It says "no set" only if every face is known.
func (t Table) describeSets(sets int) string {
	read := len(t.readable())
	switch {
	case sets == 0 && t.surelyHasNoSet():
		return "no set among " + these(read)
	case t.Certain():
		return english.Count(sets, "set") + " among " + these(read)
	case sets == 0:
		return "cannot tell whether there is a set: none shows in the " + english.Count(read, "card") + " as read"
	}
	return english.Count(sets, "set") + " among the " + english.Count(read, "card") + " as read, which is not certain"
}

func these(cards int) string {
	if cards == 1 {
		return "this 1 card"
	}
	return "these " + english.Count(cards, "card")
}
