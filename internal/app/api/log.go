package api

import (
	"bytes"

	"github.com/setcv/setcv/internal/app/running"
	"github.com/setcv/setcv/internal/play/gamelog"
	"github.com/setcv/setcv/internal/present/report"
)

// describeLog answers with a log's last game, and with the log as it can be appended to.
func describeLog(r Request) (answer Response, err error) {
	err = r.Body.WithLog(func(log []byte) error {
		games, err := report.Read(bytes.NewReader(log))
		if err != nil {
			return Invalid(err)
		}
		last := games[len(games)-1]
		answer, err = respond(statusOK, struct {
			Game     *running.View `json:"game"`
			Identity string        `json:"identity"` // the same in every version of that game
			Events   int           `json:"events"`   // more in a later version
			Log      string        `json:"log"`
		}{running.ViewOf(last.Standing), last.ID, last.Events, string(gamelog.Whole(log))})
		return err
	})
	return answer, err
}

func reportLog(r Request) (Response, error) {
	answer := Response{Status: statusOK, Type: "text/html; charset=utf-8"}
	err := r.Body.WithLog(func(log []byte) (err error) {
		answer.Body, err = report.HTML(log)
		return Invalid(err)
	})
	return answer, err
}
