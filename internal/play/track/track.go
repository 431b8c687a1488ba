// Package track follows a table of cards through the frames of a video. It says
// what lies where and how surely; what happened is for package referee to say.
//
// Each frame is projected onto the table's plane, where each place is compared
// with how it last looked. The reader runs only when a place shows something
// new. The result depends on the frames and their times alone.
// docs/tracking.md tells the design.
package track

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"slices"
	"time"

	"github.com/setcv/setcv/internal/geom"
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
	now    time.Duration

	view                            *view
	fitted                          int  // the cards that its plane was fitted to
	located                         bool // its pose holds for the newest frame
	showing                         int  // cards, when it last held
	gain                            color
	anchoredAt, locatedAt, pannedAt time.Duration

	cover             *cover
	placeAt           []*place // by cell
	movedAt, restedAt time.Duration

	places            []*place
	cards             []*card
	lastID, lastPlace int

	readAt  time.Duration
	retries int          // reads since the last motion
	picture vision.Table // what the last read said of the whole picture

	state State
}

// New returns a tracker that has seen nothing.
func New(reader Reader) *Tracker { return &Tracker{reader: reader} }

// Update takes the next frame, in 8-bit BGR, and returns the table. Times must
// not go back. About eight frames a second are best, and two still serve.
func (t *Tracker) Update(frame raster.Image, at time.Duration) (State, error) {
	if frame.Empty() || frame.Channels != raster.BGR {
		return t.state, errors.New("a frame must be a picture in 8-bit BGR")
	}
	t.now = at
	if t.dozes(frame) {
		t.state.At = at
		return t.state, nil
	}
	if t.view != nil {
		t.watch(frame)
	}
	if t.view == nil || t.due() {
		detections, err := t.read(frame)
		if err != nil {
			return t.state, err
		}
		if t.locate(frame, detections); t.located {
			t.assign(detections)
		}
	}
	t.forget()
	t.publish()
	return t.state, nil
}

// dozes reports whether a frame can be passed over. While all is still, half as many notice a hand as soon as it matters.
func (t *Tracker) dozes(frame raster.Image) bool {
	const dozeTime, stillTime = 200 * time.Millisecond, 500 * time.Millisecond
	return t.state.Settled && t.view.frame == frame.Size() && t.now-t.locatedAt < dozeTime && t.now-max(t.movedAt, t.pannedAt) > stillTime
}

// watch follows the camera and the places through a frame.
func (t *Tracker) watch(frame raster.Image) {
	resized := t.view.frame != frame.Size()
	t.view.take(frame)
	if showing := t.follow(); !resized && t.trusts(showing) {
		t.lookFromPose(showing)
		return
	}
	t.located = false
	for _, p := range slices.Clone(t.places) {
		if p.explained = false; p.card != nil && p.card.status == Tentative {
			t.drop(p)
		} else if p.card != nil {
			t.hide(p.card, OutOfView)
		}
	}
}

func (t *Tracker) lookFromPose(showing int) {
	t.look()
	t.confirm()
	t.located, t.locatedAt, t.showing = true, t.now, showing
	if showing > 0 {
		t.gain = t.cover.gain
	}
	if t.cover.movers >= noticeable {
		t.movedAt = t.now
	} else if t.now-t.movedAt >= restTime {
		t.restedAt = t.now
	}
}

// locate corrects the pose by a read, and lays a new view where the old one no longer serves.
func (t *Tracker) locate(frame raster.Image, detections []*detection) {
	const newTable, wellFitted = 4, 6 // cards
	if t.view != nil && t.relocate(detections) {
		t.view.take(frame)
		t.showing = 0
		t.lookFromPose(t.follow())
	}
	var cards []geom.Quad
	outside := false
	for _, d := range detections {
		if d.whole() && d.aside == "" {
			cards = append(cards, d.pixels)
			outside = outside || t.view != nil && d.sure() && !t.view.contains(d.pixels)
		}
	}
	switch {
	case t.view == nil:
	case !t.located && len(cards) < min(newTable, t.count((*card).inPlay)):
		return
	case !t.located: // another table, or the same cards laid out anew
		for _, p := range slices.Clone(t.places) {
			t.drop(p)
		}
	case outside, len(cards) > 0 && t.fitted == 0:
	case t.fitted >= wellFitted || len(cards) < max(1, 2*t.fitted) || t.now-t.movedAt < restTime:
		return
	}
	t.anchor(frame, cards)
}

func (t *Tracker) count(test func(*card) bool) (n int) {
	for _, c := range t.cards {
		if test(c) {
			n++
		}
	}
	return n
}

// State returns the table as the last frame or correction left it.
func (t *Tracker) State() State { return t.state }

// Correct says what the card or unreadable place with an id really is, or with
// nil that it is no card. A card that is named is in play. That stays with it, wherever it is moved,
// until undo is called, but one that was dismissed counts again once it is dealt.
func (t *Tracker) Correct(id int, face *solver.Card) (undo func(), err error) {
	return t.correct(id, func(c *card) {
		if c.correction = new(correction); face != nil {
			c.correction.face, c.won = new(*face), c.won && c.status != Visible
		}
	})
}

// SetAside is like Correct with nil, but the card is still listed, as out of play.
func (t *Tracker) SetAside(id int) (undo func(), err error) {
	return t.correct(id, func(c *card) {
		c.correction = &correction{face: cmp.Or(c.correction, new(correction)).face, aside: true}
	})
}

func (t *Tracker) correct(id int, change func(*card)) (undo func(), err error) {
	i := slices.IndexFunc(t.cards, func(c *card) bool { return c.id == id && id != 0 && c.place != nil })
	if i < 0 {
		return nil, fmt.Errorf("there is no card %d on this table", id)
	}
	c := t.cards[i]
	before, won := c.correction, c.won
	change(c)
	t.publish()
	return func() {
		c.correction, c.won = before, c.won || won
		t.publish()
	}, nil
}

// Retire says whether some cards were taken. Those that were are out of play until they lie in the layout again.
func (t *Tracker) Retire(taken bool, ids ...int) {
	for _, c := range t.cards {
		if c.id != 0 && slices.Contains(ids, c.id) {
			c.won = taken && (c.status != Visible || !c.place.inLayout)
		}
	}
	t.publish()
}
