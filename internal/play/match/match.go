// Package match is a game before a camera. It joins the tracker (what lies
// where), the referee (what happened) and the ledger (what that is worth), takes
// the players' edits, and writes the log. It knows no window, file or HTTP, so
// that `setcv watch` and the page are two faces of the same thing.
//
// Every method that changes a match returns the events that followed, which are
// already in the log. A request that is refused changes nothing.
package match

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/setcv/setcv/internal/english"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/play/referee"
	"github.com/setcv/setcv/internal/play/track"
	"github.com/setcv/setcv/internal/raster"
	"github.com/setcv/setcv/solver"
)

// Log keeps events, and returns once they are safe.
type Log interface {
	Append([]game.Event) error
}

// LogError says that events happened but are not in the log. The match goes on,
// and offers them to the log again with the next ones.
type LogError struct{ Err error }

func (e *LogError) Error() string { return e.Err.Error() }
func (e *LogError) Unwrap() error { return e.Err }

// Options say what game is played, and before what.
type Options struct {
	// Players may be left out to keep those of Past, or else to only judge. One player plays the solo game.
	Players []string
	// Seats has each player's side of the picture. Those that are left out or empty are learned.
	Seats  []game.Side
	Deck   game.Deck
	Rules  game.HouseRules
	Midway bool
	// Reveal is how much of a table's sets is given away unasked. With nil, that is all, or none if there are players.
	Reveal *solver.Reveal
	// Attended is true if somebody can answer questions, so that the end should wait for that.
	Attended bool
	// Pictures is true to keep pictures of the takes.
	Pictures bool
	Video    string           // the fingerprint of the file that is watched, if one is
	Now      func() time.Time // gives the date of a game; nil is time.Now

	Past []game.Event // the game to resume, if any
	Log  Log          // may be nil
}

// Match follows one game after another. It is not safe for use by several goroutines at once.
type Match struct {
	options Options
	tracker *track.Tracker
	referee *referee.Referee
	ledger  game.Ledger
	// standing is the ledger's, as of its last event.
	standing game.Standing
	games    int // started or resumed

	now    time.Duration
	seen   track.State
	reveal solver.Reveal // unasked
	// playedOut is true once it was seen that no set is left, even while the end waits for answers.
	playedOut bool

	board       board
	corrections corrections
	album       album
	told        told
	calls       []Call // that no take has picked up, oldest first

	events   []game.Event // of the present call
	unlogged []game.Event
}

// New starts a game, or resumes the one in o.Past. With a *LogError, it still returns the match.
func New(reader track.Reader, o Options) (*Match, []game.Event, error) {
	if o.Now == nil {
		o.Now = time.Now
	}
	m := &Match{options: o, tracker: track.New(reader)}
	m.referee = referee.New(m.tracker)
	for _, e := range o.Past {
		if err := m.ledger.Apply(e); err != nil {
			return nil, nil, err
		}
	}
	m.options.Past = nil
	if err := m.begin(); err != nil {
		return nil, nil, err
	}
	if o.Midway {
		m.joinMidway()
	}
	events, err := m.flush()
	return m, events, err
}

// begin resumes the ledger's game if the options ask for that one, and otherwise starts another.
func (m *Match) begin() error {
	o := m.options
	if !m.ledger.Started() {
		return m.start(o.Players, o.Seats, o.Deck, o.Rules)
	}
	m.standing = m.ledger.Standing()
	if at, video := m.ledger.Position(); video != "" && video == o.Video {
		m.now = at
	}
	past := m.standing
	samePlayers, sameDeck := len(o.Players) == 0 || slices.Equal(o.Players, past.Players), o.Deck == game.Standard || o.Deck == past.Deck
	switch {
	case samePlayers && sameDeck:
		return m.resume()
	case past.Over && samePlayers:
		return m.start(past.Players, o.Seats, o.Deck, o.Rules)
	case past.Over:
		return m.start(o.Players, o.Seats, o.Deck, o.Rules)
	case samePlayers:
		return fmt.Errorf("its game is not over, and has the %v deck: leave out --deck, or name a new log", past.Deck)
	}
	return fmt.Errorf("its game is not over, and has other players (%s): leave out --players, or name a new log", strings.Join(past.Players, ", "))
}

