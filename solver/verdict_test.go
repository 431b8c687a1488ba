package solver_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/setcv/setcv/solver"
)

// lineByRule states a verdict's line from the words of the cards' names alone.
func lineByRule(f int, names [3][]string) string {
	feature := []string{"count", "color", "shading", "shape"}[f]
	tally := map[string]int{}
	for _, name := range names {
		tally[strings.TrimSuffix(name[f], "s")]++
	}
	for word, times := range tally {
		share := map[string]string{
			"count": "have " + word + " symbols", "color": "are " + word, "shading": "are " + word, "shape": "are " + word + "s",
		}[feature]
		share = strings.Replace(share, "1 symbols", "1 symbol", 1)
		switch {
		case times == 3:
			return feature + ": all three " + share
		case times == 2 && feature == "count":
			return "count: two " + share + " and one does not"
		case times == 2:
			return feature + ": two " + share + " and one is not"
		}
	}
	return feature + ": all three are different"
}

func TestEveryTripleGetsTheRightVerdictAndReason(t *testing.T) {
	deck, triples := solver.Deck(), 0
	var words [][]string
	for _, card := range deck {
		words = append(words, strings.Fields(card.String()))
	}
	r := seeded(5)
	eachTriple(deck, func(i, j, k int) {
		triples++
		at := []int{i, j, k}
		r.Shuffle(3, func(x, y int) { at[x], at[y] = at[y], at[x] })
		a, b, c := deck[at[0]], deck[at[1]], deck[at[2]]
		table := solver.Table{Readings: []solver.Reading{{ID: 1, Faces: []solver.Card{a}}, {ID: 2, Faces: []solver.Card{b}}, {ID: 3, Faces: []solver.Card{c}}}}
		verdict, err := table.Check([3]int{1, 2, 3})
		if err != nil || verdict.Outcome != outcome(setByRule(a, b, c)) || len(verdict.Findings) != 4 {
			t.Fatalf("%v, %v, %v: %+v, %v", a, b, c, verdict, err)
		}
		for f, finding := range verdict.Findings {
			holds, want := distinct(f, a, b, c) != 2, lineByRule(f, [3][]string{words[i], words[j], words[k]})
			listed := slices.Contains(solver.Failures(a, b, c), solver.Feature(f))
			if finding.String() != want || finding.Outcome != outcome(holds) || listed == holds {
				t.Fatalf("%v, %v, %v: %q %v, want %q", a, b, c, finding, finding.Outcome, want)
			}
		}
	})
	if triples != 85320 {
		t.Errorf("checked %d triples", triples)
	}
}

func outcome(stands bool) solver.Outcome {
	if stands {
		return solver.Stands
	}
	return solver.Fails
}

// tableOf reads each place as faces parted by "|". An empty one is unreadable.
func tableOf(t *testing.T, places ...string) solver.Table {
	t.Helper()
	var table solver.Table
	for i, place := range places {
		reading := solver.Reading{ID: i + 1}
		for name := range strings.FieldsFuncSeq(place, func(r rune) bool { return r == '|' }) {
			card, err := solver.ParseCard(name)
			if err != nil {
				t.Fatal(err)
			}
			reading.Faces = append(reading.Faces, card)
		}
		table.Readings = append(table.Readings, reading)
	}
	return table
}

const (
	one   = "1 red solid oval"
	two   = "2 red solid ovals"
	three = "3 red solid ovals"
)

func TestCheckUnderDoubt(t *testing.T) {
	for _, c := range []struct {
		third, color string
		want         solver.Outcome
		doubts       []int
	}{
		{three, "all three are red", solver.Stands, nil},
		{three + "|3 green solid ovals", "depends on a card that is in doubt", solver.CannotTell, []int{3}},
		{"3 green solid ovals|" + three, "depends on a card that is in doubt", solver.CannotTell, []int{3}},
		{"3 green solid ovals|3 purple solid ovals", "two are red and one is not", solver.Fails, nil},
		{"3 red open ovals|3 green open ovals", "depends on a card that is in doubt", solver.Fails, nil},
		{"", "", solver.CannotTell, []int{3}},
	} {
		// The fourth place is unreadable, which is nothing to a call of the other three.
		got, err := tableOf(t, one, two, c.third, "").Check([3]int{1, 2, 3})
		if err != nil || got.Outcome != c.want || !slices.Equal(got.Doubts, c.doubts) {
			t.Errorf("%q: %+v, %v", c.third, got, err)
		}
		if c.color != "" && got.Findings[solver.FeatureColor].Text != c.color {
			t.Errorf("%q: %v", c.third, got.Findings)
		}
	}
}

