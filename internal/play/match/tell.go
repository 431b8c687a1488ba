package match

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/play/observation"
	"github.com/setcv/setcv/vision"
)

// told holds what the last events of some kinds said, and when, so that only news is told.
type told struct {
	table  *vision.Table
	scores []int

	blind     observation.Blindness
	sightedAt time.Duration // of the last frame that was not blind, or of the last Blind
	turn      game.Turn     // of the picture, since the last Turned
	newSeats  []game.Side   // given on resuming, and so of the picture in which the table is found again

	waiting    bool // something has been decoded that time may yet bear out
	takenAt    time.Duration
	clearedAt  time.Duration
	playedAt   time.Duration // of the last deal or take
	dealtWhole bool          // a whole deal has been seen in this game
	// playedOut is true once it was seen that no set is left, even while the end waits for answers.
	playedOut bool
}

// tellView tells when the picture has turned, and when the table cannot be followed.
func (m *Match) tellView(f observation.Frame) {
	const (
		leastTurn = 12.0            // degrees
		patience  = 2 * time.Second // since an arm may pass before the lens
	)
	if f.Remap != nil {
		right, down := f.Remap.Steps(geom.Point{})
		turn := m.told.turn.Then(game.Turn{Degrees: math.Atan2(-down.X, down.Y) * 180 / math.Pi, Mirrored: right.Cross(down) < 0})
		m.told.turn = turn
		if turn.Mirrored || game.Bearing(turn.Degrees).Apart(0) >= leastTurn {
			turn.Degrees, m.told.turn = math.Round(turn.Degrees), game.Turn{}
			clear(m.arms) // the logged bearings turn
			m.play(game.Event{Kind: game.Turned, Turn: turn, Text: "the picture has turned, and the seats stay with the table"})
			if m.told.newSeats != nil {
				m.play(m.seating(m.told.newSeats))
			}
		}
	}
	if f.Blind == "" {
		m.told.newSeats = nil
	}
	if f.Blind == "" || len(m.standing.Table) == 0 {
		m.told.sightedAt = m.now
	}
	switch {
	case f.Blind == m.told.blind:
	case f.Blind == "":
		m.told.blind = ""
		m.play(game.Event{Kind: game.Sighted, Text: "the table is followed again"})
	case m.told.blind == "" && m.now-m.told.sightedAt >= patience, m.now-m.told.sightedAt >= 5*patience:
		m.told.blind, m.told.sightedAt = f.Blind, m.now
		m.play(game.Event{Kind: game.Blind, Reason: string(f.Blind), Text: blindTexts[f.Blind]})
	}
}

var blindTexts = map[observation.Blindness]string{
	observation.Blurred:   "the picture is blurred, so the table is not being followed",
	observation.Dark:      "the picture is dark, so the table is not being followed",
	observation.OutOfView: "the table is out of view, so it is not being followed",
	observation.Sparse:    "frames are too far apart to see every take, or whose it is",
}

// tellOutcomes tells what a move did to earlier takes.
func (m *Match) tellOutcomes(before game.Standing) {
	for i, take := range m.standing.Takes[:len(before.Takes)] {
		switch take.Outcome {
		case before.Takes[i].Outcome:
		case game.Returned:
			m.play(game.Event{Kind: game.Back, Take: take.Number, Text: fmt.Sprintf("the cards of take %d went back", take.Number)})
		case game.Discarded:
			m.play(game.Event{Kind: game.Discard, Take: take.Number, Text: fmt.Sprintf("take %d was a discard", take.Number)})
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
	m.play(e)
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
	m.play(e)
}
