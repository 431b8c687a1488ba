package watch

import (
	"fmt"
	"time"

	"github.com/setcv/setcv/internal/play/referee"
	"github.com/setcv/setcv/solver"
)

// move returns an order to the referee that undo can take back.
func move(do func(*referee.Referee) ([]referee.Event, error)) order {
	return func(f *follower) ([]referee.Event, error) {
		events, err := do(f.referee)
		if err == nil {
			f.undo = append(f.undo, undoMove)
		}
		return events, err
	}
}

func answer(player int) order {
	return move(func(r *referee.Referee) ([]referee.Event, error) { return r.Answer(player) })
}

func charge(player int) order {
	return move(func(r *referee.Referee) ([]referee.Event, error) { return r.Charge(player) })
}

func undoMove(f *follower) ([]referee.Event, error) { return f.referee.Undo() }

// undo takes back the last move or correction. Moves from before a resume are known only to the referee.
func undo(f *follower) ([]referee.Event, error) {
	last := len(f.undo) - 1
	if last < 0 {
		return undoMove(f)
	}
	do := f.undo[last]
	f.undo = f.undo[:last]
	return do(f)
}

// correct says what a card is, or with nil that it is none.
func correct(id int, face *solver.Card) order {
	return func(f *follower) ([]referee.Event, error) {
		restore, err := f.tracker.Correct(id, face)
		if err != nil {
			return nil, err
		}
		f.undo = append(f.undo, func(f *follower) ([]referee.Event, error) {
			restore()
			return f.corrected(fmt.Sprintf("undone: the correction of card %d", id))
		})
		if face == nil {
			return f.corrected(fmt.Sprintf("%d is no card", id))
		}
		return f.corrected(fmt.Sprintf("card %d is %s", id, f.tracker.State().Table.Edition.Name(*face)))
	}
}

func (f *follower) corrected(news string) ([]referee.Event, error) {
	f.say(news)
	return f.referee.Observe(f.tracker.State(), f.status.at), nil
}

// reveal gives away one level more or less.
func reveal(step int) order {
	return func(f *follower) ([]referee.Event, error) {
		f.referee.Reveal = solver.Reveal(min(max(int(f.referee.Reveal)+step, int(solver.RevealNone)), int(solver.RevealAll)))
		return nil, nil
	}
}

func tell(kind referee.Kind, text string, at time.Duration) order {
	return func(f *follower) ([]referee.Event, error) { return f.referee.Note(kind, text, at), nil }
}

func say(text string) order {
	return func(f *follower) ([]referee.Event, error) {
		f.say(text)
		return nil, nil
	}
}
