// Package report tells what happened in the games of a log: as text, as JSON,
// and as one self-contained page. Package stats works the figures out.
package report

import (
	"bytes"
	"errors"
	"io"
	"slices"

	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/play/stats"
	"github.com/setcv/setcv/internal/present/events"
)

// ErrNoGame is the error for a log that is empty.
var ErrNoGame = errors.New("it holds no game")

// Report is some games, and each player's record over those against others and over those played alone.
type Report struct {
	Games           []stats.Game
	Standings, Solo []stats.Record
}

// Read returns the games of a log, of which there is at least one.
func Read(log io.Reader) ([]events.Game, error) {
	games, err := events.Histories(log)
	if err == nil && len(games) == 0 {
		return nil, ErrNoGame
	}
	return games, err
}

// New reports on at least one game, and counts copies of a game once. It passes over
// games in which nothing was taken, or all but the last if no game had a take.
func New(games []events.Game) Report { return newReport(games, stats.Of) }

func newReport(games []events.Game, workOut func(game.History) stats.Game) Report {
	played := slices.DeleteFunc(events.Distinct(games), func(g events.Game) bool { return len(g.Takes) == 0 })
	if len(played) == 0 {
		played = games[len(games)-1:]
	}
	var r Report
	for _, g := range played {
		r.Games = append(r.Games, workOut(g.History))
	}
	r.Standings, r.Solo = stats.Standings(r.Games)
	return r
}

// SoFar reports on a log whose games may go on, so it gives away no set that is still on the table.
func SoFar(log []byte) (Report, error) {
	games, err := Read(bytes.NewReader(log))
	if err != nil {
		return Report{}, err
	}
	return newReport(games, stats.SoFar), nil
}
