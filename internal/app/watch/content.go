package watch

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/setcv/setcv/internal/app/watch/screen"
	"github.com/setcv/setcv/internal/media/files"
	"github.com/setcv/setcv/internal/present/overlay"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/solver/game"
)

// newsTime is how long a message shows in place of the last verdict.
const newsTime = 5 * time.Second

// sceneCache keeps the overlay, which changes far less often than the frame.
type sceneCache struct {
	overlay.Scene
	revision int
	reveal   solver.Reveal
}

// content puts a status into words.
func (s *session) content(st *status) screen.Content {
	if s.scene.revision != st.State.Revision || s.scene.reveal != st.Reveal {
		s.scene = sceneCache{st.State.Scene(st.Reveal), st.State.Revision, st.Reveal}
	}
	content := screen.Content{
		Scene: s.scene.Scene, Status: statusLine(st), Keys: s.keys(st), Banner: s.banner(),
		Lines: [2]screen.Line{lastSaid(st), s.asked(st)},
	}
	for i := range content.Lines {
		content.Lines[i].Text = files.Printable(content.Lines[i].Text)
	}
	for _, score := range st.Scoreboard() {
		content.Scores = append(content.Scores, screen.Score{Name: files.Printable(score.Player), Points: score.Points})
	}
	return content
}

func statusLine(st *status) string {
	table := st.State.Table
	parts := []string{table.Readings().Hint(min(st.Reveal, solver.RevealCount)).Text}
	count := func(n int, what string) {
		if n > 0 {
			parts = append(parts, fmt.Sprint(n, " ", what))
		}
	}
	doubtful := 0
	for _, card := range table.Cards {
		if card.Doubtful() {
			doubtful++
		}
	}
	count(doubtful, "in doubt")
	count(len(table.Unreadable), "unreadable")
	count(len(st.State.Covered), "covered")
	if !st.DeckKnown {
		parts = append(parts, "deck unknown")
	} else {
		parts = append(parts, "deck "+strconv.Itoa(st.Undealt))
	}
	count(st.Due, "to deal")
	count(st.Penalties, "in penalties")
	return strings.Join(append(parts, "reveal "+st.Reveal.String()), "  ·  ")
}

func lastSaid(st *status) screen.Line {
	switch {
	case st.news != "" && time.Since(st.newsAt) < newsTime:
		return screen.Line{Text: st.news}
	case len(st.Takes) == 0:
		return screen.Line{}
	}
	take := st.Takes[len(st.Takes)-1]
	return screen.Line{Mark: overlay.Mark(take.Verdict), Text: fmt.Sprintf("take %d: %v %s", take.Number, take.Verdict, take.Reason)}
}

// asked returns the question that is open, or else the result, or else how to aim.
func (s *session) asked(st *status) screen.Line {
	typed, edition := "", st.State.Table.Edition
	if s.prompt.typed != 0 {
		typed = fmt.Sprintf("   %d_", s.prompt.typed)
	}
	question := func(text string) screen.Line { return screen.Line{Mark: overlay.Query, Text: text + typed} }
	switch open := st.Questions; {
	case s.prompt.asking == whomToCharge:
		return question("Who called and did not pick up? Type the player's number")
	case s.prompt.asking == whichCard:
		return question("Correct which card? Type its number")
	case s.prompt.asking == whatCard:
		return question(fmt.Sprintf("Card %d is: %s", s.prompt.id, edition.Name(s.prompt.face)))
	case len(open) > 0:
		return question(whose(open, st))
	case st.End != nil:
		return screen.Line{Mark: overlay.Tick, Text: st.End.Text}
	}
	if advice := st.State.Advice(); len(advice) > 0 && st.State.Revision > 0 {
		return screen.Line{Text: advice[0]}
	}
	return screen.Line{}
}

func whose(open []int, st *status) string {
	take, _ := st.Take(open[0])
	what := "wrong call"
	if take.Verdict == solver.Stands {
		what = "set"
	} else if take.Outcome == game.Discarded {
		what = "discard"
	}
	name := st.Edition.Name
	text := fmt.Sprintf("Whose? Take %d, a %s: %s, %s, %s", take.Number, what, name(take.Cards[0]), name(take.Cards[1]), name(take.Cards[2]))
	if len(open) > 1 {
		text += fmt.Sprintf(" (%d more to come)", len(open)-1)
	}
	return text
}

func (s *session) keys(st *status) (keys []screen.Key) {
	add := func(when bool, name, does string) {
		if when && s.window != nil {
			keys = append(keys, screen.Key{Name: name, Does: does})
		}
	}
	if s.prompt != (prompt{}) {
		for feature := range solver.FeatureShape + 1 {
			add(s.prompt.asking == whatCard, strconv.Itoa(int(feature)+1), "next "+feature.String())
		}
		add(s.prompt.asking == whatCard, "0", "it is no card")
		add(true, "Enter", "done")
		add(true, "Esc", "cancel")
		return keys
	}
	_, live := s.feed.(*liveFeed)
	players, open := len(st.Scores), len(st.Questions) > 0
	add(open, "1–"+strconv.Itoa(players), "whose")
	add(open, "0", "nobody's")
	add(true, "Space", "pause")
	add(true, "+ −", "reveal")
	add(true, "C", "correct")
	add(true, "U", "undo")
	add(players > 0, "X", "charge")
	add(players > 0, "E", "end game")
	add(true, "S", "snapshot")
	add(live, "N", "next camera")
	add(true, "Q", "quit")
	return keys
}

func (s *session) banner() string {
	switch {
	case s.lost:
		return "No picture: trying to reopen the camera"
	case s.ended:
		return "The video has ended"
	case s.paused:
		return "Paused"
	}
	return ""
}
