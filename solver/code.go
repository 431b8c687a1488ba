package solver

import (
	"errors"
	"strings"
)

// codeLetters holds the character for each value of each feature.
var codeLetters = [4]string{FeatureCount: "123", FeatureColor: "RGP", FeatureShading: "STO", FeatureShape: "ODS"}

var errCode = errors.New("a code is the count (1, 2, 3), the color (R, G, P), " +
	"the shading (S solid, T striped, O open) and the shape (O oval, D diamond, S squiggle), in that order")

// Code returns the card in four characters, one a feature: "2RSO" is 2 red solid
// ovals. The shadings are S, T (striped) and O, and the shapes O, D and S.
func (c Card) Code() string {
	var code [4]byte
	for f, value := range c.Vector() {
		code[f] = codeLetters[f][value]
	}
	return string(code[:])
}

// isCode reports whether a lower-case word is meant as a code, of our convention
// or another: it has four characters, a digit among them, and is not such as "2red".
func isCode(word string) bool {
	if len(word) != len(codeLetters) || !strings.ContainsAny(word, "0123456789") {
		return false
	}
	_, _, known := lookUp(word[1:])
	return !known
}

func parseCode(code string) (Card, error) {
	var values Vector
	for f, letters := range codeLetters {
		value := strings.IndexByte(strings.ToLower(letters), code[f])
		if value < 0 {
			return Card{}, errCode
		}
		values[f] = uint8(value)
	}
	return values.Card(), nil
}
