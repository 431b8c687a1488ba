package track

import (
	"cmp"
	"reflect"
	"slices"
	"time"

	"github.com/setcv/setcv/internal/present/overlay"
	"github.com/setcv/setcv/internal/present/schema"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

const (
	// coverPatience is how long a covered card keeps the table from settling.
	// After that the hand is taken to be resting, and play goes on round it.
	coverPatience = 3 * time.Second
	// coverTrust is how long a covered card is still sure to be there.
	coverTrust = 10 * time.Second
)

// State is the steady table at one moment. It is a plain value that later frames do not change.
type State struct {
	// Table holds the layout without the piles, in the order of the ids. A card
	// keeps its id, and no other gets it. Covered cards are as they were last seen.
	Table vision.Table
	// Revision rises whenever Table changes, and only then.
	Revision int
	// Covered holds the ids of the cards that something hides.
	Covered []int
	// Gone holds the cards that were seen to leave since the Update before. A card
	// that drops out of Table without being here was a phantom, or was lost sight of.
	Gone []vision.Card
	// Settled is true if the last read found the layout at rest, with no hand newly on it.
	Settled bool
	// Aside counts the cards that were read outside the layout.
	Aside int

	slots map[[3]int]int // of each set, by its ids
}

// Hint is solver.Table.Hint, with the letters that the sets keep while they lie there.
func (s State) Hint(level solver.Reveal) solver.Hint {
	hint := s.Table.Readings().Hint(level)
	slices.SortFunc(hint.Sets, func(a, b solver.Set) int { return cmp.Compare(s.slots[a.IDs], s.slots[b.IDs]) })
	for i, set := range hint.Sets {
		hint.Sets[i].Letter = solver.Letter(s.slots[set.IDs])
	}
	return hint
}

// Scene returns the overlay, in which each set keeps its letter and color.
func (s State) Scene(level solver.Reveal) overlay.Scene {
	hint := s.Hint(level)
	scene := schema.Scene(s.Table, hint)
	for i, set := range hint.Sets {
		scene.Sets[i].Slot = s.slots[set.IDs]
	}
	return scene
}

// publish brings t.state up to date.
func (t *Tracker) publish() {
	next := State{Table: t.table(), Revision: t.state.Revision, Aside: len(t.aside), Settled: t.calm, slots: t.state.slots}
	hidden := 0
	for _, c := range t.cards {
		if c.hidden && c.firm() {
			hidden++
			next.Covered = append(next.Covered, c.id)
			next.Settled = next.Settled && t.now-c.hiddenAt >= coverPatience
		}
	}
	if hidden > 0 && hidden == len(next.Table.Cards) { // the view is blocked, or the camera turned away
		next.Settled = false
		if !slices.ContainsFunc(t.cards, func(c *card) bool { return t.now-c.hiddenAt < coverPatience }) {
			next.Table.Cards, next.Covered = nil, nil
		}
	}
	if !reflect.DeepEqual(next.Table, t.state.Table) {
		next.Revision++
		if len(next.Table.Cards) > 0 {
			next.slots = keepSlots(next.slots, next.Table.Sets())
		}
	}
	t.state = next
}

func (t *Tracker) table() vision.Table {
	table := vision.Table{Width: t.whole.Width, Height: t.whole.Height, Edition: t.whole.Edition, Doubts: t.whole.Doubts}
	cards := slices.SortedFunc(slices.Values(t.cards), func(a, b *card) int { return cmp.Compare(a.id, b.id) })
	cards = slices.DeleteFunc(cards, func(c *card) bool { return !c.admitted() || c.dismissed })
	var copies [solver.DeckSize]int
	for _, c := range cards {
		if c.readable() && c.sure() {
			copies[c.face().Index()]++
		}
	}
	for _, c := range cards {
		if !c.readable() {
			table.Unreadable = append(table.Unreadable, vision.Unreadable{ID: c.id, Corners: c.shown.corners(), Reason: c.evidence.doubt})
			continue
		}
		reading := c.reading(c.shown)
		if doubt := t.doubt(c, copies[c.face().Index()]); doubt != "" && !reading.Doubtful() {
			reading.Doubt, reading.Alternatives = doubt, c.evidence.rivals()[:1]
		}
		table.Cards = append(table.Cards, reading)
	}
	return table
}

// doubt returns what speaks against a card that was read for sure.
func (t *Tracker) doubt(c *card, copies int) vision.Reason {
	frame := picture{width: t.whole.Width, height: t.whole.Height}
	switch {
	case c.hidden && !frame.contains(c.place.centre()):
		return vision.CutOff
	case c.hidden && t.now-c.hiddenAt >= coverTrust:
		return vision.Covered
	case copies > 1 && c.corrected == nil:
		return vision.Duplicate
	}
	return ""
}

// keepSlots gives each set the slot that it had, or else the lowest that is free.
func keepSlots(old map[[3]int]int, sets [][3]int) map[[3]int]int {
	slots, used := map[[3]int]int{}, map[int]bool{}
	for _, set := range sets {
		if slot, ok := old[set]; ok {
			slots[set], used[slot] = slot, true
		}
	}
	free := 0
	for _, set := range sets {
		if _, ok := slots[set]; !ok {
			for used[free] {
				free++
			}
			slots[set], used[free] = free, true
		}
	}
	return slots
}
