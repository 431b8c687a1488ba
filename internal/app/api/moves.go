package api

import (
	"fmt"

	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/play/match"
	"github.com/setcv/setcv/solver"
)

// move is something that a player tells the referee. Do says which of the other fields count.
type move struct {
	Do     string   `json:"do"`
	Take   int      `json:"take"`
	Player *int     `json:"player"` // null is nobody
	Cards  []string `json:"cards"`
	IsSet  bool     `json:"is_set"`
	Points int      `json:"points"`
	Seats  []string `json:"seats"`
	Reveal string   `json:"reveal"`
}

func makeMove(r Request, e *entry) error {
	live, ok := e.source.(*liveTable)
	if !ok {
		return errPhoto
	}
	var mv move
	if err := readJSON(r, &mv); err != nil {
		return err
	}
	return e.edit(r, func() error { return refused(mv.apply(live.match)) })
}

func (mv move) apply(m *match.Match) ([]game.Event, error) {
	player := game.Nobody
	if mv.Player != nil {
		player = *mv.Player
	}
	switch mv.Do {
	case "assign":
		return m.Assign(mv.Take, player)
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
		return mv.seat(m)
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

func (mv move) threeCards() (cards [3]solver.Card, err error) {
	if len(mv.Cards) != len(cards) {
		return cards, fmt.Errorf("a take has three cards, not %d", len(mv.Cards))
	}
	for i, name := range mv.Cards {
		if cards[i], err = solver.ParseCard(name); err != nil {
			break
		}
	}
	return cards, err
}

func (mv move) seat(m *match.Match) (_ []game.Event, err error) {
	seats := make([]game.Side, len(mv.Seats))
	for i, name := range mv.Seats {
		if name == "" {
			continue // to be learned
		}
		if seats[i], err = game.ParseSide(name); err != nil {
			return nil, err
		}
	}
	return m.Seat(seats)
}

// hint names the level, so that a request that is sent twice gives no more
// away. It goes up by one at most: the table may be another than the one that the player saw.
func (mv move) hint(m *match.Match) ([]game.Event, error) {
	level, err := solver.ParseReveal(mv.Reveal)
	step := min(int(level)-int(m.Snapshot().Reveal), 1)
	if err != nil || step == 0 {
		return nil, err
	}
	return m.Hint(step)
}
