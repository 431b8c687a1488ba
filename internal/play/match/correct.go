package match

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/setcv/setcv/internal/play/fix"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/play/track"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// corrections keeps the tracker in step with the ledger's corrections of cards on the table.
type corrections struct {
	made []made // oldest first
	// recalled holds those of an earlier run, whose places are yet to be found again.
	recalled []chain
	// others holds the rest of that run's table.
	others []solver.Card
}

// chain holds the corrections of one card, oldest first. The last decides, and an undo brings back the one before.
type chain []game.Correction

func (c chain) last() game.Correction { return c[len(c)-1] }

// name returns the last that the card was given, or nil.
func (c chain) name() (face *solver.Card) {
	for _, r := range c {
		face = cmp.Or(r.Face, face)
	}
	return face
}

// made is a correction that the tracker holds.
type made struct {
	serial int
	read   game.Place
	undo   func()
}

// Correct says what a card or an unreadable place on the table really is, or with nil that it is no card.
func (m *Match) Correct(id int, face *solver.Card) ([]game.Event, error) {
	return m.correct(id, game.Correction{Face: face})
}

// SetAside puts a card on the table out of play, until Correct names it.
func (m *Match) SetAside(id int) ([]game.Event, error) {
	return m.correct(id, game.Correction{Aside: true})
}

func (m *Match) correct(id int, c game.Correction) ([]game.Event, error) {
	all := places(m.seen.Table)
	i := slices.IndexFunc(all, func(p game.Place) bool { return p.ID == id })
	if i < 0 {
		return nil, fmt.Errorf("there is no card %d on this table", id)
	}
	place := all[i]
	if earlier := slices.IndexFunc(m.corrections.made, func(c made) bool { return c.read.ID == id }); earlier >= 0 {
		place.Face = m.corrections.made[earlier].read.Face
	}
	e := game.Event{Kind: game.Corrected, Place: &place, Text: fmt.Sprintf("%d is no card", id)}
	if c.Aside {
		e.SetAside, e.Text = true, fmt.Sprintf("card %d is out of play", id)
	} else if face := c.Face; face != nil {
		if err := m.checkName(id, *face); err != nil {
			return nil, err
		}
		e.Cards, e.Text = []vision.Card{fix.Card(id, *face, place.Corners)}, fmt.Sprintf("card %d is %s", id, m.edition().Name(*face))
	}
	undo, err := tellTracker(m.tracker, id, c)
	if err != nil {
		return nil, err
	}
	m.corrections.made = append(m.corrections.made, made{m.ledger.NextSerial(), place, undo})
	return m.edit(e)
}

func tellTracker(tracker *track.Tracker, id int, c game.Correction) (undo func(), err error) {
	if c.Aside {
		return tracker.SetAside(id)
	}
	return tracker.Correct(id, c.Face)
}

// checkName refuses to give a card a name that it cannot have. With no score at stake it may have another's, which is then in doubt.
func (m *Match) checkName(id int, face solver.Card) error {
	for _, other := range m.seen.Table.Cards {
		if len(m.standing.Players) > 0 && other.ID != id && other.Face == face && !other.Doubtful() {
			return fmt.Errorf("card %d is %s, and a deck has each card once: if that one is misread, correct it first", other.ID, m.edition().Name(face))
		}
	}
	return m.checkDeck(face)
}

// places returns the cards, then what is unreadable, and then what is out of play.
func places(t vision.Table) (all []game.Place) {
	for _, card := range t.Cards {
		all = append(all, game.Place{ID: card.ID, Corners: card.Corners, Face: &card.Face})
	}
	for _, place := range t.Unreadable {
		all = append(all, game.Place{ID: place.ID, Corners: place.Corners})
	}
	for _, aside := range t.Aside {
		place := game.Place{ID: aside.ID, Corners: aside.Corners}
		if aside.Card != nil {
			place.Face = &aside.Card.Face
		}
		all = append(all, place)
	}
	return all
}

