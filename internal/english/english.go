// Package english is the grammar that messages share.
package english

import (
	"fmt"
	"strings"
)

// List returns "a", "a and b" or "a, b and c".
func List[T any](items []T) string {
	var list strings.Builder
	for i, item := range items {
		switch {
		case i == 0:
		case i == len(items)-1:
			list.WriteString(" and ")
		default:
			list.WriteString(", ")
		}
		fmt.Fprint(&list, item)
	}
	return list.String()
}

// Plural returns the plural of a regular noun.
func Plural(noun string) string {
	if strings.HasSuffix(noun, "s") {
		return noun + "es"
	}
	return noun + "s"
}

// Count returns "1 card" or "2 cards".
func Count(n int, noun string) string {
	if n != 1 {
		noun = Plural(noun)
	}
	return fmt.Sprint(n, " ", noun)
}
