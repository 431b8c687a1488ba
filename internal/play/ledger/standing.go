package ledger

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/setcv/setcv/internal/english"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/solver/game"
	"github.com/setcv/setcv/vision"
)

// Standing is the game at one moment, as a plain value.
type Standing struct {
	Players []string
	Seats   []Side    // given or learned, one for each player
	Date    time.Time // zero if the log has none
	Deck    game.Deck
	Edition solver.Edition

	Scores    []int
	Penalties int // of the solo game
	Undealt   int // cards in the deck, if DeckKnown
	DeckKnown bool
	Due       int           // cards that the dealer owes
	Table     []solver.Card // in the order of their deal
	// Loose holds the cards that left the table in no take, newest first.
	Loose []solver.Card

	Takes []Take // oldest first, the struck ones too
	// Questions and Unsettled hold the numbers of the takes that wait for a player or a verdict, newest first.
	Questions, Unsettled []int

	Hint *solver.Reveal // the level asked for, until a set is taken or cards join a table with none
	Undo string         // what an undo would take back

	JustAdded bool // the last deal added three cards to a full table
	Cleared   bool // the table was cleared since the last take
	Stopped   bool // the players ended the game
	// Over is true if the rules say so. End follows once that has been told.
	Over bool
	End  *End
}

// End is how a game came out.
type End struct {
	// Winners is empty while the open takes could change it, and if the solo player lost.
	Winners []int
	// Unassigned and Unsettled count the takes that lack a player or a verdict.
	Unassigned, Unsettled int
	Text                  string
}

// Standing returns the game as it stands. There must be one.
func (l *Ledger) Standing() Standing {
	r := l.replay()
	s := Standing{
		Players: r.Players(), Seats: r.knownSeats(), Date: l.start.Date, Deck: l.start.Deck, Edition: l.edition,
		Scores: r.Scores(), Penalties: r.Penalties(), Table: r.Table(), Loose: slices.Clone(r.loose), Takes: r.takes(l.edition),
		Hint: r.hint, JustAdded: r.added, Cleared: r.cleared, Stopped: r.stopped, Over: r.Over(),
	}
	slices.Reverse(s.Loose)
	s.Undealt, s.DeckKnown = r.Deck()
	if s.DeckKnown && len(s.Table) > 0 && !s.Over {
		if s.Due = r.Due(); r.noSet {
			s.Due = min(max(s.Due, 3), s.Undealt)
		} else if n := len(s.Takes); n > 0 && s.Takes[n-1].Outcome == game.Held && !s.Takes[n-1].Struck {
			s.Due = min(max(0, s.Deck.TableSize()-len(s.Table)-3), s.Undealt) // a wrong call's cards go back
		}
	}
	for _, t := range slices.Backward(s.Takes) {
		if t.Asking {
			s.Questions = append(s.Questions, t.Number)
		}
		if t.Verdict == solver.CannotTell && !t.Struck && len(s.Players) > 0 {
			s.Unsettled = append(s.Unsettled, t.Number)
		}
	}
	if i := l.undoneBy(Reverted); i >= 0 {
		s.Undo = l.moves[i].Text
	}
	if l.ending != nil {
		s.End = new(l.Result(s))
	}
	return s
}

// Take returns the take that has a number, if there is one.
func (s Standing) Take(number int) (Take, bool) {
	i, found := slices.BinarySearchFunc(s.Takes, number, func(t Take, number int) int { return t.Number - number })
	if !found {
		return Take{}, false
	}
	return s.Takes[i], true
}

// Scoreboard returns the scores with their players' names.
func (s Standing) Scoreboard() []Score {
	board := make([]Score, len(s.Players))
	for player, name := range s.Players {
		board[player] = Score{name, s.Scores[player]}
	}
	return board
}

// Ending returns the Ended event that still holds, or nil.
func (l *Ledger) Ending() *Event { return l.ending }

// Readings returns the cards of a take as they were last named, with their doubts.
func (l *Ledger) Readings(take int) []vision.Card {
	return slices.Clone(l.replay().entries[take-1].cards)
}

// LastCard names the one card that is left in the deck.
func (l *Ledger) LastCard() (game.Last, error) { return l.replay().LastCard() }

// Result returns how a game that is over came out. s is its Standing.
func (l *Ledger) Result(s Standing) End {
	end, open := End{Winners: l.replay().Winners(), Unsettled: len(s.Unsettled)}, len(s.Unsettled)
	for _, t := range s.Takes {
		if t.Asking && (t.Outcome != game.Discarded || t.Verdict == solver.CannotTell) {
			if end.Unassigned++; t.Verdict != solver.CannotTell {
				open++
			}
		}
	}
	if open > 0 && open >= s.lead() {
		end.Winners, end.Text = nil, "game over, with no winner yet: "+end.Open()
		return end
	}
	if end.Text = "game over" + s.outcome(end.Winners); open > 0 {
		end.Text += ", even with " + end.Open()
	}
	return end
}

// Open says what the takes lack, or is empty.
func (e End) Open() string {
	var lacks []string
	if e.Unassigned > 0 {
		lacks = append(lacks, english.Count(e.Unassigned, "take")+" without a player")
	}
	if e.Unsettled > 0 {
		lacks = append(lacks, english.Count(e.Unsettled, "take")+" without a verdict")
	}
	return english.List(lacks)
}

// lead returns how many open takes it needs at least to change who wins: each is worth one point.
func (s Standing) lead() int {
	if len(s.Players) == 1 {
		if s.Penalties == 0 {
			return len(s.Takes) + 1 // no verdict gives a penalty
		}
		return s.Penalties
	}
	ranked := slices.Sorted(slices.Values(s.Scores))
	return ranked[len(ranked)-1] - ranked[len(ranked)-2]
}

func (s Standing) outcome(winners []int) string {
	names := make([]string, len(winners))
	for i, player := range winners {
		names[i] = s.Players[player]
	}
	switch {
	case len(s.Players) == 0:
		return ""
	case len(names) == 0 && s.Penalties == 1:
		return ": " + s.Players[0] + " loses, with 1 penalty left"
	case len(names) == 0:
		return fmt.Sprintf(": %s loses, with %d penalties left", s.Players[0], s.Penalties)
	case len(names) == 1:
		return ": " + names[0] + " wins"
	default:
		return ": " + english.List(names) + " tie"
	}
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
