// Package match is a game before a camera. Data flows one way through it: frames become
// observations (package observe), those become the likeliest game (package decode), and
// whatever is news in that becomes events, from which the score follows (package game).
// It takes the players' edits. It knows no window, file or HTTP.
//
// Every method that changes a match returns the events that followed, for the caller
// to log. A request that is refused changes nothing.
package match

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/setcv/setcv/internal/english"
	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/play/decode"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/play/names"
	"github.com/setcv/setcv/internal/play/observation"
	"github.com/setcv/setcv/internal/play/observe"
	"github.com/setcv/setcv/internal/raster"
	"github.com/setcv/setcv/solver"
)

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
	Video    string // the fingerprint of the file that is watched, if one is

	Past []game.Event // the game to resume, if any
	// Observed, if it is set, gets the observations of each frame, to save them.
	Observed func(observation.Frame)
}

// Match follows one game after another. It is not safe for use by several goroutines at once.
type Match struct {
	options  Options
	observer *observe.Observer
	window   observation.Window
	decoded  decode.Game // from the window
	ledger   game.Ledger
	standing game.Standing // the ledger's, as of its last event

	now  time.Duration
	seen State // by screens
	// shownPose is the camera's, as screens and events have it.
	shownPose geom.Homography
	reveal    solver.Reveal // unasked

	cards identities
	words map[int]decode.Word // that the decoder was last given
	// takes holds, by their numbers, the takes that are still within the window, as they were last decoded.
	takes map[int]decode.Take
	// arms holds the last evidence on whose each take is, which says more than the bearing in the log.
	arms  map[int]decode.Bearings
	calls []Call // that no take has picked up, oldest first
	album album
	told  told

	events []game.Event // of the present call
}

// New starts a game, or resumes the one in o.Past.
func New(reader observe.Reader, o Options) (*Match, []game.Event, error) {
	m := &Match{options: o, observer: observe.New(reader), cards: identities{ids: map[int]int{}}, takes: map[int]decode.Take{}, arms: map[int]decode.Bearings{}}
	for _, e := range o.Past {
		if err := m.ledger.Apply(e); err != nil {
			return nil, nil, err
		}
	}
	if err := m.begin(); err != nil {
		return nil, nil, err
	}
	m.options.Past = nil
	if o.Midway {
		m.joinMidway()
	}
	return m, m.flush(), nil
}

// begin resumes the ledger's game if the options ask for that one, and otherwise starts another.
func (m *Match) begin() error {
	o := m.options
	asked := game.Event{Players: o.Players, Seats: o.Seats, Deck: o.Deck, Rules: o.Rules}
	if !m.ledger.Started() {
		return m.start(asked)
	}
	m.standing = m.ledger.Standing()
	if at, video := m.ledger.Position(); video != "" && video == o.Video {
		m.now = at
	}
	past := m.standing
	samePlayers, sameDeck := len(o.Players) == 0 || slices.EqualFunc(o.Players, past.Players, samePerson), o.Deck == game.Standard || o.Deck == past.Deck
	switch {
	case samePlayers && sameDeck:
		return m.resume()
	case past.Over:
		if samePlayers {
			asked.Players = past.Players
		}
		return m.start(asked)
	case samePlayers:
		return fmt.Errorf("its game is not over, and has the %v deck: leave out --deck, or name a new log", past.Deck)
	}
	return fmt.Errorf("its game is not over, and has other players (%s): leave out --players, or name a new log", strings.Join(past.Players, ", "))
}

func samePerson(a, b string) bool { return names.Key(a) == names.Key(b) }

func (m *Match) resume() error {
	m.expectLoggedTable()
	m.told = told{dealtWhole: len(m.standing.Takes) > 0 || len(m.standing.Table) >= m.standing.Deck.TableSize()}
	m.resetReveal()
	text := "the game resumes after " + english.Count(len(m.standing.Takes), "take")
	resumed := game.Event{Kind: game.Resumed, Text: text, Players: m.standing.Players, Video: m.options.Video}
	// The picture may have turned since these seats were first given. So running the same command again must not bring them back.
	seats := m.options.Seats
	if len(seats) == 0 || slices.Equal(seats, m.ledger.OpeningSeats()) {
		return m.try(resumed)
	}
	resumed.Seats, m.told.newSeats = slices.Clone(seats), seats
	return cmp.Or(m.try(resumed), m.try(m.seating(seats)))
}

