package running

import "github.com/setcv/setcv/internal/play/game"

// Setup is how a game is played. Its fields are named as in the query that starts one.
type Setup struct {
	Players   []string    `json:"player"`
	Seats     []game.Side `json:"seat"`
	Deck      string      `json:"deck"`
	CallTime  float64     `json:"call,omitempty"` // in seconds
	NoPenalty bool        `json:"no-penalty,omitempty"`
	HeadStart []int       `json:"head-start,omitempty"`
}

// setupOf returns what starts a game again, with the seats that were learned in it.
func setupOf(s game.Standing) Setup {
	return Setup{s.Players, s.Seats, s.Deck.String(), s.Rules.CallTime.Seconds(), s.Rules.NoPenalty, s.Rules.HeadStart}
}

// ParseSeats reads each player's side. One that is empty is to be learned.
func ParseSeats(names []string) (seats []game.Side, err error) {
	seats = make([]game.Side, len(names))
	for i, name := range names {
		if name == "" {
			continue
		}
		if seats[i], err = game.ParseSide(name); err != nil {
			return nil, err
		}
	}
	return seats, nil
}
