package match

import (
	"fmt"
	"slices"
	"strings"

	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// told is what the last events of their kinds said, so that only news is told.
type told struct {
	table  *vision.Table
	scores []int
}

// tellOutcomes tells what a move did to earlier takes.
func (m *Match) tellOutcomes(before game.Standing) {
	for i, take := range m.standing.Takes[:len(before.Takes)] {
		switch take.Outcome {
		case before.Takes[i].Outcome:
		case game.Returned:
			m.tell(game.Event{Kind: game.Back, Take: take.Number, Text: fmt.Sprintf("the cards of take %d went back", take.Number)})
		case game.Discarded:
			m.tell(game.Event{Kind: game.Discard, Take: take.Number, Text: fmt.Sprintf("take %d was a discard", take.Number)})
		}
	}
}

func (m *Match) tellTable() {
	table := m.seen.Table
	if m.told.table != nil && sameTable(table, *m.told.table) {
		return
	}
	m.told.table = &table
	level := m.level()
	e := game.Event{Kind: game.Table, Text: table.Readings().Hint(level).Text, Table: &table, Reveal: level, Undealt: m.undealt()}
	e.Letters = map[[3]int]string{}
	for _, set := range m.seen.Hint(level).Sets {
		e.Letters[set.IDs] = set.Letter
	}
	m.tell(e)
}

// sameTable ignores nudges and changes of confidence.
func sameTable(a, b vision.Table) bool {
	return slices.Equal(a.Doubts, b.Doubts) &&
		slices.EqualFunc(a.Cards, b.Cards, func(c, d vision.Card) bool {
			return c.ID == d.ID && c.Face == d.Face && c.Doubt == d.Doubt && c.Corners.Contains(d.Corners.Centre())
		}) &&
		slices.EqualFunc(a.Unreadable, b.Unreadable, func(c, d vision.Unreadable) bool { return c.ID == d.ID })
}

func (m *Match) undealt() *int {
	if !m.standing.DeckKnown {
		return nil
	}
	return new(m.standing.Undealt)
}

func (m *Match) scored(kind game.Kind) game.Event {
	return game.Event{Kind: kind, Scores: m.standing.Scoreboard(), Penalties: m.standing.Penalties, Undealt: m.undealt()}
}

func (m *Match) tellScores() {
	if slices.Equal(m.standing.Scores, m.told.scores) {
		return
	}
	m.told.scores = m.standing.Scores
	e := m.scored(game.Scored)
	words := make([]string, len(e.Scores))
	for i, s := range e.Scores {
		words[i] = fmt.Sprint(s.Player, " ", s.Points)
	}
	e.Text = "scores: " + strings.Join(words, ", ")
	m.tell(e)
}

// tellEnd names the winner, and does so again if a late edit changes the result.
func (m *Match) tellEnd(waitForAnswers bool) {
	s := m.standing
	if m.playedOut = s.Over && (m.playedOut || m.surelyOver()); !s.Over {
		return
	}
	result, last := s.Result(), m.ledger.Ending()
	if last == nil && !s.Stopped && (!m.playedOut || waitForAnswers && result.Open() != "") {
		return
	}
	e := m.scored(game.Ended)
	e.Text, e.Unassigned, e.Undecided, e.Unfinished = result.Text, result.Unassigned, result.Unsettled, result.Unfinished
	if last != nil && slices.Equal(last.Scores, e.Scores) && last.Unassigned == e.Unassigned && last.Undecided == e.Undecided {
		return
	}
	for _, player := range result.Winners {
		e.Winners = append(e.Winners, s.Players[player])
	}
	m.play(e)
}

// surelyOver reports whether it is certain that no set is left, which needs a table that was read for certain.
func (m *Match) surelyOver() bool {
	s, table := m.standing, m.seen.Table
	same := len(table.Cards) == len(s.Table) && !slices.ContainsFunc(table.Cards, func(c vision.Card) bool { return !m.onTable(c) })
	return s.Cleared || len(s.Table) == 0 || m.seen.Settled && table.Certain() && same
}

// Sound is what a screen should play for an event.
type Sound string

// The sounds.
const (
	Quiet   Sound = ""
	Chime   Sound = "chime"   // a right call
	Buzz    Sound = "buzz"    // a wrong one
	Query   Sound = "query"   // the players must decide
	Fanfare Sound = "fanfare" // the end
)

// Announcement is an event for players who watch the cards, and not the screen.
type Announcement struct {
	Sound Sound
	Words string // to be spoken
}

// Announce returns what to play and say for an event, if anything.
func Announce(e game.Event) (Announcement, bool) {
	sounds := map[solver.Outcome]Sound{solver.Stands: Chime, solver.Fails: Buzz, solver.CannotTell: Query}
	switch {
	case e.Kind == game.Taken && !e.ByHand:
		words := map[solver.Outcome]string{solver.Stands: "Set", solver.Fails: "Not a set", solver.CannotTell: "Cannot tell"}[e.Verdict.Outcome]
		if e.Player != "" {
			words += ", " + e.Player
		}
		if e.Verdict.Outcome == solver.Fails {
			words += ". " + game.Reason(e.Verdict.Findings)
		}
		return Announcement{sounds[e.Verdict.Outcome], words}, true
	case e.Kind == game.NoSet:
		return Announcement{sounds[e.Verdict.Outcome], e.Text}, true
	case e.Kind == game.Ended:
		return Announcement{Fanfare, e.Text}, true
	case e.Kind == game.Struck && e.Automatic, e.Kind == game.Lost:
		return Announcement{Query, e.Text}, true
	case e.Kind == game.LastCard:
		return Announcement{Quiet, e.Text}, true
	}
	return Announcement{}, false
}
