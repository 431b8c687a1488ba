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
	FeatureColor: {{"red"}, {"green"}, {"purple", "violet", "blue"}},
	FeatureShading: {
		{"solid", "filled", "full"},
		{"striped", "stripe", "stripy", "shaded", "lined", "hatched", "speckled"},
		{"open", "empty", "hollow", "outlined", "outline", "blank", "clear"},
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
// name that this package prints, and a Code. An error names the word at fault.
func ParseCard(name string) (Card, error) {
	if len(name) > maxNameBytes {
		return Card{}, fmt.Errorf("a card's name has at most %d bytes, such as %s", maxNameBytes, exampleName)
	}
	var card Card
	var err error
	if words := splitWords(name); len(words) == 1 && isCode(words[0]) {
		card, err = parseCode(words[0])
	} else {
		card, err = parseWords(words)
	}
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
	var given [4]string // the word for each feature
	article := false
	for _, word := range words {
		if isArticle(word) {
			article = true
			continue
		}
		f, value, ok := lookUp(word)
		if !ok {
			return Card{}, unknownWord(word)
		}
		if given[f] != "" && values[f] != value {
			return Card{}, fmt.Errorf("two values for its %v, %q and %q", f, given[f], word)
		}
		given[f], values[f] = word, value
	}
	if article && given[FeatureCount] == "" {
		given[FeatureCount] = "a"
	}
	return values.Card(), missingFeatures(given)
}

func isArticle(word string) bool { return word == "a" || word == "an" }

func missingFeatures(given [4]string) error {
	var missing []string
	for f, word := range given {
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
// digits, and after a number: "2red" is two words, but the code "2rso" is one.
func splitWords(name string) []string {
	var words []string
	isGap := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) && !unicode.IsMark(r) }
	for word := range strings.FieldsFuncSeq(strings.ToLower(name), isGap) {
		if isCode(word) {
			words = append(words, word)
			continue
		}
		start, afterDigit := 0, false
		for i, r := range word {
			if afterDigit && unicode.IsLetter(r) {
				words, start = append(words, word[start:i]), i
			}
			afterDigit = unicode.IsDigit(r)
		}
		words = append(words, word[start:])
	}
	return words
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
