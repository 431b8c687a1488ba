// Package game holds the rules of SET. It keeps a game as a list of events, and
// derives all else from it: the takes, the scores, the deck and the open questions.
// An edit is one more event, and the game is played again with it in force. So a
// live game, a resumed one and a report on its log cannot disagree.
package game

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/setcv/setcv/solver"
)

const (
	// MaxPlayers is the most that can play.
	MaxPlayers = 20
	// MaxPoints is the most that one adjustment or head start gives or takes: more than a game has.
	MaxPoints = 99
	// Nobody stands where the index of a player is wanted and there is none.
	Nobody = -1
)

// Ledger holds one game: the latest that was started. The zero value has none
// yet. It is not safe for use by several goroutines at once.
type Ledger struct {
	start   Event
	moves   []move
	takes   int // numbers given out
	calls   int
	edition solver.Edition
	ending  *Event           // the Ended that still holds
	certain map[cardSet]bool // the tables that were read for certain

	// A source's time starts anew on resuming; the time of play runs on.
	sourceTime, playTime time.Duration
	video                string // that sourceTime refers to

	cached *replay // nil after a change
}

// move is an event that bears on the game.
type move struct {
	Event
	at     time.Duration // of play
	undone bool
}

// Started reports whether there is a game.
func (l *Ledger) Started() bool { return l.start.Kind == Start }

// Position returns the time of the last event, and the fingerprint of the video that it refers to.
func (l *Ledger) Position() (at time.Duration, video string) { return l.sourceTime, l.video }

// PlayTime converts a time of the source, from the last event on, to the time of play that Take.At has.
func (l *Ledger) PlayTime(at time.Duration) time.Duration { return l.playTime + at - l.sourceTime }

// OpeningSeats returns the seats that the game was started with, or last resumed with.
func (l *Ledger) OpeningSeats() []Side {
	for _, m := range slices.Backward(l.moves) {
		if m.Kind == Resumed && len(m.Seats) > 0 {
			return m.Seats
		}
	}
	return l.start.Seats
}

// NextTake returns the number of the next take.
func (l *Ledger) NextTake() int { return l.takes + 1 }

// NextCall returns the number of the next call.
func (l *Ledger) NextCall() int { return l.calls + 1 }

// Ending returns the Ended event that still holds, or nil.
func (l *Ledger) Ending() *Event { return l.ending }

// Apply adds an event, or refuses it and changes nothing. It passes over kinds that it does not know.
func (l *Ledger) Apply(e Event) error {
	if err := l.Check(e); err != nil {
		return err
	}
	switch e.Kind {
	case Start:
		*l = Ledger{start: e, sourceTime: e.Time, video: e.Video, certain: map[cardSet]bool{}}
	case Resumed:
		l.sourceTime, l.video = e.Time, e.Video
	}
	l.playTime += max(0, e.Time-l.sourceTime)
	l.sourceTime = e.Time
	if slices.ContainsFunc(Faces(e.Cards), func(c solver.Card) bool { return c.Shape == solver.Diamond }) {
		l.edition = e.Edition // the editions differ in no other name
	}
	l.record(e)
	if l.ending != nil && !l.replay().over() {
		l.ending = nil
	}
	return nil
}

func (l *Ledger) record(e Event) {
	switch e.Kind {
	case Table:
		if e.Table != nil && e.Table.Certain() {
			l.certain[setOf(Faces(e.Table.Cards))] = true
		}
		return
	case Ended:
		l.ending = &e
		return
	case Undone, Reverted:
		l.undo(l.undoneBy(e.Kind))
		return
	case Taken:
		l.takes++
		e.Take = l.takes
	case Called:
		l.calls++
		e.Call = l.calls
	case Resumed, Midway, Dealt, Removed, Withdrawn, Cleared, Stalled, Turned, Hinted, NoSet:
	case Assigned, Amended, Struck, Restored, Charged, Adjusted, Corrected, Seated, Stopped:
	default:
		return
	}
	l.moves, l.cached = append(l.moves, move{Event: e, at: l.playTime}), nil
}

