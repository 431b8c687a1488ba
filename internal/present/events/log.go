package events

import (
	"bytes"
	"io"
	"time"

	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/play/gamelog"
	"github.com/setcv/setcv/internal/present/schema"
)

// record is a line of the log. Only the log has the date, so that a video always prints the same events.
type record struct {
	gamelog.Header
	Event
	Date time.Time `json:"date,omitzero"`
}

// Log writes events as the lines of a log.
type Log struct{ w io.Writer }

// NewLog returns a log that makes one Write of whole lines for each Append.
func NewLog(w io.Writer) *Log { return &Log{w} }

// Append writes events.
func (l *Log) Append(events []game.Event) error {
	var lines bytes.Buffer
	for _, e := range events {
		if err := schema.WriteLine(&lines, record{gamelog.Header{Format: gamelog.Format, Version: gamelog.Version}, New(e), e.Date}); err != nil {
			return err
		}
	}
	_, err := l.w.Write(lines.Bytes())
	return err
}

// decoded turns a function of events into one of records.
func decoded(apply func(game.Event) error) func(record) error {
	return func(r record) error {
		e, err := r.decode()
		if err != nil {
			return err
		}
		return apply(e)
	}
}

// lastGame checks every game of a log, and keeps the events of the last.
type lastGame struct {
	ledger game.Ledger
	events []game.Event
}

func (g *lastGame) apply(e game.Event) error {
	if e.Kind == game.Start {
		g.events = nil
	}
	g.events = append(g.events, e)
	return g.ledger.Apply(e)
}

// Read returns the events of a log's last game. A torn last record is left out.
func Read(r io.Reader) ([]game.Event, error) {
	var g lastGame
	if _, err := gamelog.Scan(r, decoded(g.apply)); err != nil {
		return nil, err
	}
	return g.events, nil
}

// Open is Read for a file, which it creates if need be and returns for appending.
func Open(path string) (*gamelog.File, []game.Event, error) {
	var g lastGame
	file, err := gamelog.Open(path, decoded(g.apply))
	if err != nil {
		return nil, nil, err
	}
	return file, g.events, nil
}

// Histories returns every game of a log.
func Histories(r io.Reader) ([]game.History, error) {
	var h game.Historian
	if _, err := gamelog.Scan(r, decoded(h.Apply)); err != nil {
		return nil, err
	}
	return h.Games(), nil
}
