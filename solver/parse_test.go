package solver_test

import (
	"strings"
	"testing"
	"unicode"

	"github.com/setcv/setcv/solver"
)

func TestEveryNameParsesBackInAnyOrder(t *testing.T) {
	r := seeded(7)
	for _, edition := range []solver.Edition{solver.Standard, solver.European} {
		for _, card := range solver.Deck() {
			words := strings.Fields(edition.Name(card))
			for _, gap := range []string{" ", "-", ", ", "\t"} {
				name := strings.Join(words, gap)
				if got, err := solver.ParseCard(name); err != nil || got != card {
					t.Errorf("%q: %v, %v", name, got, err)
				}
				r.Shuffle(len(words), func(i, j int) { words[i], words[j] = strings.ToUpper(words[j]), words[i] })
			}
		}
	}
}

func TestPlayersWords(t *testing.T) {
	for name, want := range map[string]string{
		"Two hollow violet peanuts":    "2 purple open squiggles",
		"three empty red pills":        "3 red open ovals",
		"one outlined green capsule":   "1 green open oval",
		"a shaded red wave":            "1 red striped squiggle",
		"2 lined red rhombuses":        "2 red striped diamonds",
		"rhombi, hatched, green, 3":    "3 green striped diamonds",
		"2red filled rectangles":       "2 red solid diamonds",
		" “1 full—purple\u00a0ovals” ": "1 purple solid oval",
	} {
		if got, err := solver.ParseCard(name); err != nil || got.String() != want {
			t.Errorf("%q: %v, %v", name, got, err)
		}
	}
}

func TestParseErrorsNameTheFault(t *testing.T) {
	for name, want := range map[string]string{
		"2 red stirped ovals":       `unknown word "stirped"; did you mean "striped"?`,
		"2 gren solid ovals":        `unknown word "gren"; did you mean "green"?`,
		"2 red solid dimonds":       `did you mean "diamond"?`,
		"4 red solid ovals":         `unknown word "4"`,
		"2 red ovals":               "missing its shading (solid, striped or open)",
		"red solid":                 "missing its count (1, 2 or 3) and its shape",
		"2 red green solid ovals":   `two values for its color, "red" and "green"`,
		"":                          "name its count",
		strings.Repeat("red ", 100): "at most 200 bytes",
	} {
		if _, err := solver.ParseCard(name); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", name, err, want)
		}
	}
}

func FuzzParseCard(f *testing.F) {
	for _, seed := range []string{"2 red striped ovals", "Three-hollow,violet PEANUTS", "a \x1b[31m red", "２ 赤 \xff"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, name string) {
		card, err := solver.ParseCard(name)
		if err != nil {
			if strings.ContainsFunc(err.Error(), unicode.IsControl) {
				t.Fatalf("the error holds a control character: %q", err)
			}
			return
		}
		if again, err := solver.ParseCard(card.String()); err != nil || again != card {
			t.Fatalf("%q is %v, which parses as %v, %v", name, card, again, err)
		}
	})
}
