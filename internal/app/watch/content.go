package watch

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/setcv/setcv/internal/app/running"
	"github.com/setcv/setcv/internal/app/watch/screen"
	"github.com/setcv/setcv/internal/media/files"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/present/overlay"
	"github.com/setcv/setcv/internal/present/schema"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// content returns what the window, a recording or a snapshot shows besides the frame.
func (s *session) content() screen.Content {
	status := s.game.Status()
	if s.cached.status != status { // it changes far less often than the frame
		s.cached = cachedContent{status, contentOf(status)}
	}
	content := s.cached.content
	content.Message = files.Printable(cmp.Or(s.currentNotice().text, content.Message))
	content.Banner = s.interruption().text
	switch p := s.prompt; {
	case p.card != 0:
		name := status.State.Table.Edition.Name(p.face)
		content.Verdict = screen.Verdict{Mark: overlay.Query, Headline: name, Detail: fmt.Sprintf("What is card %d?", p.card), Cards: []solver.Card{p.face}}
		content.Scene.Sets, content.Keys = []overlay.Set{{Letter: overlay.Query, IDs: []int{p.card}}}, namingKeys
	case p.open:
		content.Verdict = screen.Verdict{Mark: overlay.Query, Headline: "Correct which card? " + p.typed, Detail: "Type its number"}
		content.Keys = namingKeys[len(namingKeys)-2:]
	case s.window != nil:
		content.Keys = usualKeys
	}
	return content
}

// cachedContent is a status and its content.
type cachedContent struct {
	status  *running.Status
	content screen.Content
}

var (
	usualKeys = []screen.Key{
		{Name: "+ −", Does: "reveal"}, {Name: "C", Does: "correct"}, {Name: "U", Does: "undo"}, {Name: "D", Does: "no set"},
		{Name: "L", Does: "last card"}, {Name: "Space", Does: "pause"}, {Name: "F", Does: "full screen"},
		{Name: "S", Does: "snapshot"}, {Name: "N", Does: "camera"}, {Name: "Q", Does: "quit"},
	}
	namingKeys = []screen.Key{
		{Name: "1", Does: "next count"}, {Name: "2", Does: "next color"}, {Name: "3", Does: "next shading"}, {Name: "4", Does: "next shape"},
		{Name: "0", Does: "it is no card"}, {Name: "Enter", Does: "done"}, {Name: "Esc", Does: "cancel"},
	}
)

func contentOf(status *running.Status) screen.Content {
	state := status.State
	content := screen.Content{Scene: schema.Scene(state.Table, state.Hint(status.Reveal)), Status: files.Printable(statusLine(status))}
	if len(status.Notes) > 0 {
		content.Message = status.Notes[0].Text
	} else if advice := state.Advice(); len(advice) > 0 && state.Table.Width > 0 {
		content.Message = advice[0]
	}
	for _, take := range status.Takes {
		if !take.Struck {
			content.Verdict = verdictOf(take, status.Players)
		}
	}
	return content
}

func verdictOf(take game.Take, players []string) screen.Verdict {
	headline := map[solver.Outcome]string{solver.Stands: "Set", solver.Fails: "Not a set", solver.CannotTell: "Cannot tell"}[take.Verdict]
	if take.Player != game.Nobody {
		headline += ": " + files.Printable(players[take.Player])
	}
	detail := cmp.Or(take.Reason, fmt.Sprintf("Take %d, at %d:%02d", take.Number, int(take.At.Minutes()), int(take.At.Seconds())%60))
	return screen.Verdict{Mark: overlay.Mark(take.Verdict), Headline: headline, Detail: detail, Cards: take.Cards[:]}
}

// statusLine begins with the scores, if there are any, so that a recording has them.
func statusLine(status *running.Status) string {
	var parts []string
	for _, score := range status.Scoreboard() {
		parts = append(parts, fmt.Sprint(score.Player, " ", score.Points))
	}
	table := status.State.Table
	parts = append(parts, table.Readings().Hint(min(status.Reveal, solver.RevealCount)).Text)
	count := func(n int, what string) {
		if n > 0 {
			parts = append(parts, fmt.Sprint(n, " ", what))
		}
	}
	count(len(table.Cards)-len(slices.DeleteFunc(slices.Clone(table.Cards), vision.Card.Doubtful)), "in doubt")
	count(len(status.State.Covered), "covered")
	count(status.Due, "to deal")
	deck := "unknown"
	if status.DeckKnown {
		deck = strconv.Itoa(status.Undealt)
	}
	return strings.Join(append(parts, "deck "+deck, "reveal "+status.Reveal.String()), "  ·  ")
}
