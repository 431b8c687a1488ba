package api

import (
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/setcv/setcv/internal/play/fix"
	"github.com/setcv/setcv/internal/play/stats"
	"github.com/setcv/setcv/internal/present/report"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// A drawn card's size, and the room that it takes with its gap, in pixels.
const (
	cardWidth, cardHeight = 210, 140
	cellWidth, cellHeight = 230, 160
	drawnRows             = 3
)

var errNothingMissed = refusal{error: errors.New("no set was missed in these games"), status: statusNotFound, code: "nothing-missed"}

// practise keeps a table on which a set was missed in a player's games, as a puzzle with only that set left to find.
func (s *Service) practise(r Request) (any, error) {
	t, err := newTable(r)
	if err != nil {
		return nil, err
	}
	played, err := readLog(r, report.SoFar)
	if err != nil {
		return nil, err
	}
	exercise, ok := stats.Practice(played.Games, r.Query.Get("player"), rand.New(rand.NewPCG(rand.Uint64(), 0)))
	if !ok {
		return nil, errNothingMissed
	}
	cards := layOut(exercise.Table.Cards, exercise.Edition)
	t.photo = &photoTable{read: cards, fixed: cards}
	t.study = study{Puzzle: true, Reveal: solver.RevealCount}
	for _, ids := range cards.Sets() {
		if slices.ContainsFunc(ids[:], func(id int) bool { return !slices.Contains(exercise.Cards[:], cards.Cards[id-1].Face) }) {
			t.study.Found = append(t.study.Found, [3]cardRef{{ID: ids[0]}, {ID: ids[1]}, {ID: ids[2]}})
		}
	}
	r.want.studied = true
	return s.keep(r, t)
}

// layOut returns a table with some cards in rows.
func layOut(faces []solver.Card, edition solver.Edition) vision.Table {
	columns := (len(faces) + drawnRows - 1) / drawnRows
	table := vision.Table{Width: columns * cellWidth, Height: drawnRows * cellHeight, Edition: edition}
	for i, face := range faces {
		x, y := float64(i%columns*cellWidth), float64(i/columns*cellHeight)
		corners := vision.Quad{{X: x, Y: y}, {X: x + cardWidth, Y: y}, {X: x + cardWidth, Y: y + cardHeight}, {X: x, Y: y + cardHeight}}
		table.Cards = append(table.Cards, fix.Card(i+1, face, corners))
	}
	return table
}
