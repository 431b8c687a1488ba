package events

import (
	"fmt"
	"math"
	"sync"
	"time"

	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/present/schema"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// printing is a card of one edition.
type printing struct {
	card    solver.Card
	edition solver.Edition
}

// printings finds a card by the features of its JSON form, without its name.
var printings = sync.OnceValue(func() map[schema.Face]printing {
	all := map[schema.Face]printing{}
	for _, edition := range []solver.Edition{solver.European, solver.Standard} { // what they share is Standard
		for _, card := range solver.Deck() {
			face := schema.NewFace(card, edition)
			face.Name = ""
			all[face] = printing{card, edition}
		}
	}
	return all
})

// decoder makes an event of a record, and keeps the first thing that was wrong with it.
type decoder struct {
	game.Event
	err error
}

// decode returns as much of a record's event as a ledger uses.
func (r record) decode() (game.Event, error) {
	d := decoder{Event: game.Event{
		Kind: r.Kind, Time: duration(r.Time), Text: r.Text,
		Players: r.Players, Seats: r.Seats, Date: r.Date, Video: r.Video,
		Take: r.Take, Player: r.Player, Side: r.Side, Points: r.Points,
		Unsettled: r.Unsettled, ByHand: r.ByHand, Automatic: r.Automatic, SetAside: r.SetAside,
		Undealt: r.Deck, Winners: r.Winners, Unassigned: r.Unassigned, Undecided: r.Undecided,
		Call: r.Call, Reason: r.Reason, Bearing: r.Bearing, WholeSeat: r.WholeSeat, InPlay: r.InPlay, Unfinished: r.Unfinished,
		Rules: game.HouseRules{CallTime: duration(r.CallTime), NoPenalty: r.NoPenalty, HeadStart: r.HeadStart},
		Turn:  game.Turn{Degrees: r.Degrees, Mirrored: r.Mirrored},
	}}
	switch {
	case r.Kind == game.Start && r.Variant != "":
		d.Deck, d.err = game.ParseDeck(r.Variant)
	case r.Kind == game.Hinted:
		d.Reveal, d.err = solver.ParseReveal(r.Reveal)
	}
	for _, card := range r.Cards {
		d.Cards = append(d.Cards, d.card(card))
	}
	for _, s := range r.Scores {
		d.Scores = append(d.Scores, game.Score{Player: s.Player, Points: s.Score})
	}
	if r.Verdict != "" {
		d.Verdict = &solver.Verdict{Outcome: outcome(r.Verdict)}
		for i, f := range r.Features {
			d.Verdict.Findings = append(d.Verdict.Findings, solver.Finding{Feature: solver.Feature(i), Outcome: outcome(f.Verdict), Text: f.Text})
		}
	}
	if r.Place != nil {
		d.Place = &game.Place{ID: r.Place.ID, Corners: quad(r.Place.Corners)}
		if r.Place.Card != nil {
			d.Place.Face = new(d.face(*r.Place.Card))
		}
	}
	if r.Table != nil && r.Certain {
		d.Table = &vision.Table{Width: r.Width, Height: r.Height, Edition: d.Edition, Cards: d.Cards}
	}
	return d.Event, d.err
}

func (d *decoder) face(f schema.Face) solver.Card {
	f.Name = ""
	found, ok := printings()[f]
	if !ok && d.err == nil {
		d.err = fmt.Errorf("%.60q is no card", fmt.Sprint(f.Count, " ", f.Color, " ", f.Shading, " ", f.Shape))
	}
	d.Edition = max(d.Edition, found.edition)
	return found.card
}

func (d *decoder) card(c schema.Card) vision.Card {
	card := vision.Card{ID: c.ID, Face: d.face(c.Face), Corners: quad(c.Corners), Confidence: c.Confidence, Doubt: vision.Reason(c.Reason)}
	if c.SecondBest != nil {
		card.Alternatives = []solver.Card{d.face(*c.SecondBest)}
	}
	return card
}

func duration(seconds float64) time.Duration {
	return time.Duration(math.Round(seconds*1000)) * time.Millisecond
}

func quad(corners [][2]float64) (q vision.Quad) {
	for i, p := range corners[:min(len(corners), len(q))] {
		q[i] = vision.Point{X: p[0], Y: p[1]}
	}
	return q
}

func outcome(name string) solver.Outcome {
	for _, o := range []solver.Outcome{solver.Stands, solver.Fails} {
		if name == o.String() {
			return o
		}
	}
	return solver.CannotTell
}
