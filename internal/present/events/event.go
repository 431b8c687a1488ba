// Package events is the JSON form of a game's events, as `setcv watch --json`
// prints them and the log keeps them. Its field names are a promise to users:
// add to them, and never change one.
package events

import (
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/present/schema"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// Event is a line of JSON. docs/events.md says which kind has which fields.
type Event struct {
	Kind game.Kind `json:"event"`
	Time float64   `json:"time"` // seconds into the source
	Text string    `json:"text"` // the event in a line, for people

	Players []string    `json:"players,omitzero"`
	Seats   []game.Side `json:"seats,omitempty"`
	Variant string      `json:"variant,omitempty"`
	Video   string      `json:"video,omitempty"`

	CallTime  float64 `json:"call_time,omitempty"` // in seconds
	NoPenalty bool    `json:"no_penalty,omitempty"`
	HeadStart []int   `json:"head_start,omitempty"`

	Take   int           `json:"take,omitempty"`
	Cards  []schema.Card `json:"cards,omitzero"` // in JSON, this hides the field of the embedded Table
	Valid  *bool         `json:"valid,omitempty"`
	Player string        `json:"player,omitempty"`
	Side   game.Side     `json:"side,omitempty"`
	Points int           `json:"points,omitempty"`
	Place  *Place        `json:"place,omitempty"`
	Reveal string        `json:"reveal,omitempty"`
	Call   int           `json:"call,omitempty"`
	Reason string        `json:"reason,omitempty"`

	Bearing  *game.Bearing `json:"bearing,omitempty"`
	Degrees  float64       `json:"degrees,omitempty"`
	Mirrored bool          `json:"mirrored,omitempty"`

	Verdict   string           `json:"verdict,omitempty"`
	Features  []schema.Feature `json:"features,omitzero"`
	Unsettled bool             `json:"unsettled,omitempty"`
	ByHand    bool             `json:"by_hand,omitempty"`
	Automatic bool             `json:"automatic,omitempty"`
	SetAside  bool             `json:"set_aside,omitempty"`
	InPlay    bool             `json:"in_play,omitempty"`
	WholeSeat bool             `json:"whole_seat,omitempty"`

	*schema.Table
	Letters []string `json:"letters,omitzero"` // of Table's sets

	Deck       *int     `json:"deck,omitempty"`
	Scores     []Score  `json:"scores,omitzero"`
	Penalties  *int     `json:"penalties,omitempty"`
	Winners    []string `json:"winners,omitzero"`
	Unassigned int      `json:"unassigned,omitempty"`
	Undecided  int      `json:"undecided,omitempty"`
	Unfinished bool     `json:"unfinished,omitempty"`
}

// Score is one player's points.
type Score struct {
	Player string `json:"player"`
	Score  int    `json:"score"`
}

// Place is a place that was corrected, as it had been read.
type Place struct {
	ID      int          `json:"id"`
	Corners [][2]float64 `json:"corners"`
	Card    *schema.Face `json:"card,omitempty"`
}

// New returns the JSON form of an event.
func New(e game.Event) Event {
	out := Event{
		Kind: e.Kind, Time: float64(e.Time.Milliseconds()) / 1000, Text: e.Text,
		Players: e.Players, Seats: e.Seats, Video: e.Video,
		Take: e.Take, Player: e.Player, Side: e.Side, Points: e.Points,
		Unsettled: e.Unsettled, ByHand: e.ByHand, Automatic: e.Automatic, SetAside: e.SetAside,
		Deck: e.Undealt, Winners: e.Winners, Unassigned: e.Unassigned, Undecided: e.Undecided,
		Call: e.Call, Reason: e.Reason, Bearing: e.Bearing, WholeSeat: e.WholeSeat, InPlay: e.InPlay, Unfinished: e.Unfinished,
		CallTime: e.Rules.CallTime.Seconds(), NoPenalty: e.Rules.NoPenalty, HeadStart: e.Rules.HeadStart,
		Degrees: e.Turn.Degrees, Mirrored: e.Turn.Mirrored,
	}
	if e.Deck != game.Standard {
		out.Variant = e.Deck.String()
	}
	for _, card := range e.Cards {
		out.Cards = append(out.Cards, schema.NewCard(card, e.Edition))
	}
	if e.Verdict != nil {
		out.Verdict, out.Features = e.Verdict.Outcome.String(), schema.NewFeatures(e.Verdict.Findings)
	}
	switch e.Kind {
	case game.Start, game.Resumed:
		out.Players = append([]string{}, e.Players...)
	case game.Taken, game.Amended:
		out.Valid = new(solver.IsSet(e.Cards[0].Face, e.Cards[1].Face, e.Cards[2].Face))
	case game.Corrected:
		out.Place = newPlace(*e.Place, e.Edition)
	case game.Hinted:
		out.Reveal = e.Reveal.String()
	case game.Table:
		out.addTable(e)
	case game.Scored, game.Ended:
		out.addScores(e)
	}
	return out
}

func newPlace(p game.Place, edition solver.Edition) *Place {
	place := &Place{ID: p.ID, Corners: schema.NewCard(vision.Card{Corners: p.Corners}, edition).Corners}
	if p.Face != nil {
		place.Card = new(schema.NewFace(*p.Face, edition))
	}
	return place
}

func (out *Event) addTable(e game.Event) {
	out.Table = new(schema.New(*e.Table, e.Reveal))
	out.Cards = out.Table.Cards
	for _, ids := range out.Sets {
		out.Letters = append(out.Letters, e.Letters[ids])
	}
}

func (out *Event) addScores(e game.Event) {
	out.Scores = []Score{}
	for _, s := range e.Scores {
		out.Scores = append(out.Scores, Score{s.Player, s.Points})
	}
	if len(e.Scores) == 1 {
		out.Penalties = &e.Penalties
	}
	if e.Kind == game.Ended {
		out.Winners = append([]string{}, e.Winners...)
	}
}
