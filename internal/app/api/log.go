package api

import (
	"bytes"
	"errors"
	"slices"

	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/play/gamelog"
	"github.com/setcv/setcv/internal/play/match"
	"github.com/setcv/setcv/internal/present/events"
	"github.com/setcv/setcv/internal/present/report"
	"github.com/setcv/setcv/internal/present/schema"
	"github.com/setcv/setcv/solver"
)

// maxUnsent is how many batches of events may wait for a client that has stopped asking for them.
const maxUnsent = 1000

// outbox is a match's log. It holds each batch of events until the client
// says that it has it, so that an answer that is lost on the way loses nothing.
type outbox struct {
	sent    int // the batches before these
	batches []batch
}

type batch struct {
	lines  []byte
	events []game.Event
}

// Append is part of match.Log.
func (o *outbox) Append(happened []game.Event) error {
	if len(o.batches) == maxUnsent {
		return errors.New("too much of the log has not been fetched with ?since=")
	}
	var lines bytes.Buffer
	err := events.NewLog(&lines).Append(happened)
	o.batches = append(o.batches, batch{lines.Bytes(), happened})
	return err
}

// logView is the part of a log that a client lacks.
type logView struct {
	Text string `json:"text"`
	End  int    `json:"end"` // the next request's since
	News []news `json:"news"`
}

// news is an event that players should hear of.
type news struct {
	Event   string        `json:"event"`
	Sound   string        `json:"sound"`
	Words   string        `json:"words"`
	Take    int           `json:"take,omitempty"`
	Verdict string        `json:"verdict,omitempty"`
	Cards   []schema.Face `json:"cards,omitempty"`
}

// since forgets the first n batches, which the client has, and returns the rest.
func (o *outbox) since(n int, edition solver.Edition) *logView {
	if n < 0 {
		return nil
	}
	had := min(max(n-o.sent, 0), len(o.batches))
	o.sent, o.batches = o.sent+had, slices.Delete(o.batches, 0, had)
	v := &logView{End: o.sent + len(o.batches), News: []news{}}
	for _, b := range o.batches {
		v.Text += string(b.lines)
		for _, e := range b.events {
			if said, ok := match.Announce(e); ok {
				item := news{Event: string(e.Kind), Sound: string(said.Sound), Words: said.Words, Take: e.Take}
				if e.Verdict != nil {
					item.Verdict = e.Verdict.Outcome.String()
				}
				for _, card := range e.Cards {
					item.Cards = append(item.Cards, schema.NewFace(card.Face, edition))
				}
				v.News = append(v.News, item)
			}
		}
	}
	return v
}

// describeLog answers with a log's last game, and with the log as it can be appended to.
func describeLog(r Request) (answer Response, err error) {
	err = r.Body.WithLog(func(log []byte) error {
		games, err := events.Histories(bytes.NewReader(log))
		if err == nil && len(games) == 0 {
			err = errors.New("it holds no game")
		}
		if err != nil {
			return Invalid(err)
		}
		answer, err = respond(statusOK, struct {
			Game *gameView `json:"game"`
			Log  string    `json:"log"`
		}{gameOf(games[len(games)-1].Standing), string(gamelog.Whole(log))})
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
