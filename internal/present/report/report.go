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

// Report is some games, and each player's record over all of them.
type Report struct {
	Games     []stats.Game
	Standings []stats.Record
}

// Read returns the games of a log, of which there is at least one.
func Read(log io.Reader) ([]game.History, error) {
	games, err := events.Histories(log)
	if err == nil && len(games) == 0 {
		return nil, ErrNoGame
	}
	return games, err
}

// New reports on at least one game. It passes over those in which nothing was taken, or all but the last if no game had a take.
func New(games []game.History) Report {
	played := slices.DeleteFunc(slices.Clone(games), func(h game.History) bool { return len(h.Takes) == 0 })
	if len(played) == 0 {
		played = games[len(games)-1:]
	}
	var r Report
	for _, h := range played {
		r.Games = append(r.Games, stats.Of(h))
	}
	r.Standings = stats.Standings(r.Games)
	return r
}

// HTML returns the page for a log.
func HTML(log []byte) ([]byte, error) {
	games, err := Read(bytes.NewReader(log))
	if err != nil {
		return nil, err
	}
	return Page(New(games)), nil
}
