package api

import (
	"slices"
	"strconv"
	"time"

	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/present/schema"
	"github.com/setcv/setcv/solver"
)

// gameView is how a game stands.
type gameView struct {
	Players   []playerView  `json:"players"`
	Date      time.Time     `json:"date,omitzero"`
	Deck      *int          `json:"deck,omitempty"` // the cards not yet dealt, if that is known
	Due       int           `json:"due"`            // the cards that the dealer owes
	Penalties int           `json:"penalties"`
	Reveal    string        `json:"reveal,omitempty"`
	Takes     []takeView    `json:"takes"`
	Loose     []schema.Face `json:"loose"` // left the table in no take
	Notes     []string      `json:"notes"`
	End       string        `json:"end,omitempty"` // the result
}

type playerView struct {
	Name   string `json:"name"`
	Score  int    `json:"score"`
	Seat   string `json:"seat"`
	Winner bool   `json:"winner"`
}

type takeView struct {
	Number  int           `json:"number"`
	Time    float64       `json:"time"`
	Cards   []schema.Face `json:"cards"`
	Verdict string        `json:"verdict"`
	Reason  string        `json:"reason"`
	Player  *int          `json:"player"` // an index of the players, or null
	Points  int           `json:"points"`
	Struck  bool          `json:"struck"`
	Open    bool          `json:"open"` // it waits for "whose?", or for its verdict
}

func gameOf(s game.Standing) *gameView {
	faces := func(cards []solver.Card) []schema.Face {
		named := []schema.Face{}
		for _, card := range cards {
			named = append(named, schema.NewFace(card, s.Edition))
		}
		return named
	}
	v := &gameView{
		Players: []playerView{}, Date: s.Date, Due: s.Due, Penalties: s.Penalties,
		Takes: []takeView{}, Loose: faces(s.Loose), Notes: []string{},
	}
	if s.DeckKnown {
		v.Deck = &s.Undealt
	}
	if s.End != nil {
		v.End = s.End.Text
	}
	for i, name := range s.Players {
		v.Players = append(v.Players, playerView{name, s.Scores[i], string(s.Seats[i]), s.End != nil && slices.Contains(s.End.Winners, i)})
	}
	for _, t := range s.Takes {
		take := takeView{
			Number: t.Number, Time: t.At.Seconds(), Cards: faces(t.Cards[:]), Verdict: t.Verdict.String(), Reason: t.Reason,
			Points: t.Points, Struck: t.Struck, Open: slices.Contains(s.Questions, t.Number) || slices.Contains(s.Unsettled, t.Number),
		}
		if t.Player != game.Nobody {
			take.Player = &t.Player
		}
		v.Takes = append(v.Takes, take)
	}
	return v
}

// takePicture answers with the table just before a take, or with the hand that took it.
func takePicture(r Request, e *entry, _ viewRequest) (Response, error) {
	live, ok := e.source.(*liveTable)
	if !ok {
		return Response{}, errPhoto
	}
	answer := Response{Status: statusOK, Type: "image/jpeg"}
	take, _ := strconv.Atoi(r.Query.Get("take")) // no take has the number 0
	err := e.locked(func() error {
		pictures := live.match.Pictures(take)
		if answer.Body = map[string][]byte{"before": pictures.Before, "hand": pictures.Hand}[r.Query.Get("of")]; answer.Body == nil {
			return Refuse(statusNotFound, "there is no such picture: ask for ?take=3&of=before or of=hand, while the game runs")
		}
		return nil
	})
	return answer, err
}
