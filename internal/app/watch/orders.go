package watch

import (
	"errors"

	"github.com/setcv/setcv/internal/play/ledger"
	"github.com/setcv/setcv/solver"
)

func answer(player int) order {
	return func(f *follower) ([]ledger.Event, error) {
		if len(f.status.Questions) == 0 {
			return nil, errors.New("no take is waiting for an answer")
		}
		return f.match.Assign(f.status.Questions[0], player)
	}
}

func charge(player int) order {
	return func(f *follower) ([]ledger.Event, error) { return f.match.Charge(player) }
}

func undo(f *follower) ([]ledger.Event, error) { return f.match.Undo() }
func stop(f *follower) ([]ledger.Event, error) { return f.match.Stop() }

func correct(id int, face *solver.Card) order {
	return func(f *follower) ([]ledger.Event, error) { return f.match.Correct(id, face) }
}

func reveal(step int) order {
	return func(f *follower) ([]ledger.Event, error) { return f.match.Hint(step) }
}
