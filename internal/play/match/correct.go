package match

import (
	"fmt"
	"slices"

	"github.com/setcv/setcv/internal/play/fix"
	"github.com/setcv/setcv/internal/play/ledger"
	"github.com/setcv/setcv/internal/play/track"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// corrections keeps the tracker in step with the ledger's corrections of cards on the table.
type corrections struct {
	made []made // oldest first
	// recalled holds those of an earlier run, whose places are yet to be found again.
	recalled []ledger.Correction
}

// made is a correction that the tracker holds.
type made struct {
	serial int
	read   ledger.Place
	undo   func()
}

// Correct says what a card or an unreadable place on the table really is, or with nil that it is no card.
func (m *Match) Correct(id int, face *solver.Card) ([]ledger.Event, error) {
	return m.correct(id, ledger.Correction{Face: face})
}

// SetAside puts a card on the table out of play, until Correct names it.
func (m *Match) SetAside(id int) ([]ledger.Event, error) {
	return m.correct(id, ledger.Correction{Aside: true})
}

func (m *Match) correct(id int, c ledger.Correction) ([]ledger.Event, error) {
	all := places(m.seen.Table)
	i := slices.IndexFunc(all, func(p ledger.Place) bool { return p.ID == id })
	if i < 0 {
		return nil, fmt.Errorf("there is no card %d on this table", id)
	}
	place := all[i]
	if earlier := slices.IndexFunc(m.corrections.made, func(c made) bool { return c.read.ID == id }); earlier >= 0 {
		place.Face = m.corrections.made[earlier].read.Face
	}
	e := ledger.Event{Kind: ledger.Corrected, Place: &place, Text: fmt.Sprintf("%d is no card", id)}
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

func tellTracker(tracker *track.Tracker, id int, c ledger.Correction) (undo func(), err error) {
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
func places(t vision.Table) (all []ledger.Place) {
	for _, card := range t.Cards {
		all = append(all, ledger.Place{ID: card.ID, Corners: card.Corners, Face: &card.Face})
	}
	for _, place := range t.Unreadable {
		all = append(all, ledger.Place{ID: place.ID, Corners: place.Corners})
	}
	for _, aside := range t.Aside {
		place := ledger.Place{ID: aside.ID, Corners: aside.Corners}
		if aside.Card != nil {
			place.Face = &aside.Card.Face
		}
		all = append(all, place)
	}
	return all
}

// dropUndone takes back from the tracker what the ledger no longer has, and reports whether there was any.
func (c *corrections) dropUndone(standing []ledger.Correction) (dropped bool) {
	undone := func(serial int) bool {
		return !slices.ContainsFunc(standing, func(s ledger.Correction) bool { return s.Serial == serial })
	}
	for i, m := range slices.Backward(c.made) {
		if undone(m.serial) {
			m.undo()
			c.made, dropped = slices.Delete(c.made, i, i+1), true
		}
	}
	c.recalled = slices.DeleteFunc(c.recalled, func(r ledger.Correction) bool { return undone(r.Serial) })
	return dropped
}

// recall takes the corrections of a resumed game that may still bear on its table.
func (c *corrections) recall(all []ledger.Correction, table []solver.Card) {
	c.recalled = slices.DeleteFunc(all, func(r ledger.Correction) bool {
		if r.Face != nil {
			return !slices.Contains(table, *r.Face)
		}
		return r.Place.Face != nil && slices.Contains(table, *r.Place.Face)
	})
}

// findAgain gives the recalled corrections to a new tracker, and gives up once that has seen the whole table.
func (c *corrections) findAgain(tracker *track.Tracker, logged []solver.Card) {
	if len(c.recalled) == 0 {
		return
	}
	state := tracker.State()
	c.recalled = slices.DeleteFunc(c.recalled, func(r ledger.Correction) bool {
		place, found := find(r, state.Table, logged)
		if !found {
			return state.Settled && len(state.Table.Cards) > 0
		}
		if undo, err := tellTracker(tracker, place.ID, r); err == nil {
			c.made = append(c.made, made{r.Serial, place, undo})
		}
		return true
	})
}

// find returns the place that a correction was about. One that reads as it did
// then will do anywhere, since the camera may have moved, and one in doubt if it has not,
// unless that reads as another of the cards that the log has on the table.
func find(r ledger.Correction, table vision.Table, logged []solver.Card) (best ledger.Place, found bool) {
	for i, place := range places(table) {
		here := place.Corners.Contains(r.Place.Corners.Centre())
		alike := place.Face != nil && r.Place.Face != nil && *place.Face == *r.Place.Face
		inDoubt := i >= len(table.Cards) || table.Cards[i].Doubtful()
		another := place.Face != nil && slices.Contains(logged, *place.Face)
		switch {
		case r.Face != nil && place.Face != nil && *place.Face == *r.Face, here && (alike || inDoubt && !another):
			return place, true
		case alike && r.Face != nil:
			best, found = place, true
		}
	}
	return best, found
}