// rematch starts the next game, with the players where they now sit.
func (m *Match) rematch() {
	s, opening := m.standing, m.ledger.OpeningSeats()
	if len(opening) == 0 {
		opening = s.Seats
	}
	_ = m.start(game.Event{Players: s.Players, Seats: opening, Deck: s.Deck, Rules: s.Rules}) // these have started a game before
	if !slices.Equal(s.Seats, m.standing.Seats) {
		moved := m.seating(s.Seats)
		moved.Automatic = true
		m.play(moved)
	}
}

// start begins a game with the players, seats, deck and rules of an event.
func (m *Match) start(e game.Event) error {
	players := e.Players
	for i, name := range players {
		// An old log may have two spellings of a name as two players, and those may go on to their next game.
		if j := slices.IndexFunc(players, func(other string) bool { return samePerson(name, other) }); j < i && !slices.Equal(players, m.standing.Players) {
			return fmt.Errorf("%q and %q are one name: give one of them another", players[j], name)
		}
	}
	e.Kind, e.Text = game.Start, "a new game"
	if e.Deck == game.Junior {
		e.Text = "a new Junior game"
	}
	if len(players) > 0 {
		e.Text += ": " + strings.Join(players, ", ")
	}
	e.Players, e.Seats = slices.Clone(players), slices.Clone(e.Seats)
	e.Date, e.Video = time.Now().Truncate(time.Second), m.options.Video
	if err := m.try(e); err != nil {
		return err
	}
	m.window.Forget(m.now+1, func(int) bool { return false })
	clear(m.takes)
	clear(m.arms)
	m.album.takes, m.calls, m.told = nil, nil, told{scores: m.standing.Scores, blind: m.told.blind, turn: m.told.turn}
	m.resetReveal()
	return nil
}

// resetReveal goes back to what is given away unasked when a game starts or resumes.
func (m *Match) resetReveal() {
	switch {
	case m.options.Reveal != nil:
		m.reveal = *m.options.Reveal
	case len(m.standing.Players) == 0:
		m.reveal = solver.RevealAll
	default:
		m.reveal = solver.RevealNone
	}
}

// Look takes the next frame, and keeps no reference to it. About eight a second are best. Times must not go back.
func (m *Match) Look(frame raster.Image, at time.Duration) ([]game.Event, error) {
	observed, err := m.observer.Look(frame, at)
	if err != nil {
		return nil, err
	}
	if m.options.Observed != nil {
		m.options.Observed(observed)
	}
	if m.options.Pictures {
		m.album.see(frame, at, observed.Settled)
	}
	return m.Observe(observed)
}

// Observe is Look for a frame whose observations are already made.
func (m *Match) Observe(f observation.Frame) ([]game.Event, error) {
	m.now = max(m.now, f.At)
	news := slices.ContainsFunc(f.Stays, m.isNews)
	m.window.Add(f)
	m.forget()
	if f.Remap != nil || hasMoved(m.shownPose, f.ToPicture) {
		m.shownPose = f.ToPicture
	}
	m.tellView(f)
	if news || m.told.waiting || m.now-m.told.takenAt < wayBackTime {
		m.follow()
	}
	m.refreshState()
	m.chargeLateCaller()
	return m.flush(), nil
}

// Note tells of something that is no part of the game, such as game.Lost.
func (m *Match) Note(kind game.Kind, text string, at time.Duration) ([]game.Event, error) {
	m.now = max(m.now, at)
	m.play(game.Event{Kind: kind, Text: text})
	return m.flush(), nil
}

// Finish tells the end of a game that was still waiting for answers, since none will come.
func (m *Match) Finish() ([]game.Event, error) {
	m.told.playedOut = m.standing.Over
	m.tellEnd(false)
	return m.flush(), nil
}

// try gives an event to the ledger and to the caller, unless the ledger refuses it.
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

// play is try for an event that the ledger cannot refuse.
func (m *Match) play(e game.Event) {
	if err := m.try(e); err != nil {
		panic(fmt.Sprintf("match: an illegal %s: %v", e.Kind, err))
	}
}

// flush adds the scores and the end where they are news, and hands over the call's events.
func (m *Match) flush() []game.Event {
	m.tellScores()
	m.tellEnd(m.options.Attended)
	events := m.events
	m.events = nil
	return events
}

func (m *Match) edition() solver.Edition {
	if len(m.seen.Table.Cards) == 0 {
		return m.standing.Edition
	}
	return m.seen.Table.Edition
}

func (m *Match) list(faces []solver.Card) string {
	names := make([]string, len(faces))
	for i, face := range faces {
		names[i] = m.edition().Name(face)
	}
	return strings.Join(names, ", ")
}
