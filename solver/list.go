package solver

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// maxListBytes is the longest list that is parsed: the whole deck, in the longest names.
const maxListBytes = DeckSize * maxNameBytes

// ErrNoCards is ParseCards's error for a text that does not speak of cards at all, such as most names of files.
var ErrNoCards = errors.New("it names no cards")

// ParseCards reads a list of cards, each as ParseCard does. Lines, commas and
// semicolons part them, and codes need only a space. Commas may part the words
// of one card too: "2, red, striped, ovals, 1, green, solid, diamond".
func ParseCards(list string) ([]Card, error) {
	if len(list) > maxListBytes {
		return nil, fmt.Errorf("a list of cards has at most %d bytes", maxListBytes)
	}
	if !slices.ContainsFunc(splitWords(list), speaksOfCards) {
		return nil, ErrNoCards
	}
	var cards []Card
	for line := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == '\n' || r == '\r' }) {
		for _, name := range splitNames(line) {
			card, err := ParseCard(name)
			if err != nil {
				return nil, err
			}
			cards = append(cards, card)
		}
	}
	return cards, nil
}

// speaksOfCards reports whether a word is a color, a shading or a shape, or has one count and three letters as a code does.
func speaksOfCards(word string) bool {
	f, _, known := lookUp(word)
	letters := strings.TrimFunc(word, func(r rune) bool { return '1' <= r && r <= '3' })
	return known && f != FeatureCount || isCode(word) && len(letters) == 3 && !strings.ContainsFunc(letters, unicode.IsDigit)
}

// splitNames cuts a line into the names of cards. A comma ends a name if that is complete, or if the next part repeats one of its features.
func splitNames(line string) []string {
	var names []string
	var named [4]bool // the features that the last name has so far
	for part := range strings.SplitSeq(strings.ReplaceAll(line, ";", ","), ",") {
		words := splitWords(part)
		if len(words) == 0 {
			continue
		}
		if !slices.ContainsFunc(words, func(word string) bool { return !isCode(word) }) {
			for _, code := range words {
				names = append(names, strings.ToUpper(code))
			}
			named = [4]bool{true, true, true, true}
			continue
		}
		inPart := featuresOf(words)
		isNew := len(names) == 0 || !slices.Contains(named[:], false)
		for f := range inPart {
			isNew = isNew || inPart[f] && named[f]
		}
		if isNew {
			names, named = append(names, strings.TrimSpace(part)), inPart
			continue
		}
		names[len(names)-1] += "," + part
		for f := range inPart {
			named[f] = named[f] || inPart[f]
		}
	}
	return names
}

func featuresOf(words []string) (found [4]bool) {
	for _, word := range words {
		if f, _, known := lookUp(word); known || isArticle(word) {
			found[f] = true // for an article, f is the zero Feature, which is the count
		}
	}
	return found
}
