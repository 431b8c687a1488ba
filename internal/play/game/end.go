package game

import (
	"fmt"
	"slices"

	"github.com/setcv/setcv/internal/english"
	"github.com/setcv/setcv/solver"
)

// End is how a game came out.
type End struct {
	// Winners is empty while the open takes could change it, and if the solo player did not beat the deck.
	Winners []int
	// Unassigned and Unsettled count the takes that lack a player or a verdict.
	Unassigned, Unsettled int
	// Unfinished is true of a solo game that was stopped while there were sets to find or cards to deal.
	Unfinished bool
	Text       string
}

// over reports whether the game was ended, or the deck is empty and no set is left.
func (r *replay) over() bool {
	return r.Stopped || r.ended || r.DeckKnown && r.undealt() == 0 && r.noSetLeft()
}

// noSetLeft counts the cards of a wrong call as in play, until they prove to be a discard.
func (r *replay) noSetLeft() bool {
	inPlay := r.Table
	if last := r.lastTake(); last != nil && last.Outcome == Held {
		inPlay = slices.Concat(inPlay, last.Cards[:])
	}
	return len(solver.Sets(inPlay)) == 0
}

// Result returns how a game that is over came out.
func (s Standing) Result() End {
	end, open := End{Unsettled: len(s.Unsettled)}, len(s.Unsettled)
	if len(s.Players) == 1 && !s.playedOut {
		return End{Unfinished: true, Text: "game over, unfinished: " + s.Players[0] + " stopped before the last set"}
	}
	for _, t := range s.Takes {
		if t.Asking && (t.Outcome != Discarded || t.Verdict == solver.CannotTell) {
			end.Unassigned++
			if t.Verdict != solver.CannotTell {
				open++
			}
		}
	}
	if open > 0 && open >= s.lead() {
		end.Text = "game over, with no winner yet: " + end.Open()
		return end
	}
	for player, score := range s.Scores {
		if score == slices.Max(s.Scores) && s.Penalties == 0 {
			end.Winners = append(end.Winners, player)
		}
	}
	end.Text = "game over" + s.outcome(end.Winners)
	if open > 0 {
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
