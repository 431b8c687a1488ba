package game

import (
	"time"

	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// Kind is the name of an event. Logs hold these names, so none can ever change.
type Kind string

// What happened at the table.
const (
	Start     Kind = "start"
	Resumed   Kind = "resumed"
	Midway    Kind = "midway"
	Dealt     Kind = "dealt"
	Taken     Kind = "taken"
	Removed   Kind = "removed"
	Withdrawn Kind = "withdrawn"
	Cleared   Kind = "cleared"
	Stalled   Kind = "stalled"
	Turned    Kind = "turned"
	Called    Kind = "called"
)

// Edits, which players can make and undo. A Taken that is ByHand is one too.
const (
	Assigned  Kind = "assigned"
	Amended   Kind = "amended"
	Struck    Kind = "struck"
	Restored  Kind = "restored"
	Charged   Kind = "charged"
	Adjusted  Kind = "adjusted"
	Corrected Kind = "corrected"
	Seated    Kind = "seated"
	Stopped   Kind = "stopped"
)

// The two ways to undo. Only older logs hold Undone.
const (
	Undone   Kind = "undone"   // takes back the last Assigned, Charged or Stopped that still stood
	Reverted Kind = "reverted" // takes back the last edit by a player that still stood
)

// What players asked to be told.
const (
	Hinted   Kind = "hinted"
	NoSet    Kind = "no-set"
	LastCard Kind = "last-card"
)

// The events that change nothing in the game.
const (
	Table   Kind = "table"
	Added   Kind = "added"
	Back    Kind = "returned"
	Discard Kind = "discarded"
	Scored  Kind = "scores"
	Ended   Kind = "end"
	Lost    Kind = "lost"
	Found   Kind = "found"
	Blind   Kind = "blind"
	Sighted Kind = "sighted"
)

// Event is one thing that happened in a game. docs/events.md says which kind has which fields.
type Event struct {
	Kind Kind
	Time time.Duration // into the source
	Text string        // the event in a line, for people
	// Edition names the event's cards.
	Edition solver.Edition

	Players []string
	Seats   []Side
	Deck    Deck
	Rules   HouseRules
	Date    time.Time
	Video   string // the fingerprint of a file

	Take    int
	Cards   []vision.Card
	Verdict *solver.Verdict
	Player  string
	Points  int
	// Side and Bearing say where a take's arm came from, if that was seen.
	Side    Side
	Bearing *Bearing
	// Call is the number of the call that is made, picked up or charged for.
	Call int
	// Unsettled is true of a take that scores nothing until it is Amended.
	Unsettled bool
	ByHand    bool
	// Automatic is true of an edit that the program made, and no player.
	Automatic bool
	// WholeSeat is true of an Assigned that speaks of all takes from that take's seat.
	WholeSeat bool
	// Place is what the reader had made of the place that is Corrected.
	Place *Place
	// SetAside is true if that place holds a card, but one that is out of play.
	SetAside bool
	// InPlay is true if it only says that the card is in play, and leaves its face as it was read.
	InPlay bool
	// Turn says how the picture has Turned.
	Turn Turn
	// Reason says why the camera is Blind.
	Reason string

	Table  *vision.Table
	Reveal solver.Reveal
	// Letters names the sets of Table, by their ids.
	Letters map[[3]int]string

	Undealt   *int // nil if the deck is unknown
	Scores    []Score
	Penalties int
	Winners   []string
	// Unassigned and Undecided count the takes that, at the end, lack a player or a verdict.
	Unassigned, Undecided int
	// Unfinished is true of the end of a solo game that was stopped early.
	Unfinished bool
}

// HouseRules are what the players agree on at the start. The zero value is the usual game.
type HouseRules struct {
	// CallTime is how long a player who calls "Set!" has to begin picking up. With 0, calls are not kept.
	CallTime time.Duration
	// NoPenalty makes a wrong call cost nothing.
	NoPenalty bool
	// HeadStart holds the points that each player begins with, or is empty.
	HeadStart []int
}

// Score is one player's points.
type Score struct {
	Player string
	Points int
}

// Place is a spot on the table, and how it was read.
type Place struct {
	ID      int
	Corners vision.Quad
	Face    *solver.Card // nil if it was unreadable
}

// Faces returns the faces of some cards.
func Faces(cards []vision.Card) []solver.Card {
	faces := make([]solver.Card, len(cards))
	for i, c := range cards {
		faces[i] = c.Face
	}
	return faces
}

// undoable reports whether players may take the event back: it is their own edit, or any charge.
func (e *Event) undoable() bool {
	switch e.Kind {
	case Assigned, Amended, Struck, Restored, Adjusted, Corrected, Seated, Stopped:
		return !e.Automatic
	}
	return e.ByHand || e.Kind == Charged
}
