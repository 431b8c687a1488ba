package solver

import (
	"fmt"

	"github.com/setcv/setcv/internal/english"
)

// Outcome says whether a call, or one feature of it, is right.
type Outcome uint8

// The outcomes.
const (
	CannotTell Outcome = iota
	Stands
	Fails
)

func (o Outcome) String() string { return [...]string{"cannot tell", "stands", "fails"}[o%3] }

// Finding is how three cards compare in one feature.
type Finding struct {
	Feature Feature
	Outcome Outcome
	Text    string // in the game's own words: "two are red and one is not"
}

// String returns a line of a verdict: "color: two are red and one is not".
func (f Finding) String() string { return f.Feature.String() + ": " + f.Text }

// Explain says for each feature why three cards are a set or are not.
func (e Edition) Explain(a, b, c Card) [4]Finding {
	var findings [4]Finding
	for f := range findings {
		findings[f] = e.compare(Feature(f), a, b, c)
	}
	return findings
}

func (e Edition) compare(f Feature, a, b, c Card) Finding {
	x, y, z := a.Vector()[f], b.Vector()[f], c.Vector()[f]
	if x != y && y != z && x != z {
		return Finding{f, Stands, "all three are different"}
	}
	if x == y && y == z {
		return Finding{f, Stands, "all three " + e.predicate(f, a)}
	}
	repeated := a
	if y == z {
		repeated = b
	}
	verb := "is"
	if f == FeatureCount {
		verb = "does"
	}
	return Finding{f, Fails, fmt.Sprintf("two %s and one %s not", e.predicate(f, repeated), verb)}
}

// predicate returns the words for several cards that share c's value of f, such as "are red".
func (e Edition) predicate(f Feature, c Card) string {
	switch f {
	case FeatureCount:
		return "have " + english.Count(c.Count.Number(), "symbol")
	case FeatureColor:
		return "are " + c.Color.String()
	case FeatureShading:
		return "are " + c.Shading.String()
	default:
		return "are " + english.Plural(e.ShapeName(c.Shape))
	}
}
