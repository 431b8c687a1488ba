// Package message says things as a key and its arguments, so that a screen can
// put them into the language of its reader. The page's files of words define the keys.
package message

import (
	"strings"
	"unicode"

	"github.com/setcv/setcv/solver"
)

// Message is something to say. An argument is a string, a number, another
// Message, or a list of those. The zero Message says nothing.
type Message struct {
	Key  string         `json:"key"`
	Args map[string]any `json:"args,omitempty"`
}

// New returns a message. Each argument is a name followed by its value.
func New(key string, args ...any) Message {
	m := Message{Key: key, Args: map[string]any{}}
	for i := 0; i+1 < len(args); i += 2 {
		m.Args[args[i].(string)] = args[i+1]
	}
	return m
}

// Advice returns the message of an English sentence of the form "what is wrong: what to do".
// Its key is made from the first part. A screen that lacks that key shows the sentence.
func Advice(sentence string) Message {
	wrong, _, _ := strings.Cut(sentence, ":")
	return New("advice-"+Identifier(wrong), "text", sentence)
}

// Card names a card.
func Card(face solver.Card, edition solver.Edition) Message {
	return New("card", "count", face.Count.Number(), "color", face.Color.String(), "shading", face.Shading.String(), "shape", edition.ShapeName(face.Shape))
}

// Identifier turns a phrase such as "cannot tell" into a name that a message can select by: "cannot-tell".
func Identifier(phrase string) string {
	return strings.Join(strings.FieldsFunc(phrase, func(r rune) bool { return !unicode.IsLetter(r) }), "-")
}
