package track

import (
	"cmp"
	"reflect"
	"slices"
	"time"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/play/fix"
	"github.com/setcv/setcv/internal/read/deck"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

const (
	// coverPatience is how long a covered place keeps the table from settling.
	// After that the hand is taken to be resting, and play goes on round it.
	coverPatience = 3 * time.Second
	// coverTrust is how long a covered card is still sure to be there.
	coverTrust = 10 * time.Second
	// steadyShift is how far a card must move in the picture before its outline follows, in millimetres.
	steadyShift = 2.0
)

// State is the steady table at one moment. It is a plain value that later frames do not change.
type State struct {
	At time.Duration
	// Table holds the cards in the order of their ids. A card keeps its id, and no
	// other gets it. Covered cards are as they were last seen, and those outside
	// the frame are unreadable. It is empty while the table is not in view.
	Table vision.Table
	// Revision rises whenever Table changes, and only then.
	Revision int
	// Covered holds the ids of the cards that something hides.
	Covered []int
	// Settled is true if the table is in view, and nobody is at work on it.
	Settled bool
	// Tracks holds all that is surely a card: in play, out of play, or lately gone.
	Tracks []Track
	// HiddenGaps holds the vacant places of the layout where a card may have been laid unseen.
	HiddenGaps []int

	slots map[[3]int]int // of each set, by its ids
}

// Track is what is known of one card.
type Track struct {
	vision.Card
	Status Status
	Aside  bool // it is out of play
	Apart  bool // it was moved away from the layout
	// Place numbers where it lies or last lay. The next card there gets the same number.
	Place int
	// Moves counts the times that it was found to lie otherwise than before.
	Moves int
	// Absence is the present one, or else the last.
	Absence Absence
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

// publish brings t.state up to date.
func (t *Tracker) publish() {
	next := State{At: t.now, Table: t.picture, Revision: t.state.Revision, Settled: t.located, slots: t.state.slots}
	for _, p := range t.places {
		if p.card == nil && !p.explained {
			next.HiddenGaps = append(next.HiddenGaps, p.id)
		}
		if p.card != nil && p.card.status == Tentative || p.inLayout && !p.explained && t.now-p.shownAt < coverPatience {
			next.Settled = false
		}
	}
	cards := slices.DeleteFunc(slices.Clone(t.cards), func(c *card) bool { return c.id == 0 })
	slices.SortFunc(cards, func(a, b *card) int { return a.id - b.id })
	var copies deck.Tally
	for _, c := range cards {
		if c.inPlay() && c.sure() {
			copies.Add(c.reading(c.shown).Face)
		}
	}
	for _, c := range cards {
		if c.place != nil && t.located {
			t.list(c, &next, &copies)
		}
		if c.firm() {
			next.Tracks = append(next.Tracks, Track{
				Card: c.reading(c.shown), Status: c.status, Aside: c.outOfPlay(),
				Apart: c.place != nil && c.place.apart, Place: c.home, Moves: c.moves, Absence: c.absence,
			})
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

// list puts a card on a state's table.
func (t *Tracker) list(c *card, s *State, copies *deck.Tally) {
	if pixels := t.view.toPicture.Quad(c.quad); displacement(pixels, c.shown) > steadyShift*t.view.toPicture.Zoom(c.quad.Centre()) || c.shown == (geom.Quad{}) {
		c.shown = facing(pixels, c.shown)
	}
	reading := c.reading(c.shown)
	var doubt vision.Reason
	switch {
	case c.dismissed() && !c.correction.aside, !c.inPlay() && c.status != Visible:
		return
	case !c.inPlay():
		aside := vision.Aside{ID: c.id, Corners: reading.Corners, Reason: cmp.Or(c.aside, vision.Apart)}
		if c.dismissed() {
			aside.Reason = fix.ByPlayer
		}
		if c.readable() {
			aside.Card = &reading
		}
		s.Table.Aside = append(s.Table.Aside, aside)
		return
	case c.status == OutOfView:
		s.Table.Unreadable = append(s.Table.Unreadable, vision.Unreadable{ID: c.id, Corners: reading.Corners, Reason: vision.CutOff})
		return
	case !c.readable():
		s.Table.Unreadable = append(s.Table.Unreadable, vision.Unreadable{ID: c.id, Corners: reading.Corners, Reason: c.evidence.doubt})
		return
	case c.status == Missing, c.status == Covered && t.now-c.seen >= coverTrust:
		doubt = vision.Covered
	case c.named():
	case c.mayBeAside:
		doubt, reading.MayBeAside = vision.MaybeAside, true
	case copies.Of(reading.Face) > 1:
		doubt = vision.Duplicate
	}
	if doubt != "" && !reading.Doubtful() {
		reading.Doubt, reading.Alternatives = doubt, deck.Neighbours(reading.Face, reading.Prob)[:1]
	}
	if c.status != Visible {
		s.Covered = append(s.Covered, c.id)
	}
	s.Table.Cards = append(s.Table.Cards, reading)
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
