package solver

import (
	"fmt"
	"slices"

	"github.com/setcv/setcv/internal/english"
)

// A word is taken for a typing error of a known one if it is one edit away, or a long word is two.
const (
	shortestMistyped = 3 // letters: any shorter word is one edit from a digit
	longWord         = 8
)

// unknownWord suggests the nearest known word, if one is close.
func unknownWord(word string) error {
	typed := []rune(word)
	for edits := 1; len(typed) >= shortestMistyped && edits <= 1+min(len(typed)/longWord, 1); edits++ {
		for f, values := range vocabulary {
			for _, known := range slices.Concat(values[:]...) {
				if within(edits, typed, []rune(known)) || Feature(f) == FeatureShape && within(edits, typed, []rune(english.Plural(known))) {
					return fmt.Errorf("unknown word %q; did you mean %q?", word, known)
				}
			}
		}
	}
	return fmt.Errorf("unknown word %q; write a card as %s or 2RTO", word, exampleName)
}

// within reports whether some edits turn a into b. An edit adds, drops or changes a letter, or swaps two neighbours.
func within(edits int, a, b []rune) bool {
	switch {
	case len(a) == 0 || len(b) == 0:
		return len(a)+len(b) <= edits
	case a[0] == b[0]:
		return within(edits, a[1:], b[1:])
	case edits == 0:
		return false
	}
	swapped := len(a) > 1 && len(b) > 1 && a[0] == b[1] && a[1] == b[0]
	return within(edits-1, a, b[1:]) || within(edits-1, a[1:], b) || within(edits-1, a[1:], b[1:]) || swapped && within(edits-1, a[2:], b[2:])
}
