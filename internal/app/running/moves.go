package running

import (
	"errors"
	"fmt"

	"github.com/setcv/setcv/internal/play/fix"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/play/match"
	"github.com/setcv/setcv/solver"
)

// Move is something that a player tells the referee. Do says which of the other fields count.
type Move struct {
	Do     string   `json:"do"`
	Take   int      `json:"take"`
	Player *int     `json:"player"` // null is nobody
	Cards  []string `json:"cards"`
	IsSet  bool     `json:"is_set"`
	Points int      `json:"points"`
	Seats  []string `json:"seats"`
	Reveal string   `json:"reveal"`
}

// Make makes a move.
func (g *Game) Make(mv Move) error {
	if mv.Do == "call" && g.Status().Stale() { // its time would count from the last frame
		return Refusal{errors.New("the table is not being read, so nobody can call"), "not-being-read"}
	}
	err := g.Do(mv.apply)
	switch refusal, refused := errors.AsType[Refusal](err); {
	case refused && mv.Do == "call" && g.Status().Call != nil:
		return Refusal{refusal.error, TableTaken}
	case refused && mv.Do == "last-card":
		return Refusal{refusal.error, "no-last-card"}
	}
	return err
}

// TableTaken is the code of the refusal of a call that came second.
const TableTaken = "table-taken"

func (mv Move) apply(m *match.Match) ([]game.Event, error) {
	player := game.Nobody
	if mv.Player != nil {
		player = *mv.Player
	}
	switch mv.Do {
	case "call":
		return m.Call(player)
	case "assign":
		return m.Assign(mv.Take, player)
	case "assign-seat":
		return m.AssignSeat(mv.Take, player)
	case "settle":
		return m.Settle(mv.Take, mv.IsSet)
	case "strike":
		return m.Strike(mv.Take)
	case "restore":
		return m.Restore(mv.Take)
	case "amend", "add":
		cards, err := mv.threeCards()
		if err != nil {
			return nil, err
		}
		if mv.Do == "add" {
			return m.AddTake(cards, player)
		}
		return m.Amend(mv.Take, cards)
	case "adjust":
		return m.Adjust(player, mv.Points)
	case "charge":
		return m.Charge(player)
	case "seat":
		seats, err := ParseSeats(mv.Seats)
		if err != nil {
			return nil, err
		}
		return m.Seat(seats)
	case "hint":
		return mv.hint(m)
	case "no-set":
		return m.NoSet()
	case "last-card":
		return m.LastCard()
	case "stop":
		return m.Stop()
	}
	return nil, fmt.Errorf("there is no move %.20q", mv.Do)
}

func (mv Move) threeCards() (cards [3]solver.Card, err error) {
	if len(mv.Cards) != len(cards) {
		return cards, fmt.Errorf("a take has three cards, not %d", len(mv.Cards))
	}
	for i, name := range mv.Cards {
		if cards[i], err = solver.ParseCard(name); err != nil {
			return cards, err
		}
	}
	return cards, nil
}

// hint names the level, so that a request that is sent twice gives no more
// away. It goes up by one at most: the table may be another than the one that the player saw.
func (mv Move) hint(m *match.Match) ([]game.Event, error) {
	level, err := solver.ParseReveal(mv.Reveal)
	step := min(int(level)-int(m.Snapshot().Reveal), 1)
	if nothingToShow := step > 0 && len(m.Snapshot().State.Table.Cards) == 0; err != nil || nothingToShow {
		return nil, err
	}
	return m.Hint(step)
}

// Fix corrects a card on the table.
func (g *Game) Fix(f fix.Fix) error {
	return g.Do(func(m *match.Match) ([]game.Event, error) { return m.Fix(f) })
}

// Undo takes back the players' last edit.
func (g *Game) Undo() error { return g.Do((*match.Match).Undo) }
