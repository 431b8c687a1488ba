package track

import (
	"time"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/play/fix"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// Status is what a card's place shows. docs/tracking.md has the table of what leads to each.
type Status int

// The statuses.
const (
	Tentative Status = iota // it was read, and may be in a hand or no card
	Visible
	Covered
	Missing // its place looks bare, but something beside it could be lying over it
	Gone
	OutOfView
)

// card is one piece of cardboard, wherever it goes.
type card struct {
	id     int // 0 while it is tentative
	status Status
	place  *place    // nil once it is gone
	home   int       // the id of its last place
	quad   geom.Quad // where it last lay
	former geom.Quad // and before its last move
	shown  geom.Quad // quad in the picture, as drawn
	moves  int       // how often it was found to lie otherwise

	seen    time.Duration // when it last showed; while it is tentative, when it first did
	absence Absence

	evidence   evidence
	readAt     time.Duration
	stale      bool // it has been hidden since, and so could have been swapped for its like
	lifted     bool // it has been missing, and only a read can tell it from its like
	misses     int  // reads in a row that did not find it
	correction *correction

	aside      vision.Reason // why it is out of play, if it is
	mayBeAside bool
	won        bool // the referee says that it was taken
}

// correction is a player's word on a card: its face, that it is out of play, or with neither that it is no card.
type correction struct {
	face  *solver.Card
	aside bool
}

// dismissed reports whether a player has said that it does not count.
func (c *card) dismissed() bool {
	return c.correction != nil && (c.correction.face == nil || c.correction.aside)
}

func (c *card) named() bool { return c.correction != nil && c.correction.face != nil }

// outOfPlay leaves the last word to the referee, and the next to a player.
func (c *card) outOfPlay() bool { return c.won || c.aside != "" && !c.named() }

func (c *card) inPlay() bool { return c.id != 0 && c.place != nil && !c.outOfPlay() && !c.dismissed() }

func (c *card) readable() bool { return c.named() || c.evidence.readings > 0 }

func (c *card) sure() bool { return c.named() || c.evidence.sure }

// recognizable reports whether a card is known well enough to be found again elsewhere, with any correction.
func (c *card) recognizable() bool { return c.named() || c.evidence.firm }

// firm reports whether this is a card at all, so that its leaving counts.
func (c *card) firm() bool { return c.recognizable() && !c.dismissed() }

// answersTo reports whether a detection has this card's face, as read or as corrected.
func (c *card) answersTo(d *detection) bool {
	return d.readable && (c.evidence.readings > 0 && d.Face == c.evidence.face || c.named() && d.Face == *c.correction.face)
}

// lieAt notes where the card was found. If that is just where it lay before, it never moved: a finger misled the reader.
func (c *card) lieAt(quad geom.Quad) {
	switch {
	case displacement(quad, c.quad) <= nudge:
	case displacement(quad, c.former) <= nudge:
		c.former, c.moves = geom.Quad{}, c.moves-1
	default:
		c.former, c.moves = c.quad, c.moves+1
	}
	c.quad = quad
}

// reading returns the card as the reader would, had it seen all the frames.
func (c *card) reading(at geom.Quad) vision.Card {
	if c.named() {
		return fix.Card(c.id, *c.correction.face, cornersOf(at))
	}
	card := c.evidence.card()
	card.ID, card.Corners = c.id, cornersOf(at)
	return card
}
