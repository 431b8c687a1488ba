package referee

import (
	"time"

	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// Kind is a sort of finding.
type Kind int

// The kinds of finding.
const (
	// Dealt cards came onto the table. They may have been taken and put back.
	Dealt Kind = iota
	// Taken cards are three that were picked up together, set or not. They were Dealt before.
	Taken
	// Retracted says that the finding Take did not happen. Its cards count as on the table again.
	Retracted
	// Reread says that a card that was dealt as Was now reads otherwise, or was corrected.
	Reread
	// Withdrawn cards were phantoms, or went unseen and are no set.
	Withdrawn
	// Removed cards were seen to leave, and were no take.
	Removed
	// Cleared cards left because the table was cleared or dealt anew.
	Cleared
)

func (k Kind) String() string {
	return [...]string{"dealt", "taken", "retracted", "reread", "withdrawn", "removed", "cleared"}[k]
}

// Finding is something that happened on the table.
type Finding struct {
	ID   int // from 1
	Kind Kind
	At   time.Duration
	// Cards have the id 0 and no corners if they are known only from Resume.
	Cards []vision.Card
	Take  int
	Was   solver.Card

	// Before and Hand are the times of frames that show taken cards still lying
	// there, and the hand on them. Both are At if the take was not seen.
	Before, Hand time.Duration
	// Arms holds where each arm came from that reached all three taken cards.
	Arms []Bearing
}
