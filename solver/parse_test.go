package solver_test

import (
	"fmt"
	"slices"
	"strconv"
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
		"1 blue blank oval":            "1 purple open oval",
		"2 clear red waves":            "2 red open squiggles",
		"2RSO":                         "2 red solid ovals",
		" 3gos ":                       "3 green open squiggles",
		"1PTD":                         "1 purple striped diamond",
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
		"4 red solid ovals":         `unknown word "4"; write a card as`,
		"2 rote solid ovals":        `unknown word "rote"; write a card as`,
		"2 yellow solid ovals":      `unknown word "yellow"; write a card as`,
		"rso":                       `unknown word "rso"; write a card as`,
		"2 red solid sqigglez":      `did you mean "squiggle"?`,
		"2RFO":                      "S solid, T striped, O open",
		"2RDS":                      "in that order",
		"RSO2":                      "in that order",
		"0120":                      "a code is",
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

func TestListsParseBack(t *testing.T) {
	r := seeded(9)
	forms := []func(solver.Card) string{
		solver.Card.String, solver.Card.Code,
		func(c solver.Card) string { return strings.ReplaceAll(c.String(), " ", ",") },
		func(c solver.Card) string { return strconv.Quote(strings.Replace(c.String(), "1", "a", 1)) },
	}
	for range 200 {
		cards, list := deal(r, solver.Deck(), 1+r.IntN(solver.DeckSize)), "\ufeff"
		for _, card := range cards {
			list += forms[r.IntN(len(forms))](card) + []string{",", ", ", "\n", "\r\n", ",\n\n", "; "}[r.IntN(6)]
		}
		if got, err := solver.ParseCards(list); err != nil || !slices.Equal(got, cards) {
			t.Fatalf("%q: %v, %v", list, got, err)
		}
	}
}

func TestListsAndTheirFaults(t *testing.T) {
	for list, want := range map[string]string{
		"2rso 1GOD":                      "[2 red solid ovals 1 green open diamond]",
		"2 red ovals, 2 red solid ovals": `card "2 red ovals": missing its shading`,
		"2 red solid\novals":             "missing its shape",
		"2RSO, 1GXD":                     `card "1GXD": a code is`,
		"2 red solid ovals, and so on":   `unknown word "and"`,
		"2 red solid ovals 1 green wave": "two values for its count",
		"photo-1":                        solver.ErrNoCards.Error(),
		"2024":                           solver.ErrNoCards.Error(),
		strings.Repeat("2RSO ", 4000):    "at most 16200 bytes",
	} {
		if got := fmt.Sprint(solver.ParseCards(list)); !strings.Contains(got, want) {
			t.Errorf("%.40q: got %s, want %s", list, got, want)
		}
	}
}

func FuzzParseCard(f *testing.F) {
	for _, seed := range []string{"2 red striped ovals", "Three-hollow,violet PEANUTS", "a \x1b[31m red", "２ 赤 \xff", "2RSO", "1é2"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, name string) {
		card, err := solver.ParseCard(name)
		if _, listErr := solver.ParseCards(name); listErr != nil && strings.ContainsFunc(listErr.Error(), unicode.IsControl) {
			t.Fatalf("the list's error holds a control character: %q", listErr)
		}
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
