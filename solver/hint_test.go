package solver_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/setcv/setcv/solver"
)

func TestHintsPreferASureSet(t *testing.T) {
	table := tableOf(t, "1 green solid oval|1 green open oval", "1 purple solid oval", one, two, three)
	for level, want := range map[string]string{
		"none":  "{5 cards read [] []}",
		"count": "{2 sets among the 5 cards as read, which is not certain [] []}",
		"one":   "{card 3 is in a set [3] []}",
		"two":   "{cards 3 and 4 are in one set [3 4] []}",
		"set":   "{cards 3, 4 and 5 are a set [] [{B [3 4 5] false}]}",
		"all":   "{2 sets among the 5 cards as read, which is not certain [] [{A [1 2 3] true} {B [3 4 5] false}]}",
	} {
		reveal, err := solver.ParseReveal(level)
		if got := fmt.Sprint(table.Hint(reveal)); err != nil || got != want {
			t.Errorf("%s: got %s, %v", level, got, err)
		}
	}
	if _, err := solver.ParseReveal("some"); err == nil {
		t.Error("an unknown level was accepted")
	}
}

func TestOnlyACertainTableHasNoSet(t *testing.T) {
	for level := solver.RevealCount; level <= solver.RevealAll; level++ {
		if got := tableOf(t, one, two).Hint(level).Text; got != "no set among these 2 cards" {
			t.Errorf("%v: %q", level, got)
		}
		for _, table := range []solver.Table{tableOf(t, one, two, ""), tableOf(t, one, two+"|"+three), {}} {
			if got := table.Hint(level).Text; strings.Contains(got, "no set") {
				t.Errorf("%v: %q", level, got)
			}
		}
	}
}

func TestLetter(t *testing.T) {
	for place, want := range map[int]string{0: "A", 25: "Z", 26: "AA", 701: "ZZ", 702: "AAA", 1079: "AON"} {
		if got := solver.Letter(place); got != want {
			t.Errorf("%d: got %s, want %s", place, got, want)
		}
	}
}
