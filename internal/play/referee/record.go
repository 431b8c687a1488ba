package referee

import (
	"errors"
	"fmt"
	"slices"

	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/solver/game"
)

// record is a game as its events have made it. Play and replay both go through
// apply, so a resumed game is the very one that was logged.
type record struct {
	*game.Game
	moves    []Event      // since Start, without those undone
	answered map[int]bool // takes that need no "whose?"
	cleared  bool         // the table was cleared since the last take
	thinned  bool         // cards that were no set have left, and none has been dealt since
	stopped  bool
	added    bool // by the last deal
}

func (r *record) apply(e Event) error {
	if e.Kind == Start {
		g, err := game.New(e.Players...)
		if err == nil {
			*r = record{Game: g, answered: map[int]bool{}}
		}
		return err
	}
	if r.Game == nil {
		return errors.New("no game has started")
	}
	if e.Kind == Undone {
		return r.undo()
	}
	moved, err := r.move(e)
	if moved && err == nil {
		r.moves = append(r.moves, e)
	}
	return err
}

// move makes the move that an event stands for, if it stands for one.
func (r *record) move(e Event) (moved bool, err error) {
	faces, err := e.faces()
	if err != nil {
		return false, err
	}
	switch e.Kind {
	case Midway:
		r.JoinMidway()
	case Dealt:
		r.added, r.thinned = r.Deal(faces...), false
	case Taken:
		if len(faces) != 3 {
			return false, fmt.Errorf("a take has 3 cards, not %d", len(faces))
		}
		_, err = r.Take([3]solver.Card(faces))
		r.cleared, r.thinned = false, !solver.IsSet(faces[0], faces[1], faces[2])
	case Removed:
		r.Remove(faces...)
		r.thinned = true
	case Withdrawn:
		r.Undeal(faces...)
	case Cleared:
		if r.Over() { // the last cards must not become a deck again
			r.End()
		}
		r.Undeal(faces...)
		r.cleared, r.thinned = true, true
	case Assigned:
		err = r.Assign(e.Take, slices.Index(r.Players(), e.Player)) // no name is game.Nobody
		r.answered[e.Take] = true
	case Charged:
		err = r.Charge(slices.Index(r.Players(), e.Player))
	case Stopped:
		r.End()
		r.stopped = true
	default:
		return false, nil
	}
	return true, err
}

// undoable returns the index of the last move that was made by a key, or -1.
func (r *record) undoable() int {
	for i, move := range slices.Backward(r.moves) {
		if move.Kind == Assigned || move.Kind == Charged || move.Kind == Stopped {
			return i
		}
	}
	return -1
}

// undo plays the game again without that move.
func (r *record) undo() error {
	i := r.undoable()
	if i < 0 {
		return errors.New("there is nothing to undo")
	}
	for _, e := range slices.Concat([]Event{{Kind: Start, Players: r.Players()}}, r.moves[:i], r.moves[i+1:]) {
		if err := r.apply(e); err != nil {
			return err
		}
	}
	return nil
}

// questions returns the takes that wait for "whose?", oldest first. That about
// a discard lapses with the next take.
func (r *record) questions() []game.Take {
	if len(r.Players()) < 2 {
		return nil
	}
	takes := r.Takes()
	last := len(takes)
	return slices.DeleteFunc(takes, func(t game.Take) bool {
		return r.answered[t.Number] || t.Outcome == game.Discarded && t.Number != last || t.Outcome == game.Returned && t.Valid()
	})
}