// dropUndone takes back from the tracker what the ledger no longer has, and reports whether there was any.
func (c *corrections) dropUndone(standing []game.Correction) (dropped bool) {
	undone := func(serial int) bool {
		return !slices.ContainsFunc(standing, func(s game.Correction) bool { return s.Serial == serial })
	}
	for i, m := range slices.Backward(c.made) {
		if undone(m.serial) {
			m.undo()
			c.made, dropped = slices.Delete(c.made, i, i+1), true
		}
	}
	for i, card := range c.recalled {
		c.recalled[i] = slices.DeleteFunc(card, func(r game.Correction) bool { return undone(r.Serial) })
	}
	c.recalled = slices.DeleteFunc(c.recalled, func(card chain) bool { return len(card) == 0 })
	return dropped
}

// recall takes the corrections of a resumed game, but for those of cards that were named and have left its table.
func (c *corrections) recall(all []game.Correction, table []solver.Card) {
	var cards []chain
	for _, r := range all {
		if i := slices.IndexFunc(cards, func(card chain) bool { return sameCard(card.last().Place, r.Place) }); i >= 0 {
			cards[i] = append(cards[i], r)
		} else {
			cards = append(cards, chain{r})
		}
	}
	c.recalled = slices.DeleteFunc(cards, func(card chain) bool {
		face := card.last().Face
		return face != nil && !slices.Contains(table, *face)
	})
	c.others = slices.DeleteFunc(slices.Clone(table), func(face solver.Card) bool {
		return slices.ContainsFunc(c.recalled, func(card chain) bool { return sameFace(card.last().Face, &face) })
	})
}

// sameCard reports whether two corrections were of one card. Two cards may read alike, and each run has its own ids.
func sameCard(a, b game.Place) bool {
	if a.Face == nil && b.Face == nil {
		return liesAt(a, b)
	}
	return sameFace(a.Face, b.Face) && (a.ID == b.ID || liesAt(a, b))
}

func sameFace(a, b *solver.Card) bool { return a != nil && b != nil && *a == *b }

func liesAt(a, b game.Place) bool { return a.Corners.Contains(b.Corners.Centre()) }

// findAgain gives the recalled corrections to a new tracker, and gives up once that has seen the whole table.
func (c *corrections) findAgain(tracker *track.Tracker) {
	state := tracker.State()
	c.recalled = slices.DeleteFunc(c.recalled, func(card chain) bool {
		place, found := card.find(state.Table, c.others)
		if !found {
			return state.Settled && len(state.Table.Cards) > 0
		}
		place.Face = card.last().Place.Face // so that later corrections join this chain, unless the card has both moved and got another id
		for _, r := range card {
			if undo, err := tellTracker(tracker, place.ID, r); err == nil {
				c.made = append(c.made, made{r.Serial, place, undo})
			}
		}
		return true
	})
}

// find returns the card's place. One that reads as it did or as it was named will do anywhere, since the card or
// the camera may have moved, and one in doubt if it has not. It spares the other cards of the table.
func (c chain) find(table vision.Table, others []solver.Card) (best game.Place, found bool) {
	last, all := c.last(), places(table)
	for i, place := range all {
		here := liesAt(place, last.Place)
		alike := sameFace(place.Face, last.Place.Face) || sameFace(place.Face, c.name())
		inDoubt := i >= len(table.Cards) || table.Cards[i].Doubtful()
		another := place.Face != nil && slices.Contains(others, *place.Face)
		twin := slices.ContainsFunc(all, func(p game.Place) bool { return p.ID != place.ID && sameFace(p.Face, place.Face) })
		inPlay := last.Face != nil
		switch {
		case sameFace(place.Face, last.Face), here && alike && (inPlay || twin), here && (alike || inDoubt) && !another:
			return place, true
		case alike && (inPlay || !another):
			best, found = place, true
		}
	}
	return best, found
}
