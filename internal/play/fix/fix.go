// Package fix lets a player overrule the reader: name a card, remove a phantom,
// add a card that was missed, or put one into play or out of it.
package fix

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/setcv/setcv/internal/read/deck"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// Fix is one correction to a table.
type Fix struct {
	ID     int // 0 adds a card
	Action Action
	Face   solver.Card // for Name
}

// Action is what a fix does to its card.
type Action uint8

// The actions.
const (
	Name      Action = iota // says which card it is, and puts it into play
	Remove                  // says that it is no card
	IntoPlay                // leaves its face as it was read
	OutOfPlay               // likewise
)

// AllCards is the fix that puts into play all that is, or may be, out of it, unless it lies face down.
var AllCards = Fix{ID: -1, Action: IntoPlay}

// keywords are the words for the actions that name no face.
var keywords = map[string]Action{"none": Remove, "in": IntoPlay, "out": OutOfPlay}

// Parse reads a fix: "7=2 green open ovals", "7=none", "7=in", "7=out" or "+=1 red solid oval".
func Parse(text string) (Fix, error) {
	target, name, found := strings.Cut(text, "=")
	target = strings.TrimSpace(target)
	id, err := strconv.Atoi(target)
	if !found || target != "+" && (err != nil || id < 1) {
		return Fix{}, fmt.Errorf(`fix %.80q: write 7="2 green open ovals", 7=none, 7=in, 7=out or +="1 red solid oval"`, text)
	}
	if action, ok := keywords[strings.ToLower(strings.Trim(name, ` "'`))]; ok && id > 0 {
		return Fix{ID: id, Action: action}, nil
	}
	face, err := solver.ParseCard(name)
	if err != nil {
		return Fix{}, fmt.Errorf("fix %.20s: %w", target, err)
	}
	return Fix{ID: id, Face: face}, nil
}

// ParseAll reads several fixes.
func ParseAll(texts []string) ([]Fix, error) {
	fixes := make([]Fix, len(texts))
	for i, text := range texts {
		var err error
		if fixes[i], err = Parse(text); err != nil {
			return nil, err
		}
	}
	return fixes, nil
}

// Card returns the card that a player has named.
func Card(id int, face solver.Card, corners vision.Quad) vision.Card {
	return vision.Card{ID: id, Face: face, Corners: corners, Confidence: 1, Prob: deck.Certainly(face), Named: true}
}