func (m *Match) resume() error {
	m.referee.Resume(m.standing.Table)
	m.board = board{lying: m.standing.Table, largest: len(m.standing.Table)}
	if len(m.standing.Takes) > 0 {
		m.board.largest = m.standing.Deck.TableSize()
	}
	m.corrections.recall(m.ledger.Corrections(), m.standing.Table)
	m.opened()
	text := "the game resumes after " + english.Count(len(m.standing.Takes), "take")
	m.play(game.Event{Kind: game.Resumed, Text: text, Players: m.standing.Players, Video: m.options.Video})
	if seats := m.options.Seats; len(seats) > 0 && !slices.Equal(seats, m.standing.Seats) {
		return m.try(m.seating(seats))
	}
	return nil
}

func (m *Match) start(players []string, seats []game.Side, deck game.Deck, rules game.HouseRules) error {
	text := "a new game"
	if deck == game.Junior {
		text = "a new Junior game"
	}
	if len(players) > 0 {
		text += ": " + strings.Join(players, ", ")
	}
	err := m.try(game.Event{
		Kind: game.Start, Text: text, Players: slices.Clone(players), Seats: slices.Clone(seats), Deck: deck, Rules: rules,
		Date: m.options.Now().Truncate(time.Second), Video: m.options.Video,
	})
	if err != nil {
		return err
	}
	m.board.largest, m.board.takes, m.album.takes, m.corrections = 0, nil, nil, corrections{}
	m.told, m.playedOut, m.calls = told{scores: m.standing.Scores}, false, nil
	m.opened()
	return nil
}

// opened sets up for a game that has just started or resumed.
func (m *Match) opened() {
	m.games++
	switch {
	case m.options.Reveal != nil:
		m.reveal = *m.options.Reveal
	case len(m.standing.Players) == 0:
		m.reveal = solver.RevealAll
	default:
		m.reveal = solver.RevealNone
	}
}

// Position returns how far into the source the game has been followed.
func (m *Match) Position() time.Duration { return m.now }

// Look takes the next frame, and keeps no reference to it. About eight a second are best. Times must not go back.
func (m *Match) Look(frame raster.Image, at time.Duration) ([]game.Event, error) {
	state, err := m.tracker.Update(frame, at)
	if err != nil {
		return nil, err
	}
	if m.options.Pictures {
		m.album.see(frame, at)
	}
	m.now, m.seen = max(m.now, at), state
	m.corrections.findAgain(m.tracker)
	m.observe()
	m.chargeLateCaller(!state.Settled || len(state.Table.Cards) < len(m.standing.Table))
	return m.flush()
}

// Note tells of something that is no part of the game, such as game.Lost.
func (m *Match) Note(kind game.Kind, text string, at time.Duration) ([]game.Event, error) {
	m.now = max(m.now, at)
	m.tell(game.Event{Kind: kind, Text: text})
	return m.flush()
}

// Finish tells the end of a game that was still waiting for answers, since none will come.
func (m *Match) Finish() ([]game.Event, error) {
	m.tellEnd(false)
	return m.flush()
}

// try makes a move and tells it, unless the ledger refuses it.
func (m *Match) try(e game.Event) error {
	e.Time, e.Edition = m.now.Truncate(time.Millisecond), m.edition()
	if err := m.ledger.Apply(e); err != nil {
		return err
	}
	before := m.standing
	m.standing, m.events = m.ledger.Standing(), append(m.events, e)
	if e.Kind == game.Dealt || e.Kind == game.Taken {
		m.tellOutcomes(before)
	}
	return nil
}

// play makes a move that is known to be legal.
func (m *Match) play(e game.Event) {
	if err := m.try(e); err != nil {
		panic(fmt.Sprintf("match: an illegal %s: %v", e.Kind, err))
	}
}

// tell adds an event that changes nothing in the game.
func (m *Match) tell(e game.Event) {
	e.Time, e.Edition = m.now.Truncate(time.Millisecond), m.edition()
	m.events = append(m.events, e)
}

// flush adds the scores and the end where they are news, logs the call's events and hands them over.
func (m *Match) flush() ([]game.Event, error) {
	m.tellScores()
	m.tellEnd(m.options.Attended)
	events := m.events
	if m.events = nil; m.options.Log == nil || len(events) == 0 {
		return events, nil
	}
	m.unlogged = append(m.unlogged, events...)
	if err := m.options.Log.Append(m.unlogged); err != nil {
		return events, &LogError{err}
	}
	m.unlogged = nil
	return events, nil
}

func (m *Match) edition() solver.Edition { return max(m.seen.Table.Edition, m.standing.Edition) }

func (m *Match) names(faces []solver.Card) string {
	names := make([]string, len(faces))
	for i, face := range faces {
		names[i] = m.edition().Name(face)
	}
	return strings.Join(names, ", ")
}
