package game

import (
	"slices"
	"strings"
	"time"

	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// Outcome is what became of a take's cards.
type Outcome uint8

// The outcomes.
const (
	Won       Outcome = iota // a set, which scores 1
	Held                     // no set, and not back yet; costs 1
	Returned                 // back on the table: a wrong call costs 1, and a set scores nothing
	Discarded                // no set, and play went on without them; costs 1 only if the players say whose it was
)

// Take is three cards that left the table together, with every edit in force.
type Take struct {
	Number int
	At     time.Duration // of play since the game's start, which runs on across resumes
	Cards  [3]solver.Card
	// Readings holds the cards as they were last named, with their ids, places and doubts.
	Readings []vision.Card
	// Verdict is CannotTell while the take is unsettled, and scores nothing.
	Verdict  solver.Outcome
	Findings []solver.Finding
	Reason   string // why it is no set, or may be none
	Outcome  Outcome
	Player   int // or Nobody
	Points   int // that it gives its player
	Call     int // the number of the call that it picked up, or 0
	// Bearing says where the arm came from, or is nil. It turns with the picture.
	Bearing *Bearing

	Struck, ByHand, Amended bool
	// Vouched is true once a player has said what its cards are, or whether it counts.
	Vouched bool
	// Answered is true once a player has said whose it is, or has called it.
	Answered bool
	// Presumed is the player to whom its arm gave it, or Nobody.
	Presumed int
	// Asking is true while it waits for "whose?".
	Asking bool
	// Table is set in a History: the index in Tables of what lay there just before, or -1.
	Table int

	onTableAs [3]solver.Card // the names that the cards had when they were taken
	unsettled bool
	answer    int // the player that was named, if it is Answered
	undone    bool
}

// Valid reports whether the cards are a set.
func (t *Take) Valid() bool { return solver.IsSet(t.Cards[0], t.Cards[1], t.Cards[2]) }

func newTake(m *move) Take {
	t := Take{
		Number: m.Take, At: m.at, Bearing: m.Bearing, Call: m.Call, ByHand: m.ByHand, Vouched: m.ByHand,
		Outcome: Discarded, Player: Nobody, Presumed: Nobody, Table: -1, onTableAs: [3]solver.Card(Faces(m.Cards)), undone: m.undone,
	}
	if bearing, ok := m.Side.Bearing(); ok && t.Bearing == nil {
		t.Bearing = &bearing
	}
	t.name(m)
	return t
}

// name gives the take the cards of its Taken or of an Amended.
func (t *Take) name(m *move) {
	t.Cards, t.Readings, t.unsettled, t.Findings = [3]solver.Card(Faces(m.Cards)), m.Cards, m.Unsettled, nil
	if m.Verdict != nil {
		t.Findings = m.Verdict.Findings
	}
}

// judge fills in the verdict.
func (t *Take) judge(edition solver.Edition) {
	if !t.unsettled {
		findings := edition.Explain(t.Cards[0], t.Cards[1], t.Cards[2])
		t.Verdict, t.Findings = solver.Fails, findings[:]
		if t.Valid() {
			t.Verdict = solver.Stands
		}
	}
	t.Reason = Reason(t.Findings)
}

// points returns what the take is worth to whoever it belongs to.
func (t *Take) points(rules HouseRules) int {
	switch {
	case t.unsettled, t.Struck:
		return 0
	case t.Outcome == Won:
		return 1
	case !t.Valid() && !rules.NoPenalty:
		return -1
	}
	return 0
}

// owner returns whose the take is. An arm that discards three cards may have done so for everyone.
func (t *Take) owner(players int) int {
	switch {
	case t.Struck:
		return Nobody
	case t.Answered:
		return t.answer
	case t.Outcome == Discarded:
		return Nobody
	case players == 1:
		return 0
	}
	return t.Presumed
}

// backOn counts the take's cards that lie on a table.
func (t *Take) backOn(table []solver.Card) (back int) {
	for i, card := range t.Cards {
		if slices.Contains(table, card) || slices.Contains(table, t.onTableAs[i]) {
			back++
		}
	}
	return back
}

// Reason says in a line why three cards are no set, or may be none.
func Reason(findings []solver.Finding) string {
	var reasons []string
	for _, f := range findings {
		if f.Outcome != solver.Stands {
			reasons = append(reasons, f.String())
		}
	}
	return strings.Join(reasons, "; ")
}
