// Package track follows a table of cards through the frames of a video. It
// turns single readings, each of which may be blocked by a hand or simply
// wrong, into one steady table whose cards keep their ids.
//
// A frame costs little unless something has changed and come to rest; only
// then is it read, and only where it changed. The result depends on the frames
// and their times alone.
package track

import (
	"fmt"
	"image"
	"slices"
	"time"

	"github.com/setcv/setcv/internal/raster"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// Reader reads the cards of a frame but for the known ones, as *vision.Reader does.
type Reader interface {
	RereadImage(frame image.Image, known []vision.Card) (vision.Table, error)
}

// Tracker follows one table. It holds nothing that needs closing, and is not
// safe for use by several goroutines at once.
type Tracker struct {
	reader Reader
	motion motion
	clock  schedule
	now    time.Duration

	cards  []*card // the layout, in the order of their arrival
	layout layout
	aside  []vision.Card // what the last read found outside the layout
	whole  vision.Table  // the last read, for what it says of the whole picture
	calm   bool          // the last read found the layout at rest
	gone   []vision.Card // not yet handed to the caller
	lastID int

	state State
}

// New returns a tracker that has seen nothing.
func New(reader Reader) *Tracker { return &Tracker{reader: reader} }

// Update takes the next frame, in 8-bit BGR, and returns the table. Times must
// not go back. About eight frames a second are enough, and two still serve.
func (t *Tracker) Update(frame raster.Image, at time.Duration) (State, error) {
	picture, err := newPicture(frame)
	if err != nil {
		return t.state, err
	}
	t.now = at
	t.motion.look(frame, at)
	if t.due() {
		picture.light = t.motion.thumb.light
		t.recognise(picture)
		table, err := t.reader.RereadImage(frame, t.known())
		if err != nil {
			return t.state, err
		}
		t.absorb(table, picture)
		t.motion.thumb.copyTo(&t.motion.read)
	}
	t.publish()
	state := t.state
	state.Gone, t.gone = t.gone, nil
	return state, nil
}

// absorb brings the layout up to date with a read.
func (t *Tracker) absorb(table vision.Table, picture picture) {
	r, old := t.newRound(table, picture), slices.Clone(t.cards)
	r.followCamera()
	r.matchInPlace()
	r.matchMoved()
	r.matchChanged()
	r.judgeMissing()
	r.followArms()
	r.admitStrangers()
	r.completeTake()
	r.number(old)
	r.finish()
}

// recognise counts as undisturbed the cards that a hand only passed over.
func (t *Tracker) recognise(picture picture) {
	for _, c := range t.cards {
		if c.seen == t.clock.read && t.disturbed(c) && t.motion.asRead(c.place) && c.print.likeness(picture.print(c.place)) >= untouchedLikeness {
			c.seen = t.now
		}
	}
}

// known returns the cards that need no second reading: sure, and undisturbed since.
func (t *Tracker) known() []vision.Card {
	var known []vision.Card
	for _, c := range t.cards {
		if c.admitted() && c.sure() && !c.hidden && !t.disturbed(c) {
			known = append(known, c.reading(c.place))
		}
	}
	for _, c := range t.aside {
		if !c.Doubtful() && !t.motion.movedSince(placeOf(c.Corners), t.clock.read) {
			known = append(known, c)
		}
	}
	return known
}

func (t *Tracker) disturbed(c *card) bool { return t.motion.movedSince(c.place, c.seen) }

// State returns the table as the last frame or correction left it.
func (t *Tracker) State() State { return t.state }

// Correct says what the card or unreadable place with an id really is, or with
// nil that it is no card. That stays with it, wherever it is moved, until undo is called.
func (t *Tracker) Correct(id int, face *solver.Card) (undo func(), err error) {
	i := slices.IndexFunc(t.cards, func(c *card) bool { return c.admitted() && c.id == id })
	if i < 0 {
		return nil, fmt.Errorf("there is no card %d on this table", id)
	}
	c := t.cards[i]
	set := func(face *solver.Card, dismissed bool) {
		c.corrected, c.dismissed = face, dismissed
		t.publish()
	}
	before, wasDismissed := c.corrected, c.dismissed
	if face != nil {
		face = new(*face)
	}
	set(face, face == nil)
	return func() { set(before, wasDismissed) }, nil
}
