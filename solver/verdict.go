package solver

import (
	"fmt"
	"slices"

	"github.com/setcv/setcv/internal/english"
)

// Verdict is the answer to a call. It names no set that the caller did not.
type Verdict struct {
	Outcome Outcome
	Text    string // the answer in a line: "not a set"
	// Findings has one line for each feature, for a call of three cards that were read.
	Findings []Finding
	// Doubts holds the ids of the places that keep the outcome at CannotTell.
	Doubts []int
	// Sets is how many sets there surely are, for a call of no set.
	Sets int
}

// Check judges the call that three places hold a set. It stands or fails only
// if it does so however they are read, and stands only if all are surely in
// play. An id that is not on the table, or is given twice, is an error.
func (t Table) Check(ids [3]int) (Verdict, error) {
	called := Table{Edition: t.Edition}
	for i, id := range ids {
		r, ok := t.Reading(id)
		if !ok {
			return Verdict{}, fmt.Errorf("there is no card %d on this table", id)
		}
		if slices.Contains(ids[:i], id) {
			return Verdict{}, fmt.Errorf("card %d is named twice", id)
		}
		called.Readings = append(called.Readings, r)
	}
	// An unreadable card could be ruled out when the card that it would have to
	// be lies elsewhere, but to say so would give that set away.
	assignments := called.assignments()
	if len(assignments) == 0 {
		return Verdict{Text: "cannot tell whether it is a set", Doubts: called.doubts()}, nil
	}
	verdict := Verdict{Findings: t.Edition.explainAll(assignments)}
	isSet := func(cards [3]Card) bool { return IsSet(cards[0], cards[1], cards[2]) }
	switch {
	case !slices.ContainsFunc(assignments, isSet):
		verdict.Outcome, verdict.Text = Fails, "not a set"
	case slices.ContainsFunc(assignments, func(cards [3]Card) bool { return !isSet(cards) }):
		verdict.Text, verdict.Doubts = "cannot tell whether it is a set", called.doubts()
	case len(called.inPlay()) < len(ids):
		verdict.Text, verdict.Doubts = "cannot tell: it is a set only if all three cards are in play", called.doubts()
	default:
		verdict.Outcome, verdict.Text = Stands, "it is a set"
	}
	return verdict, nil
}

// assignments returns every way to read a table of three places as three different cards.
func (t Table) assignments() [][3]Card {
	var assignments [][3]Card
	for _, a := range t.Readings[0].Faces {
		for _, b := range t.Readings[1].Faces {
			for _, c := range t.Readings[2].Faces {
				if a != b && b != c && a != c {
					assignments = append(assignments, [3]Card{a, b, c})
				}
			}
		}
	}
	return assignments
}

// explainAll returns, for each feature, what is true in every one of the assignments.
func (e Edition) explainAll(assignments [][3]Card) []Finding {
	findings := e.Explain(assignments[0][0], assignments[0][1], assignments[0][2])
	for _, cards := range assignments[1:] {
		for f, other := range e.Explain(cards[0], cards[1], cards[2]) {
			findings[f] = findings[f].and(other)
		}
	}
	return findings[:]
}

// and returns a finding that is true of both readings.
func (f Finding) and(other Finding) Finding {
	switch {
	case f == other:
	case f.Outcome != other.Outcome:
		f.Outcome, f.Text = CannotTell, "depends on a card that is in doubt"
	case f.Outcome == Fails:
		f.Text = "two are the same and one is not"
	default:
		f.Text = "all the same or all different"
	}
	return f
}

// CheckNoSet judges the call that the table holds no set. It stands only if
// every face is known, and fails only if there is a set however the table is read.
func (t Table) CheckNoSet() Verdict {
	sure := len(slices.DeleteFunc(t.Sets(), func(s Set) bool { return s.Doubtful }))
	switch {
	case len(t.Readings) == 0:
		return Verdict{Text: "cannot tell: " + noCards}
	case t.surelyHasNoSet():
		return Verdict{Outcome: Stands, Text: "there is no set among " + these(len(t.Readings))}
	case t.Certain():
		return Verdict{Outcome: Fails, Sets: sure, Text: thereAre(sure, "") + " among " + these(len(t.Readings))}
	case sure > 0 || !mayHoldNoSet(t.inPlay()):
		sure = max(sure, 1)
		return Verdict{Outcome: Fails, Sets: sure, Text: thereAre(sure, "at least ") + " on the table"}
	}
	return Verdict{Text: "cannot tell whether there is a set", Doubts: t.doubts()}
}

func thereAre(sets int, bound string) string {
	if sets == 1 {
		return "there is " + bound + "1 set"
	}
	return "there are " + bound + english.Count(sets, "set")
}

// maxSearchSteps bounds the search for a reading without a set, which is
// exponential in the doubtful cards, to some tens of milliseconds.
const maxSearchSteps = 200_000

// mayHoldNoSet reports whether the places can be read so that they hold no
// set, or the search for such a reading ran out of steps.
func mayHoldNoSet(places []Reading) bool {
	steps := 0
	// search chooses a face for each place in turn. Completing marks the cards that would make a set with two of those chosen.
	var search func(chosen []Card, completing [DeckSize]bool) bool
	search = func(chosen []Card, completing [DeckSize]bool) bool {
		steps++
		if len(chosen) == len(places) || steps > maxSearchSteps {
			return true
		}
		for _, face := range places[len(chosen)].Faces {
			if completing[face.Index()] {
				continue
			}
			next := completing
			for _, other := range chosen {
				if other != face {
					next[Third(other, face).Index()] = true
				}
			}
			if search(append(chosen, face), next) {
				return true
			}
		}
		return false
	}
	return search(make([]Card, 0, len(places)), [DeckSize]bool{})
}
