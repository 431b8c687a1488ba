package solver

import (
	"fmt"
	"slices"

	"github.com/setcv/setcv/internal/english"
)

// Puzzle is the game of finding every set of one table. Table may be replaced
// at any time, such as after a correction: what is then no set counts for nothing.
type Puzzle struct {
	Table Table
	Found [][3]int // the ids of each set that was found, in any order
}

func (p Puzzle) found(ids [3]int) bool {
	slices.Sort(ids[:])
	return slices.ContainsFunc(p.Found, func(other [3]int) bool {
		slices.Sort(other[:])
		return other == ids
	})
}

// Ticked returns the table's sets that were found, and so are ticked off.
func (p Puzzle) Ticked() []Set {
	return slices.DeleteFunc(p.Table.Sets(), func(s Set) bool { return !p.found(s.IDs) })
}

// Left returns the table's sets that have yet to be found.
func (p Puzzle) Left() []Set {
	return slices.DeleteFunc(p.Table.Sets(), func(s Set) bool { return p.found(s.IDs) })
}

// Solved reports whether every set was found, which only a certain table can tell.
func (p Puzzle) Solved() bool { return p.Table.Certain() && len(p.Left()) == 0 }

// Hint is Table.Hint for the sets that have yet to be found.
func (p Puzzle) Hint(level Reveal) Hint {
	found, left := len(p.Ticked()), p.Left()
	progress := fmt.Sprintf("%d of %s found", found, english.Count(found+len(left), "set"))
	if !p.Table.Certain() {
		progress += " among the cards as read, which is not certain"
	}
	switch {
	case found == 0:
		return p.Table.Hint(level)
	case p.Solved():
		return Hint{Text: "solved: " + progress}
	case level == RevealNone:
		return Hint{Text: english.Count(found, "set") + " found"}
	case level == RevealCount || len(left) == 0:
		return Hint{Text: progress}
	case level >= RevealAll:
		return Hint{Text: progress, Sets: left}
	}
	return hintAtOne(left, level)
}
