package referee

import (
	"fmt"
	"slices"
	"strings"

	"github.com/setcv/setcv/solver/game"
)

// Standing is the game at one moment, as a plain value.
type Standing struct {
	Scores    []Score
	Penalties int
	Deck      *int // nil if unknown
	Due       int  // cards that the dealer owes
	// Questions are the takes that wait for "whose?", oldest first.
	Questions []game.Take
	// Result names the winner, once the end has been told.
	Result string
}

// Standing returns the game as it stands.
func (r *Referee) Standing() Standing {
	s := Standing{Scores: r.scoreboard(), Penalties: r.game.Penalties(), Deck: r.deck(), Questions: r.game.questions()}
	if r.ending != nil {
		s.Result = r.result()
	} else if s.Deck != nil && len(r.game.Table()) > 0 {
		s.Due = r.game.Due()
	}
	return s
}

func (r *Referee) deck() *int {
	if cards, known := r.game.Deck(); known {
		return &cards
	}
	return nil
}

func (r *Referee) scoreboard() []Score {
	board := []Score{}
	players := r.game.Players()
	for player, score := range r.game.Scores() {
		board = append(board, Score{players[player], score})
	}
	return board
}

func (r *Referee) scored(kind Kind) Event {
	e := Event{Kind: kind, Scores: r.scoreboard(), Deck: r.deck()}
	if len(e.Scores) == 1 {
		e.Penalties = new(r.game.Penalties())
	}
	return e
}

func (r *Referee) tellScores() {
	scores := r.game.Scores()
	if slices.Equal(scores, r.scores) {
		return
	}
	r.scores = scores
	e := r.scored(Scores)
	words := make([]string, len(e.Scores))
	for i, s := range e.Scores {
		words[i] = fmt.Sprint(s.Player, " ", s.Score)
	}
	e.Text = "scores: " + strings.Join(words, ", ")
	r.tell(e)
}

// tellEnd names the winner, and does so again if a late answer changes the scores.
func (r *Referee) tellEnd(waitForAnswers bool) {
	if !r.game.Over() {
		r.ending = nil
		return
	}
	open := slices.DeleteFunc(r.game.questions(), func(t game.Take) bool { return t.Outcome == game.Discarded })
	if !r.game.stopped && r.ending == nil {
		// That no set is left can be said only of a table that was read for certain.
		sure := r.game.cleared || len(r.game.Table()) == 0 || r.seen.Settled && r.seen.Table.Certain() && len(r.left) == 0
		if !sure || waitForAnswers && len(open) > 0 {
			return
		}
	}
	if r.ending != nil && slices.Equal(r.ending, r.game.Scores()) {
		return
	}
	r.ending = r.game.Scores()
	e := r.scored(End)
	e.Text, e.Winners, e.Unassigned = r.result(), r.winners(), len(open)
	r.tell(e)
}

func (r *Referee) winners() []string {
	names := []string{}
	for _, player := range r.game.Winners() {
		names = append(names, r.game.Players()[player])
	}
	return names
}

func (r *Referee) result() string {
	players, winners := r.game.Players(), r.winners()
	switch last := len(winners) - 1; {
	case len(players) == 0:
		return "game over"
	case len(winners) == 0:
		return "game over: " + players[0] + " loses, with " + counted(r.game.Penalties(), "penalty", "penalties") + " left"
	case last == 0:
		return "game over: " + winners[0] + " wins"
	default:
		return "game over: " + strings.Join(winners[:last], ", ") + " and " + winners[last] + " tie"
	}
}
