package solver_test

import (
	"slices"
	"testing"

	"github.com/setcv/setcv/solver"
)

func TestFollowingTheHintsSolvesThePuzzle(t *testing.T) {
	var puzzle solver.Puzzle
	for i, card := range solver.Deck()[:9] {
		puzzle.Table.Readings = append(puzzle.Table.Readings, solver.Reading{ID: i + 1, Faces: []solver.Card{card}})
	}
	for found := range 12 {
		if puzzle.Solved() || len(puzzle.Ticked()) != found || len(puzzle.Hint(solver.RevealAll).Sets) != 12-found {
			t.Fatalf("after %d sets: %+v", found, puzzle)
		}
		ids := puzzle.Hint(solver.RevealSet).Sets[0].IDs
		if two := puzzle.Hint(solver.RevealTwo).Cards; !slices.Equal(two, ids[:2]) {
			t.Errorf("one hint is at %v, and the next at %v", two, ids)
		}
		puzzle.Found = append(puzzle.Found, [3]int{ids[2], ids[0], ids[1]})
	}
	if hint := puzzle.Hint(solver.RevealOne); !puzzle.Solved() || hint.Text != "solved: 12 of 12 sets found" || hint.Cards != nil {
		t.Errorf("got %+v", hint)
	}
}

func TestAPuzzleTicksOffEachSetOnce(t *testing.T) {
	puzzle := solver.Puzzle{Table: tableOf(t, one, two, three, "1 green solid oval", "1 purple solid oval")}
	puzzle.Found = [][3]int{{1, 2, 4}, {3, 2, 1}, {2, 1, 3}}
	if none, count := puzzle.Hint(solver.RevealNone).Text, puzzle.Hint(solver.RevealCount).Text; len(puzzle.Ticked()) != 1 || none != "1 set found" || count != "1 of 2 sets found" {
		t.Errorf("found %v, with the hints %q and %q", puzzle.Found, none, count)
	}
	if puzzle.Table = tableOf(t, one, two, three, ""); puzzle.Solved() {
		t.Error("solved, though an unreadable card may make another set")
	}
	if puzzle.Table = tableOf(t, one, two, "3 green solid ovals"); len(puzzle.Ticked()) != 0 {
		t.Error("a set that a correction undid is still ticked off")
	}
}
