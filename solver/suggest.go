package solver

import (
	"fmt"

	"github.com/setcv/setcv/internal/english"
)

// A word is taken for a typing error of a known one if it is one edit away, or a long word is two.
const (
	shortestMistyped = 3 // letters: any shorter word is one edit from a digit
	longWord         = 8
)

// unknownWord suggests a known word only if one is close.
func unknownWord(word string) error {
	letters := []rune(word)
	best, limit := "", 1+min(len(letters)/longWord, 1)
	for f, values := range vocabulary {
		for _, words := range values {
			for _, known := range words {
				d := editDistance(letters, []rune(known))
				if Feature(f) == FeatureShape {
					d = min(d, editDistance(letters, []rune(english.Plural(known))))
				}
				if d <= limit {
					best, limit = known, d-1
				}
			}
		}
	}
	if best == "" || len(letters) < shortestMistyped {
		return fmt.Errorf("unknown word %q; write a card as %s or 2RTO", word, exampleName)
	}
	return fmt.Errorf("unknown word %q; did you mean %q?", word, best)
}

// editDistance counts the letters added, dropped, changed or swapped between a and b.
func editDistance(a, b []rune) int {
	d := make([][]int, len(a)+1)
	for i := range d {
		d[i] = make([]int, len(b)+1)
		for j := range d[i] {
			if i == 0 || j == 0 {
				d[i][j] = i + j
				continue
			}
			change := 1
			if a[i-1] == b[j-1] {
				change = 0
			}
			d[i][j] = min(d[i-1][j]+1, d[i][j-1]+1, d[i-1][j-1]+change)
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				d[i][j] = min(d[i][j], d[i-2][j-2]+1)
			}
		}
	}
	return d[len(a)][len(b)]
}
