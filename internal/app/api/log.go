package api

import (
	"bytes"
	"slices"

	"github.com/setcv/setcv/internal/app/running"
	"github.com/setcv/setcv/internal/play/gamelog"
	"github.com/setcv/setcv/internal/play/names"
	"github.com/setcv/setcv/internal/present/events"
	"github.com/setcv/setcv/internal/present/report"
)

// readLog calls read with a request's log. An error of read that has no status means that the body is no log.
func readLog[T any](r Request, read func([]byte) (T, error)) (result T, err error) {
	err = r.Body.WithLog(func(log []byte) (err error) {
		result, err = read(log)
		return invalidAs("not-a-log", err)
	})
	return result, err
}

// logSummary is a log's last game, and the log as it can be appended to.
type logSummary struct {
	Game *running.View `json:"game"`
	Log  string        `json:"log"`
	// Events counts the events of each game, by an id that is the same in every version of that game.
	Events map[string]int `json:"events"`
}

func describeLog(r Request) (any, error) {
	return readLog(r, func(log []byte) (any, error) {
		games, err := report.Read(bytes.NewReader(log))
		summary := logSummary{Log: string(gamelog.Whole(log)), Events: map[string]int{}}
		for _, g := range games {
			summary.Game, summary.Events[g.ID] = running.ViewOf(g.Standing), g.Events
		}
		return summary, err
	})
}

func reportLog(r Request) (any, error) {
	played, err := readLog(r, report.SoFar)
	if err != nil {
		return nil, err
	}
	return Response{Status: statusOK, Type: "text/html; charset=utf-8", Body: report.Page(played)}, nil
}

// standings answers with a report's data, but for its games.
func standings(r Request) (any, error) {
	played, err := readLog(r, report.SoFar)
	played.Games = nil
	return report.NewData(played), err
}

// soloBest answers with the seconds of the fastest game that a table's one player has played alone with
// its deck, or 0. It looks at the browser's games in the body, at the table's own log, and at the archive.
func (s *Service) soloBest(r Request) (any, error) {
	if r.table.game == nil {
		return nil, errPhoto
	}
	now := r.table.game.Status()
	return readLog(r, func(body []byte) (any, error) {
		logs := [][]byte{body, now.Log}
		if s.Archive != nil {
			logs = append(logs, s.Archive.Latest()...)
		}
		var games []events.Game
		for _, log := range logs {
			found, _ := events.Histories(bytes.NewReader(log)) // "setcv report" tells what is wrong with a log
			games = append(games, found...)
		}
		games = slices.DeleteFunc(games, func(g events.Game) bool {
			return len(g.Players) != 1 || len(now.Players) != 1 || names.Key(g.Players[0]) != names.Key(now.Players[0])
		})
		if len(games) == 0 {
			return 0, nil
		}
		return report.New(games).Solo[0].Fastest[now.Deck].Seconds(), nil
	})
}
