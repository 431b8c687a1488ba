// Package schema is the one JSON schema of the command, the events and HTTP.
// Its field names are a promise to users: add to them, and never change one.
package schema

import (
	"math"

	"github.com/setcv/setcv/internal/read/deck"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// Table is a table as read, with as much of its sets as was asked for.
type Table struct {
	Image  string `json:"image,omitempty"` // set by the caller, where the picture has a name
	Width  int    `json:"width"`
	Height int    `json:"height"`
	Cards  []Card `json:"cards"`
	// Sets and DoubtfulSets are left out, not empty, where they are not revealed.
	Sets         [][3]int     `json:"sets,omitzero"`
	DoubtfulSets [][3]int     `json:"doubtful_sets,omitzero"`
	SetCount     *int         `json:"set_count,omitempty"`
	Hint         []int        `json:"hint,omitzero"`
	Unreadable   []Unreadable `json:"unreadable"`
	Aside        []Aside      `json:"aside"`
	Certain      bool         `json:"certain"`
	Warnings     []string     `json:"warnings"`
	Notes        []string     `json:"notes"`
	LastCard     *LastCard    `json:"last_card,omitempty"` // set by the caller that was asked for it
	Summary      string       `json:"summary"`
	Overlay      string       `json:"overlay,omitempty"` // set by the caller that wrote one
}

// Failure stands for a picture or a request that gave no table.
type Failure struct {
	Image string `json:"image,omitempty"`
	Error string `json:"error"`
	Code  string `json:"code,omitempty"` // names the kind of a fault, where a screen has words of its own for it
}

// Face is a card without a place.
type Face struct {
	Count   int    `json:"count"`
	Color   string `json:"color"`
	Shading string `json:"shading"`
	Shape   string `json:"shape"`
	Name    string `json:"name"`
}

// Card is a card that was read.
type Card struct {
	ID int `json:"id"`
	Face
	Corners    [][2]float64 `json:"corners"` // empty for a card that a player added
	Confidence float64      `json:"confidence"`
	Doubtful   bool         `json:"doubtful"`
	MayBeAside bool         `json:"may_be_aside,omitempty"`
	Reason     string       `json:"reason,omitempty"`
	Advice     string       `json:"advice,omitempty"`
	SecondBest *Face        `json:"second_best,omitempty"`
}

// Unreadable is a place that may hold any card, or none.
type Unreadable struct {
	ID      int          `json:"id"`
	Corners [][2]float64 `json:"corners"`
	Reason  string       `json:"reason"`
	Advice  string       `json:"advice"`
}

// Aside is a card that shows but is out of play.
type Aside struct {
	ID      int          `json:"id"`
	Corners [][2]float64 `json:"corners"`
	Reason  string       `json:"reason"`
	Card    *Face        `json:"card,omitempty"` // if its face was read for sure
}

// New reports a table, and gives away no more of its sets than level allows.
func New(t vision.Table, level solver.Reveal) Table {
	report := Table{
		Width: t.Width, Height: t.Height, Certain: t.Certain(),
		Cards: []Card{}, Unreadable: []Unreadable{}, Warnings: append([]string{}, t.Warnings()...),
		Aside: []Aside{}, Notes: append([]string{}, t.Notes()...),
	}
	for _, card := range t.Cards {
		report.Cards = append(report.Cards, NewCard(card, t.Edition))
	}
	for _, place := range t.Unreadable {
		report.Unreadable = append(report.Unreadable,
			Unreadable{place.ID, corners(place.Corners), string(place.Reason), place.Reason.Advice()})
	}
	for _, a := range t.Aside {
		aside := Aside{ID: a.ID, Corners: corners(a.Corners), Reason: string(a.Reason)}
		if a.Card != nil && (!a.Card.Doubtful() || a.Card.Doubt == vision.MaybeAside) {
			aside.Card = new(NewFace(a.Card.Face, t.Edition))
		}
		report.Aside = append(report.Aside, aside)
	}
	report.reveal(t.Readings(), level)
	return report
}

func (r *Table) reveal(t solver.Table, level solver.Reveal) {
	hint := t.Hint(level)
	r.Summary = hint.Text
	switch level {
	case solver.RevealNone:
	case solver.RevealCount:
		r.SetCount = new(len(t.Sets()))
	case solver.RevealOne, solver.RevealTwo:
		r.Hint = append([]int{}, hint.Cards...)
	case solver.RevealSet:
		r.Hint = []int{}
		for _, set := range hint.Sets {
			r.Hint = append(r.Hint, set.IDs[:]...)
		}
	case solver.RevealAll:
		r.SetCount, r.Sets, r.DoubtfulSets = new(len(hint.Sets)), [][3]int{}, [][3]int{}
		for _, set := range hint.Sets {
			r.Sets = append(r.Sets, set.IDs)
			if set.Doubtful {
				r.DoubtfulSets = append(r.DoubtfulSets, set.IDs)
			}
		}
	}
}

// NewFace reports a card by the names of an edition.
func NewFace(c solver.Card, e solver.Edition) Face {
	return Face{c.Count.Number(), c.Color.String(), c.Shading.String(), e.ShapeName(c.Shape), e.Name(c)}
}

// NewCard reports a card that was read, by the names of an edition.
func NewCard(c vision.Card, e solver.Edition) Card {
	card := Card{
		ID: c.ID, Face: NewFace(c.Face, e), Corners: corners(c.Corners),
		Confidence: math.Round(c.Confidence*1e4) / 1e4, Doubtful: c.Doubtful(), MayBeAside: c.MayBeAside,
	}
	if c.Doubtful() {
		card.Reason, card.Advice = string(c.Doubt), c.Doubt.Advice()
	}
	if len(c.Alternatives) > 0 {
		card.SecondBest = new(NewFace(c.Alternatives[0], e))
	} else if c.Doubt == vision.MaybeAside { // programs rely on every doubtful card having a second best
		card.SecondBest = new(NewFace(deck.Neighbours(c.Face, c.Prob)[0], e))
	}
	return card
}

// corners rounds a quad to a tenth of a pixel, which is finer than it is known.
func corners(q vision.Quad) [][2]float64 {
	points := [][2]float64{}
	if q == (vision.Quad{}) {
		return points
	}
	for _, p := range q {
		points = append(points, [2]float64{math.Round(p.X*10) / 10, math.Round(p.Y*10) / 10})
	}
	return points
}
