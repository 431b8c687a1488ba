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
			Games    int           `json:"games"`    // in the log
			Log      string        `json:"log"`
		}{running.ViewOf(last.Standing), last.ID, last.Events, len(games), string(gamelog.Whole(log))})
		return err
	})
	return answer, err
}

func readReport(r Request) (played report.Report, err error) {
	err = r.Body.WithLog(func(log []byte) (err error) {
		played, err = report.SoFar(log)
		return Invalid(err)
	})
	return played, err
}

func reportLog(r Request) (Response, error) {
	played, err := readReport(r)
	if err != nil {
		return Response{}, err
	}
	return Response{Status: statusOK, Type: "text/html; charset=utf-8", Body: report.Page(played)}, nil
}

// standings answers with a report's data, but for its games.
func standings(r Request) (Response, error) {
	played, err := readReport(r)
	if err != nil {
		return Response{}, err
	}
	played.Games = nil
	return respond(statusOK, report.NewData(played))
}
