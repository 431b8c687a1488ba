package referee

import (
	"fmt"
	"slices"
	"strings"

	"github.com/setcv/setcv/internal/play/fix"
	"github.com/setcv/setcv/internal/present/schema"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// Kind is the name of an event.
type Kind string

// The events that make up a game. Replaying them restores it, so their names
// and fields can never change.
const (
	Start     Kind = "start"
	Midway    Kind = "midway"
	Dealt     Kind = "dealt"
	Taken     Kind = "taken"
	Removed   Kind = "removed"
	Withdrawn Kind = "withdrawn"
	Cleared   Kind = "cleared"
	Assigned  Kind = "assigned"
	Charged   Kind = "charged"
	Stopped   Kind = "stopped"
	Undone    Kind = "undone"
)

// The events that only tell.
const (
	Resumed   Kind = "resumed"
	Table     Kind = "table"
	Added     Kind = "added"
	Returned  Kind = "returned"
	Discarded Kind = "discarded"
	Scores    Kind = "scores"
	End       Kind = "end"
	Lost      Kind = "lost"
	Found     Kind = "found"
)

// Event is a line of the JSON output and of the log. docs/events.md says which kind has which fields.
type Event struct {
	Kind Kind    `json:"event"`
	Time float64 `json:"time"` // seconds into the source
	Text string  `json:"text"` // the event in a line, for people

	Players []string `json:"players,omitzero"`
	Video   string   `json:"video,omitempty"` // the fingerprint of a file

	Take   int           `json:"take,omitempty"`
	Cards  []schema.Card `json:"cards,omitzero"` // stands in for those of Table
	Valid  *bool         `json:"valid,omitempty"`
	Player string        `json:"player,omitempty"`

	Verdict  string           `json:"verdict,omitempty"`
	Features []schema.Feature `json:"features,omitzero"`

	*schema.Table
	Letters []string `json:"letters,omitzero"` // of Table's sets

	Deck       *int     `json:"deck,omitempty"`
	Scores     []Score  `json:"scores,omitzero"`
	Penalties  *int     `json:"penalties,omitempty"`
	Winners    []string `json:"winners,omitzero"`
	Unassigned int      `json:"unassigned,omitempty"`
}

// Score is one player's points.
type Score struct {
	Player string `json:"player"`
	Score  int    `json:"score"`
}

// faces reads an event's cards back.
func (e Event) faces() ([]solver.Card, error) {
	faces := make([]solver.Card, len(e.Cards))
	for i, c := range e.Cards {
		var err error
		if faces[i], err = solver.ParseCard(fmt.Sprint(c.Count, " ", c.Color, " ", c.Shading, " ", c.Shape)); err != nil {
			return nil, err
		}
	}
	return faces, nil
}

// about returns an event about some cards, whose text is the words and their names.
func (r *Referee) about(kind Kind, words string, cards []vision.Card) Event {
	e := Event{Kind: kind, Cards: []schema.Card{}}
	for _, c := range cards {
		e.Cards = append(e.Cards, schema.NewCard(c, r.seen.Table.Edition))
	}
	e.Text = words + ": " + r.names(facesOf(cards))
	return e
}

func (r *Referee) names(faces []solver.Card) string {
	names := make([]string, len(faces))
	for i, face := range faces {
		names[i] = r.seen.Table.Edition.Name(face)
	}
	return strings.Join(names, ", ")
}

func facesOf(cards []vision.Card) []solver.Card {
	faces := make([]solver.Card, len(cards))
	for i, c := range cards {
		faces[i] = c.Face
	}
	return faces
}

func placeless(faces []solver.Card) []vision.Card {
	cards := make([]vision.Card, len(faces))
	for i, face := range faces {
		cards[i] = fix.Card(0, face, vision.Quad{})
	}
	return cards
}

func hasFace(cards []vision.Card, face solver.Card) bool {
	return slices.ContainsFunc(cards, func(c vision.Card) bool { return c.Face == face })
}

func counted(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprint(n, " ", many)
}