func TestCheckRefusesBadCalls(t *testing.T) {
	table := tableOf(t, one, two, three)
	for _, ids := range [][3]int{{1, 2, 4}, {1, 2, 1}, {0, 1, 2}} {
		if _, err := table.Check(ids); err == nil {
			t.Errorf("%v was judged", ids)
		}
	}
}

func TestCheckNoSet(t *testing.T) {
	const other = "1 green open squiggle"
	partial := tableOf(t, one, two, other)
	partial.Partial = true
	for want, table := range map[string]solver.Table{
		"stands: there is no set among these 3 cards":     tableOf(t, one, two, other),
		"fails: there is 1 set among these 4 cards":       tableOf(t, one, two, three, other),
		"fails: there is at least 1 set on the table":     tableOf(t, one, two, three, ""),
		"cannot tell: cannot tell whether there is a set": partial,
		"cannot tell: cannot tell: no cards found":        {},
	} {
		if got := table.CheckNoSet(); got.Outcome.String()+": "+got.Text != want {
			t.Errorf("got %+v, want %q", got, want)
		}
	}
}

func randomDoubts(r *rand.Rand) solver.Table {
	var table solver.Table
	deck := solver.Deck()
	for i, card := range deal(r, deck, 11) {
		reading := solver.Reading{ID: i + 1, Faces: []solver.Card{card}}
		if r.IntN(3) == 0 {
			reading.Faces = append(reading.Faces, deck[11+i])
		}
		table.Readings = append(table.Readings, reading)
	}
	return table
}

func TestNoSetFailsOnlyIfEveryReadingHasASet(t *testing.T) {
	var always func(faces []solver.Card, rest []solver.Reading) bool
	always = func(faces []solver.Card, rest []solver.Reading) bool {
		if len(rest) == 0 {
			return holdsSet(faces)
		}
		return !slices.ContainsFunc(rest[0].Faces, func(c solver.Card) bool { return !always(append(faces, c), rest[1:]) })
	}
	r := seeded(6)
	for range 2000 {
		table := randomDoubts(r)
		want := solver.CannotTell
		if always(nil, table.Readings) {
			want = solver.Fails
		} else if table.Certain() {
			want = solver.Stands
		}
		if got := table.CheckNoSet(); got.Outcome != want {
			t.Fatalf("%v: got %+v, want %v", table, got, want)
		}
	}
}

func TestAVerdictHoldsWithAndWithoutACardThatMayBeAside(t *testing.T) {
	r, outcomes := seeded(8), map[solver.Outcome]int{}
	for range 500 {
		faces := deal(r, solver.Deck(), 8)
		var table solver.Table
		for i, face := range faces {
			table.Readings = append(table.Readings, solver.Reading{ID: i + 1, Faces: []solver.Card{face}, MayBeAside: i == 0})
		}
		want := solver.CannotTell
		if with, without := holdsSet(faces), holdsSet(faces[1:]); with == without {
			want = outcome(!with)
		}
		saysNoSet := strings.HasPrefix(table.Hint(solver.RevealCount).Text, "no set")
		if got := table.CheckNoSet(); got.Outcome != want || saysNoSet != (want == solver.Stands) || table.Certain() {
			t.Fatalf("%v: got %+v, want %v", table, got, want)
		}
		for _, set := range table.Sets() {
			if got, _ := table.Check(set.IDs); set.Doubtful != (set.IDs[0] == 1) || (got.Outcome == solver.CannotTell) != set.Doubtful {
				t.Fatalf("%v: %+v gets %+v", table, set, got)
			}
		}
		if got, _ := table.Check([3]int{1, 2, 3}); (got.Outcome == solver.Fails) == solver.IsSet(faces[0], faces[1], faces[2]) {
			t.Fatalf("%v: got %+v", table, got)
		}
		outcomes[want]++
	}
	if len(outcomes) != 3 {
		t.Errorf("the tables gave only %v", outcomes)
	}
}
