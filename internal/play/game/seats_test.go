package game

import (
	"fmt"
	"testing"
)

func TestSidesAsPeopleWriteThem(t *testing.T) {
	for text, want := range map[string]Side{"Top": "top", "left top": "top-left", "bottom_right": "bottom-right", "top-bottom": "", "": ""} {
		if got, err := ParseSide(text); got != want || (err == nil) != (want != "") {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
	if got := Side("top-left").Mirrored(); got != "top-right" {
		t.Errorf("top-left is mirrored as %s", got)
	}
}

func TestTurnsComposeAndInvert(t *testing.T) {
	turns := []Turn{{}, {Degrees: 90}, {Degrees: 200, Mirrored: true}, {Mirrored: true}}
	for _, first := range turns {
		for _, second := range turns {
			const b = Bearing(35)
			if both := first.Then(second); both.Of(b).Apart(second.Of(first.Of(b))) > 1e-9 {
				t.Errorf("%v and then %v is %v", first, second, both)
			}
		}
	}
}

// reach takes the deck's next set from a bearing, and presumes a player.
func (g *played) reach(from Bearing, presumed string) {
	n := 3 * (g.NextTake() - 1)
	e := about(Taken, deck[n:n+3]...)
	e.Bearing, e.Player = &from, presumed
	g.apply(e)
}

func TestSeatsStayWithTheTableWhenThePictureTurns(t *testing.T) {
	g := begin(t, Event{Players: []string{"Ana", "Bo"}, Seats: []Side{"left", ""}})
	g.reach(180, "")
	g.assign(1, "Bo")
	g.apply(Event{Kind: Turned, Turn: Turn{Degrees: 180}})
	equal(t, "seats", g.Standing().Seats, "[right bottom]")
}

func TestMovingOneTakeMarksTheOthersAsReviewed(t *testing.T) {
	g := start(t, "Ana", "Bo")
	g.reach(90, "")
	g.assign(1, "Ana")
	g.reach(90, "Ana")
	equal(t, "reviewed after a first answer", g.Standing().Seating.FrozenUpTo, "0")
	g.assign(1, "Bo")
	equal(t, "reviewed, and the scores", fmt.Sprint(g.Standing().Seating.FrozenUpTo, g.Standing().Scores), "2 [1 1]")
}

func TestAWholeSeatGoesToAnotherPlayerAndComesBackWithOneUndo(t *testing.T) {
	g := begin(t, Event{Players: []string{"Ana", "Bo"}, Seats: []Side{"left", ""}})
	g.reach(95, "")
	g.assign(1, "Ana")
	g.reach(85, "Ana")
	g.apply(Event{Kind: Assigned, Take: 2, Player: "Bo", WholeSeat: true})
	equal(t, "seats and scores", fmt.Sprint(g.Standing().Seats, g.Standing().Scores), "[ left] [0 2]")
	g.apply(Event{Kind: Reverted})
	equal(t, "after an undo", fmt.Sprint(g.Standing().Seats, g.Standing().Scores), "[left ] [2 0]")
}

func TestATakeFromBeforeAChangeOfSeatsTeachesNothing(t *testing.T) {
	g := start(t, "Ana", "Bo")
	g.reach(90, "")
	g.apply(Event{Kind: Seated, Seats: []Side{"top", ""}})
	g.assign(1, "Bo")
	equal(t, "seats", g.Standing().Seats, "[top ]")
}
