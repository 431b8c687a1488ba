package track

import (
	"time"

	"github.com/setcv/setcv/internal/play/fix"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// steadyShift is how far a card must move before its outline follows, in
// millimetres. The reader's corners jitter by less.
const steadyShift = 2.5

// card is one place of the layout, and all that is known of what lies there.
type card struct {
	id    int   // 0 until it is admitted: seen at rest, or twice
	place place // as last read
	shown place // as drawn

	evidence  evidence
	corrected *solver.Card
	dismissed bool

	seen     time.Duration // when it was last known to be there
	print    inkPrint      // its face then
	surround [2]surround   // the table round it then, and the time before

	hidden   bool
	hiddenAt time.Duration
	misses   int  // reads in a row that did not find it
	leaving  bool // the last read found it gone, or probably so
	awaited  bool // and only one more must agree

	strayed   bool // it was moved to the outside of the layout, which may be a pile
	strayedAt time.Duration
}

func (c *card) admitted() bool { return c.id != 0 }

func (c *card) readable() bool { return c.corrected != nil || c.evidence.readings > 0 }

func (c *card) sure() bool { return !c.dismissed && (c.corrected != nil || c.evidence.sure) }

// firm reports whether this is a card at all, so that its leaving counts.
func (c *card) firm() bool {
	return c.admitted() && !c.dismissed && (c.corrected != nil || c.evidence.firm())
}

// undecided reports whether more readings of an unchanged scene could help.
func (c *card) undecided() bool {
	if !c.admitted() || c.awaited {
		return true
	}
	return !c.sure() && !c.dismissed && !c.hidden && !partial(c.evidence.doubt)
}

func (c *card) face() solver.Card {
	if c.corrected != nil {
		return *c.corrected
	}
	return c.evidence.face
}

// answersTo reports whether a reading is this card's: right, or wrong in the way that a player corrected.
func (c *card) answersTo(s *sighting) bool {
	return s.readable && (c.readable() && s.Face == c.face() || c.evidence.readings > 0 && s.Face == c.evidence.face)
}

// reading returns the card as the reader would, had it seen all the frames.
func (c *card) reading(at place) vision.Card {
	if c.corrected == nil {
		card := c.evidence.card()
		card.ID, card.Corners = c.id, at.corners()
		return card
	}
	return fix.Card(c.id, *c.corrected, at.corners())
}

func (c *card) moveTo(p place) {
	c.place = p
	if c.shown.shift(p) > steadyShift {
		c.shown = p.facing(c.shown)
	}
}

func (c *card) hide(at time.Duration) {
	if !c.hidden {
		c.hidden, c.hiddenAt = true, at
	}
}

// partial reports whether a doubt means that some of the card was not seen.
func partial(doubt vision.Reason) bool { return doubt == vision.Covered || doubt == vision.CutOff }

// differences counts the features in which two cards differ.
func differences(a, b solver.Card) (n int) {
	for feature, value := range a.Vector() {
		if value != b.Vector()[feature] {
			n++
		}
	}
	return n
}
