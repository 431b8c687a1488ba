// Package fix lets a player overrule the reader: name a card, remove a phantom
// or add a card that was missed.
package fix

import (
	"cmp"
	"fmt"
	"slices"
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
	Face   solver.Card
}

// Parse reads a fix: "7=2 green open ovals", "7=none" or "+=1 red solid oval".
func Parse(text string) (Fix, error) {
	target, name, found := strings.Cut(text, "=")
	target = strings.TrimSpace(target)
	id, err := strconv.Atoi(target)
	if !found || target != "+" && (err != nil || id < 1) {
		return Fix{}, fmt.Errorf(`fix %.80q: write 7="2 green open ovals", 7=none or +="1 red solid oval"`, text)
	}
	if id > 0 && strings.EqualFold(strings.Trim(name, ` "'`), "none") {
		return Fix{ID: id, Remove: true}, nil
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

// Apply returns a copy of the table with the fixes made in order. No id
// changes, and an added card takes one that the table never had. A card that a
// player names is sure; one that the reader took for
// the same card falls into doubt.
func Apply(read vision.Table, fixes []Fix) (vision.Table, error) {
	t := read
	t.Cards, t.Unreadable = slices.Clone(read.Cards), slices.Clone(read.Unreadable)
	corners := read.Places()
	lastID := 0
	for id := range corners {
		lastID = max(lastID, id)
	}
	named := map[int]bool{}
	for _, f := range fixes {
		if f.ID == 0 {
			lastID++
			f.ID, corners[lastID] = lastID, vision.Quad{}
		}
		quad, ok := corners[f.ID]
		if !ok {
			return vision.Table{}, fmt.Errorf("fix %d: there is no card %d on this table", f.ID, f.ID)
		}
		t.Cards = slices.DeleteFunc(t.Cards, func(c vision.Card) bool { return c.ID == f.ID })
		t.Unreadable = slices.DeleteFunc(t.Unreadable, func(u vision.Unreadable) bool { return u.ID == f.ID })
		if named[f.ID] = !f.Remove; !f.Remove {
			t.Cards = append(t.Cards, Card(f.ID, f.Face, quad))
		}
	}
	slices.SortFunc(t.Cards, func(a, b vision.Card) int { return cmp.Compare(a.ID, b.ID) })
	if err := settleDuplicates(t, read, named); err != nil {
		return vision.Table{}, err
	}
	return t, nil
}

// Card returns the card that a player has named.
func Card(id int, face solver.Card, corners vision.Quad) vision.Card {
	return vision.Card{ID: id, Face: face, Corners: corners, Confidence: 1, Odds: deck.Certainly(face), Named: true}
}
