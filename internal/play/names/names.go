// Package names tells when two spellings of a name mean one person.
package names

import (
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// Key returns the same text for all spellings of a name that differ only in letter
// case or in how Unicode encodes them, such as "Mama" and "mama". It is for comparing, not for showing.
func Key(name string) string {
	// Folding can undo a normal form, so the name is normalized on both sides of it.
	return norm.NFKC.String(cases.Fold().String(norm.NFKC.String(name)))
}
