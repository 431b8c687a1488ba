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
	Remove bool
	Move   Move
	Face   solver.Card // unless it removes or moves the card
}

// Move says whether a card is in play, and leaves its face as it was read.
type Move uint8

// The moves. The zero Move is none.
const (
	IntoPlay Move = iota + 1
	OutOfPlay
)

// AllCards is the fix that puts into play all that is, or may be, out of it, unless it lies face down.
var AllCards = Fix{ID: -1, Move: IntoPlay}

// keywords are the fixes that name no face.
var keywords = map[string]Fix{"none": {Remove: true}, "in": {Move: IntoPlay}, "out": {Move: OutOfPlay}}

// Parse reads a fix: "7=2 green open ovals", "7=none", "7=in", "7=out" or "+=1 red solid oval".
func Parse(text string) (Fix, error) {
	target, name, found := strings.Cut(text, "=")
	target = strings.TrimSpace(target)
	id, err := strconv.Atoi(target)
	if !found || target != "+" && (err != nil || id < 1) {
		return Fix{}, fmt.Errorf(`fix %.80q: write 7="2 green open ovals", 7=none, 7=in, 7=out or +="1 red solid oval"`, text)
	}
	if f, ok := keywords[strings.ToLower(strings.Trim(name, ` "'`))]; ok && id > 0 {
		f.ID = id
		return f, nil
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
