package watch

import (
	"fmt"
	"io"

	"github.com/setcv/setcv/internal/media/files"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/present/events"
	"github.com/setcv/setcv/internal/present/schema"
)

func printEvent(out io.Writer, e events.Event, asJSON bool) error {
	if asJSON {
		return schema.WriteLine(out, e)
	}
	if e.Kind == game.Dealt || e.Kind == game.Withdrawn { // the table event says enough
		return nil
	}
	_, err := fmt.Fprintf(out, "%3d:%02d  %s\n", int(e.Time)/60, int(e.Time)%60, files.Printable(describe(e)))
	return err
}

// describe adds to a table's summary the sets that it reveals, and its warnings.
func describe(e events.Event) string {
	text := e.Text
	if e.Kind != game.Table {
		return text
	}
	names := map[int]string{}
	for _, c := range e.Cards {
		names[c.ID] = c.Name
	}
	for i, ids := range e.Sets {
		text += fmt.Sprintf("; %s: %s, %s, %s", e.Letters[i], names[ids[0]], names[ids[1]], names[ids[2]])
	}
	for _, warning := range e.Warnings {
		text += "; " + warning
	}
	return text
}
