package running

import (
	"slices"
	"time"

	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/present/message"
	"github.com/setcv/setcv/internal/present/schema"
	"github.com/setcv/setcv/solver"
)

// View is a game as a screen gets it. What is in English is for programs: the page shows the messages.
type View struct {
	Players   []PlayerView `json:"players"`
	Setup     Setup        `json:"setup"`
	Date      time.Time    `json:"date,omitzero"`
	Deck      *int         `json:"deck,omitempty"` // the cards not yet dealt, if that is known
	Due       int          `json:"due"`            // the cards that the dealer owes
	Penalties int          `json:"penalties"`
	Takes     []TakeView   `json:"takes"`
	// Missed is a guess at the cards of a take that was missed. It may have fewer than three.
	Missed []schema.Face `json:"missed"`
	End    string        `json:"end,omitempty"`

	// The rest is known only while the game runs.
	Reveal string `json:"reveal,omitempty"`
	// MoreHint and LessHint are the levels that a hint can move to from Reveal, if any.
	MoreHint string            `json:"more_hint,omitempty"`
	LessHint string            `json:"less_hint,omitempty"`
	Call     *CallView         `json:"call,omitempty"`
	Clock    *ClockView        `json:"clock,omitempty"`
	Banner   Banner            `json:"banner,omitzero"`
	Notes    []message.Message `json:"notes,omitempty"`
}

// PlayerView is a player.
type PlayerView struct {
	Name   string `json:"name"`
	Score  int    `json:"score"`
	Seat   string `json:"seat"`
	Winner bool   `json:"winner"`
}

// CallView is the player who has the table.
type CallView struct {
	Player  int `json:"player"`
	Seconds int `json:"seconds"` // that are left to pick up in
}

// TakeView is a take.
type TakeView struct {
	Number  int             `json:"number"`
	Time    float64         `json:"time"`
	Cards   []schema.Face   `json:"cards"`
	Verdict string          `json:"verdict"`
	Reason  string          `json:"reason"`
	Player  *int            `json:"player"` // an index of the players, or null
	Points  int             `json:"points"`
	Struck  bool            `json:"struck"`
	Open    bool            `json:"open"`
	Asks    string          `json:"asks,omitempty"` // "whose" or "verdict", if it is open
	Title   message.Message `json:"title"`
	Why     message.Message `json:"why,omitzero"`
	// HasSeat is true if it was seen to come from a seat, all of whose takes can then be given to one player.
	HasSeat bool `json:"has_seat"`
}

// View returns the game as a screen gets it.
func (s *Status) View() *View {
	v := ViewOf(s.Standing)
	v.Reveal, v.Banner, v.Notes, v.Clock = s.Reveal.String(), s.banner(), s.notes(), s.soloClock()
	if s.Reveal < solver.RevealAll && len(s.State.Table.Cards) > 0 {
		v.MoreHint = (s.Reveal + 1).String()
	}
	if s.Reveal > solver.RevealNone {
		v.LessHint = (s.Reveal - 1).String()
	}
	if s.Call != nil {
		v.Call = &CallView{s.Call.Player, s.countdown()}
	}
	return v
}

// ViewOf returns the view of a game that is not running.
func ViewOf(s game.Standing) *View {
	v := &View{
		Players: []PlayerView{}, Date: s.Date, Due: s.Due, Penalties: s.Penalties,
		Setup: setupOf(s), Takes: []TakeView{}, Missed: facesOf(missedTake(s.Loose), s.Edition),
	}
	if s.DeckKnown {
		v.Deck = &s.Undealt
	}
	if s.End != nil {
		v.End = s.End.Text
	}
	for i, name := range s.Players {
		v.Players = append(v.Players, PlayerView{name, s.Scores[i], string(s.Seats[i]), s.End != nil && slices.Contains(s.End.Winners, i)})
	}
	for _, take := range s.Takes {
		v.Takes = append(v.Takes, takeOf(take, s))
	}
	return v
}

func takeOf(t game.Take, s game.Standing) TakeView {
	v := TakeView{
		Number: t.Number, Time: t.At.Seconds(), Cards: facesOf(t.Cards[:], s.Edition), Verdict: t.Verdict.String(), Reason: t.Reason,
		Points: t.Points, Struck: t.Struck, Title: titleOf(t, s), Why: message.Reason(t.Findings, t.Cards, s.Edition),
		HasSeat: t.Bearing != nil && t.Number >= s.Seating.Since,
	}
	if slices.Contains(s.Unsettled, t.Number) {
		v.Open, v.Asks = true, "verdict"
	} else if t.Asking {
		v.Open, v.Asks = true, "whose"
	}
	if t.Player != game.Nobody {
		v.Player = &t.Player
	}
	return v
}

func titleOf(t game.Take, s game.Standing) message.Message {
	switch verdict := message.Verdict(t.Verdict); {
	case t.Struck:
		return message.New("take-struck")
	case t.Verdict == solver.CannotTell:
		return message.New("take-unsettled")
	case t.Asking:
		return message.New("take-whose", "verdict", verdict)
	case t.Player == game.Nobody:
		return verdict
	default:
		return message.New("take-credited", "verdict", verdict, "name", s.Players[t.Player], "points", t.Points)
	}
}

// resultOf says how a game that has ended came out.
func resultOf(s game.Standing) message.Message {
	var winners []string
	for _, player := range s.End.Winners {
		winners = append(winners, s.Players[player])
	}
	switch open := s.End.Unassigned + s.End.Unsettled; {
	case len(winners) == 1:
		return message.New("result-won", "names", winners)
	case len(winners) > 1:
		return message.New("result-tied", "names", winners)
	case open > 0:
		return message.New("over-but-open", "takes", open)
	case s.Penalties > 0 && !s.End.Unfinished:
		return message.New("result-lost", "name", s.Players[0], "penalties", s.Penalties)
	}
	return message.New("result-none")
}

// missedTake guesses the cards of a take that was missed, from those that left the table in none.
func missedTake(loose []solver.Card) []solver.Card {
	if sets := solver.Sets(loose); len(sets) > 0 {
		return []solver.Card{loose[sets[0][0]], loose[sets[0][1]], loose[sets[0][2]]}
	}
	return loose[:min(3, len(loose))]
}

func facesOf(cards []solver.Card, edition solver.Edition) []schema.Face {
	faces := []schema.Face{}
	for _, card := range cards {
		faces = append(faces, schema.NewFace(card, edition))
	}
	return faces
}
