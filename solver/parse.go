package solver

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/setcv/setcv/internal/english"
)

const (
	// maxNameBytes is the longest name that is parsed. The longest that a
	// player would type has about 50.
	maxNameBytes = 200
	// exampleName shows the form of a name in errors.
	exampleName = `"2 red striped ovals"`
)

// vocabulary holds the words for each value of each feature, in the singular.
// The first of each is the one that we print.
var vocabulary = [4][3][]string{
	FeatureCount: {{"1", "one", "single"}, {"2", "two", "double"}, {"3", "three", "triple"}},
	FeatureColor: {{"red"}, {"green"}, {"purple", "violet"}},
	FeatureShading: {
		{"solid", "filled", "full"},
		{"striped", "stripe", "stripy", "shaded", "lined", "hatched", "speckled"},
		{"open", "empty", "hollow", "outlined", "outline"},
	},
	FeatureShape: {
		{"oval", "pill", "capsule"},
		{"diamond", "rhombus", "rhombi", "rectangle"},
		{"squiggle", "wave", "peanut"},
	},
}

// ParseCard reads a card's name as people type it: the four features in any
// order and letter case, with digits or number words, plurals, punctuation and
// the words that players use ("Two hollow violet peanuts"). It accepts every
// name that this package prints. An error names the word at fault.
func ParseCard(name string) (Card, error) {
	if len(name) > maxNameBytes {
		return Card{}, fmt.Errorf("a card's name has at most %d bytes, such as %s", maxNameBytes, exampleName)
	}
	card, err := parseWords(splitWords(name))
	if err != nil {
		return Card{}, fmt.Errorf("card %q: %w", name, err)
	}
	return card, nil
}

func parseWords(words []string) (Card, error) {
	if len(words) == 0 {
		return Card{}, errors.New("name its count, color, shading and shape, such as " + exampleName)
	}
	var values Vector
	var said [4]string
	article := false
	for _, word := range words {
		if word == "a" || word == "an" {
			article = true
			continue
		}
		f, value, ok := lookUp(word)
		if !ok {
			return Card{}, fmt.Errorf("unknown word %q; did you mean %q?", word, nearestWord(word))
		}
		if said[f] != "" && values[f] != value {
			return Card{}, fmt.Errorf("two values for its %v, %q and %q", f, said[f], word)
		}
		said[f], values[f] = word, value
	}
	if article && said[FeatureCount] == "" {
		said[FeatureCount] = "a"
	}
	return values.Card(), missingFeatures(said)
}

func missingFeatures(said [4]string) error {
	var missing []string
	for f, word := range said {
		if word == "" {
			v := vocabulary[f]
			missing = append(missing, fmt.Sprintf("%v (%s, %s or %s)", Feature(f), v[0][0], v[1][0], v[2][0]))
		}
	}
	if missing == nil {
		return nil
	}
	return errors.New("missing its " + strings.Join(missing, " and its "))
}

// splitWords cuts a name into lower-case words at everything but letters and
// digits, and after a number: "2red" is two words.
func splitWords(name string) []string {
	var spaced strings.Builder
	afterDigit := false
	for _, r := range strings.ToLower(name) {
		if afterDigit && unicode.IsLetter(r) {
			spaced.WriteByte(' ')
		}
		afterDigit = unicode.IsDigit(r)
		spaced.WriteRune(r)
	}
	return strings.FieldsFunc(spaced.String(), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsNumber(r) && !unicode.IsMark(r)
	})
}

func lookUp(word string) (Feature, uint8, bool) {
	for f, values := range vocabulary {
		for value := range uint8(3) {
			for _, known := range values[value] {
				if word == known || word == english.Plural(known) {
					return Feature(f), value, true
				}
			}
		}
	}
	return 0, 0, false
}

// nearestWord returns the known word that takes the fewest edits to become word.
func nearestWord(word string) string {
	best, least := "", 0
	for f, values := range vocabulary {
		for _, words := range values {
			for _, known := range words {
				d := editDistance([]rune(word), []rune(known))
				if Feature(f) == FeatureShape {
					d = min(d, editDistance([]rune(word), []rune(english.Plural(known))))
				}
				if best == "" || d < least {
					best, least = known, d
				}
			}
		}
	}
	return best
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
