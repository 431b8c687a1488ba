package game

import (
	"slices"
	"time"

	"github.com/setcv/setcv/solver"
)

// Standing is the game at one moment, as a plain value. Its times are those of Take.At.
type Standing struct {
	Players []string
	Seats   []Side // given or learned, one for each player
	Seating Seating
	Date    time.Time // zero if the log has none
	Deck    Deck
	Rules   HouseRules
	Edition solver.Edition

	Scores    []int
	Tallies   []Tally // one for each player
	Penalties int     // of the solo game: one for each three cards added, less one for each set taken once the deck was empty
	Undealt   int     // cards in the deck, if DeckKnown
	DeckKnown bool
	Due       int           // cards that the dealer owes
	Table     []solver.Card // in the order of their deal
	// Loose holds the cards that left the table in no take, newest first.
	Loose []solver.Card

	Takes []Take // oldest first, the struck ones too
	// Questions and Unsettled hold the numbers of the takes that wait for a player or a verdict, newest first.
	Questions, Unsettled []int

	Hint *solver.Reveal // the level asked for, until a set is taken or cards join a table with none
	Undo string         // the text of the event that an undo would take back

	FirstDeal *time.Duration // nil until there was one
	LastMove  time.Duration  // the time of the last deal, take or resumption

	JustAdded bool // the last deal added three cards to a full table
	Cleared   bool // the table was cleared since the last take
	Stalled   bool // no set is left and no cards come, so the players are asked whether the game is over
	Stopped   bool // the players ended the game
	// Over is true if the rules say so. End follows once that has been told.
	Over bool
	End  *End

	playedOut bool // no set is left to find, and no card to deal
}

// Tally is what a player has done beside taking cards.
type Tally struct {
	// Calls counts the times that the player called "Set!" first, and PickedUp those that a take followed in time.
	Calls, PickedUp int
	// Charges counts the calls that cost a point because they were not picked up.
	Charges int
	// Adjustment is the sum of the points that were given or taken by hand.
	Adjustment int
}

// Standing returns the game as it stands. There must be one.
func (l *Ledger) Standing() Standing {
	r := l.replay()
	s := r.Standing
	s.Seats, s.Edition, s.Takes, s.Scores = r.sides(), l.edition, r.judgedTakes(l.edition), r.scores(r)
	s.Undealt, s.Over = r.undealt(), r.over()
	s.playedOut = r.noSetLeft() && (r.deckIsOut() || s.Stalled) || r.ended && !s.Stopped
	s.Loose = slices.Clone(r.loose)
	slices.Reverse(s.Loose)
	if len(s.Table) > 0 && !s.Over {
		s.Due = min(r.owed(), s.Undealt)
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
		s.End = new(s.Result())
	}
	return s
}

// owed returns how many cards the players wait for. The cards of a wrong call go back, and need no new ones.
func (r *replay) owed() int {
	owed := r.Deck.TableSize() - len(r.Table)
	if last := r.lastTake(); r.noSet {
		return max(owed, 3)
	} else if last != nil && last.Outcome == Held {
		owed -= len(last.Cards)
	}
	return max(0, owed)
}

// judgedTakes returns the takes, but for those that were added by hand and undone.
func (r *replay) judgedTakes(edition solver.Edition) []Take {
	players, takes := len(r.Players), make([]Take, 0, len(r.takes))
	for _, t := range r.takes {
		if t.undone {
			continue
		}
		t.judge(edition)
		t.Player, t.Points = t.owner(players), t.points(r.Rules)
		// The question about a discard lapses with the next take, and a take that is worth nothing needs no player.
		moot := t.Struck || !t.unsettled && (t.Points == 0 || t.Outcome == Discarded && t.Number != r.lastTake().Number)
		t.Asking = players > 1 && !t.Answered && t.Presumed == Nobody && !moot
		takes = append(takes, t)
	}
	return takes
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