// undo takes back a move. If that is an answer to "whose?", the automatic assignments that came straight after it go too.
func (l *Ledger) undo(i int) {
	l.moves[i].undone, l.cached = true, nil
	for next := i + 1; l.moves[i].Kind == Assigned && next < len(l.moves) && l.moves[next].Kind == Assigned && l.moves[next].Automatic; next++ {
		l.moves[next].undone = true
	}
}

// Check refuses an event that could not be played.
func (l *Ledger) Check(e Event) error {
	players := l.start.Players
	switch {
	case e.Kind == Start:
		if err := CheckSetup(e.Players, e.Rules); err != nil {
			return err
		}
		players = e.Players
	case !l.Started():
		return errors.New("no game has started")
	}
	is := func(kinds ...Kind) bool { return slices.Contains(kinds, e.Kind) }
	switch faces := Faces(e.Cards); {
	case is(Start, Seated) && len(e.Seats) > 0 && len(e.Seats) != len(players):
		return fmt.Errorf("there must be a seat for each of the %d players, not %d", len(players), len(e.Seats))
	case slices.ContainsFunc(e.Seats, func(s Side) bool { return s != "" && !slices.Contains(Sides[:], s) }):
		return errors.New("a seat is top, bottom, left, right, or a corner such as top-left")
	case is(Taken, Amended) && len(faces) != 3:
		return fmt.Errorf("a take has 3 cards, not %d", len(faces))
	case is(Taken, Amended) && (faces[0] == faces[1] || slices.Contains(faces[:2], faces[2])):
		return fmt.Errorf("a take has three different cards, since %w", ErrCardTwice)
	case (is(Assigned, Amended, Struck, Restored) || is(Withdrawn) && e.Take != 0) && (e.Take < 1 || e.Take > l.takes):
		return fmt.Errorf("there is no take %d", e.Take)
	case is(Charged, Adjusted, Called) && !slices.Contains(players, e.Player):
		return fmt.Errorf("there is no player %.40q", e.Player)
	case is(Corrected) && e.Place == nil:
		return errors.New("a correction needs a place")
	case is(Undone, Reverted) && l.undoneBy(e.Kind) < 0:
		return errors.New("there is nothing to undo")
	}
	return nil
}

// CheckSetup refuses players and rules that no game can start with.
func CheckSetup(players []string, rules HouseRules) error {
	if len(players) > MaxPlayers {
		return fmt.Errorf("%d players are too many: at most %d can play", len(players), MaxPlayers)
	}
	for i, name := range players {
		if strings.TrimSpace(name) == "" {
			return errors.New("a player's name is blank")
		}
		if slices.Index(players, name) < i {
			return fmt.Errorf("two players are named %q", name)
		}
	}
	switch head := rules.HeadStart; {
	case rules.CallTime < 0 || rules.CallTime > time.Minute:
		return errors.New("the time to pick up a set is at most a minute")
	case len(head) > 0 && len(head) != len(players):
		return fmt.Errorf("there must be a head start for each of the %d players, not %d", len(players), len(head))
	case len(head) > 0 && (slices.Min(head) < 0 || slices.Max(head) > MaxPoints):
		return fmt.Errorf("a head start is 0 to %d points", MaxPoints)
	}
	return nil
}

// undoneBy returns the index of the move that an Undone or a Reverted would take back, or -1.
func (l *Ledger) undoneBy(kind Kind) int {
	for i := len(l.moves) - 1; i >= 0; i-- {
		m := &l.moves[i]
		old := m.Kind == Assigned || m.Kind == Charged || m.Kind == Stopped
		if !m.undone && (kind == Undone && old || kind == Reverted && m.undoable() && !l.isVoidCharge(m)) {
			return i
		}
	}
	return -1
}

// isVoidCharge reports whether a move is the charge for a call whose take was told after all.
func (l *Ledger) isVoidCharge(m *move) bool {
	return m.Kind == Charged && m.Call != 0 && l.replay().pickedUp(m.Call)
}

// Corrections returns the Corrected events that were not undone, oldest first. An undo can only take the last away.
func (l *Ledger) Corrections() (corrections []Event) {
	for _, m := range l.moves {
		if m.Kind == Corrected && !m.undone {
			corrections = append(corrections, m.Event)
		}
	}
	return corrections
}
