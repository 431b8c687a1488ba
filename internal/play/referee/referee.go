// Package referee follows a game through the steady tables of package track and
// the players' keys, and tells it as events. The rules are those of solver/game.
package referee

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/setcv/setcv/internal/play/track"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/solver/game"
	"github.com/setcv/setcv/vision"
)

// Options say what game is played, and before what.
type Options struct {
	Players []string // none to keep those of a resumed game, or else to only judge
	Midway  bool
	Video   string // the fingerprint of the file that is watched, if one is
	// Keys is true if players can answer "whose?", so that the end should wait for them.
	Keys bool
}

// Referee follows one game after another. It is not safe for use by several goroutines at once.
type Referee struct {
	// Reveal is how much of a table's sets its event gives away.
	Reveal solver.Reveal

	options Options
	game    record
	now     time.Duration
	video   string // that now refers to
	events  []Event

	seen    track.State
	settled vision.Table // as the last table event had it
	told    bool         // there has been a table event
	largest int          // the most places that a settled table has had
	left    []leaver
	unseen  map[solver.Card]time.Duration // cards of the game that are missing, since when

	scores []int // as last told
	ending []int // the scores with which the end was told, or nil
}

// New returns a referee. Replay may follow, and Begin must.
func New(options Options) *Referee {
	return &Referee{options: options, unseen: map[solver.Card]time.Duration{}}
}

// Replay takes an event of a log. It ignores kinds that it does not know.
func (r *Referee) Replay(e Event) error {
	if err := r.game.apply(e); err != nil {
		return err
	}
	r.now = time.Duration(math.Round(e.Time*1000)) * time.Millisecond
	switch e.Kind {
	case Start, Resumed:
		r.video = e.Video
	case End:
		r.ending = r.game.Scores()
	}
	if !r.game.Over() {
		r.ending = nil
	}
	return nil
}

// Begin resumes the game that was replayed, or starts one.
func (r *Referee) Begin() ([]Event, error) {
	if r.video == "" || r.video != r.options.Video {
		r.now = 0
	}
	players := r.options.Players
	switch {
	case r.game.Game != nil && (len(players) == 0 || slices.Equal(players, r.game.Players())):
		r.tell(Event{Kind: Resumed, Text: "the game resumes after " + counted(len(r.game.Takes()), "take", "takes"),
			Players: append([]string{}, r.game.Players()...), Video: r.options.Video})
	case r.game.Game != nil && !r.game.Over():
		return nil, fmt.Errorf("its game is not over, and has other players (%s): leave out --players, or name a new log",
			strings.Join(r.game.Players(), ", "))
	default:
		if _, err := game.New(players...); err != nil {
			return nil, err
		}
		r.start(players)
	}
	if r.options.Midway {
		r.joinMidway()
	}
	r.largest = len(r.game.Table())
	return r.flush(), nil
}

// Position returns how far into the source the game has been followed.
func (r *Referee) Position() time.Duration { return r.now }

func (r *Referee) start(players []string) {
	text := "a new game"
	if len(players) > 0 {
		text += ": " + strings.Join(players, ", ")
	}
	r.play(Event{Kind: Start, Text: text, Players: append([]string{}, players...), Video: r.options.Video})
	r.scores, r.ending = r.game.Scores(), nil
}

func (r *Referee) joinMidway() {
	if _, known := r.game.Deck(); known {
		r.play(Event{Kind: Midway, Text: "the game is under way, so the deck is unknown"})
	}
}

// play makes a move that is known to be legal, and tells it.
func (r *Referee) play(e Event) {
	if err := r.try(e); err != nil {
		panic(fmt.Sprintf("referee: an illegal %s: %v", e.Kind, err))
	}
}

// try makes a move and tells it, and what it did to earlier takes.
func (r *Referee) try(e Event) error {
	var before []game.Take
	if e.Kind == Dealt || e.Kind == Taken {
		before = r.game.Takes()
	}
	if err := r.game.apply(e); err != nil {
		return err
	}
	r.tell(e)
	for i, take := range r.game.Takes()[:len(before)] {
		switch take.Outcome {
		case before[i].Outcome:
		case game.Returned:
			r.tell(Event{Kind: Returned, Take: take.Number, Text: fmt.Sprintf("the cards of take %d went back", take.Number)})
		case game.Discarded:
			r.tell(Event{Kind: Discarded, Take: take.Number, Text: fmt.Sprintf("take %d was a discard", take.Number)})
		}
	}
	return nil
}

func (r *Referee) tell(e Event) {
	e.Time = float64(r.now.Milliseconds()) / 1000
	r.events = append(r.events, e)
}

// flush adds the scores and the end where they are news, and hands over the events.
func (r *Referee) flush() []Event {
	r.tellScores()
	r.tellEnd(r.options.Keys)
	events := r.events
	r.events = nil
	return events
}

// Finish returns the end of a game that was still waiting for an answer.
func (r *Referee) Finish() []Event {
	r.tellEnd(false)
	return r.flush()
}

// Note returns an event that is no part of the game, such as Lost.
func (r *Referee) Note(kind Kind, text string, at time.Duration) []Event {
	r.now = max(r.now, at)
	r.tell(Event{Kind: kind, Text: text})
	return r.flush()
}

// Answer says whose the oldest open take is: a player's index, or game.Nobody.
// In the solo game, where nothing is asked, it speaks of the latest take.
func (r *Referee) Answer(player int) ([]Event, error) {
	open := r.game.questions()
	if takes := r.game.Takes(); len(r.game.Players()) == 1 && len(takes) > 0 {
		open = takes[len(takes)-1:]
	}
	if len(open) == 0 {
		return nil, errors.New("no take is waiting for an answer")
	}
	e := Event{Kind: Assigned, Take: open[0].Number, Text: fmt.Sprintf("take %d is nobody's", open[0].Number)}
	if player != game.Nobody {
		var err error
		if e.Player, err = r.name(player); err != nil {
			return nil, err
		}
		e.Text = fmt.Sprintf("take %d goes to %s", e.Take, e.Player)
	}
	return r.command(e)
}

// Charge costs a player 1 for a call that was not picked up.
func (r *Referee) Charge(player int) ([]Event, error) {
	name, err := r.name(player)
	if err != nil {
		return nil, err
	}
	return r.command(Event{Kind: Charged, Player: name, Text: "a call that was not picked up costs " + name + " 1"})
}

// Stop ends the game.
func (r *Referee) Stop() ([]Event, error) {
	if r.game.stopped {
		return nil, errors.New("the game has been ended")
	}
	return r.command(Event{Kind: Stopped, Text: "the players ended the game"})
}

// Undo takes back the last Answer, Charge or Stop.
func (r *Referee) Undo() ([]Event, error) {
	e := Event{Kind: Undone}
	if i := r.game.undoable(); i >= 0 {
		e.Text = "undone: " + r.game.moves[i].Text
	}
	return r.command(e)
}

func (r *Referee) command(e Event) ([]Event, error) {
	if err := r.try(e); err != nil {
		return nil, err
	}
	return r.flush(), nil
}

func (r *Referee) name(player int) (string, error) {
	players := r.game.Players()
	if player < 0 || player >= len(players) {
		return "", fmt.Errorf("there is no player %d", player+1)
	}
	return players[player], nil
}
