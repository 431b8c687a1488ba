package ledger

import (
	"fmt"
	"slices"
	"strings"

	"github.com/setcv/setcv/solver/game"
)

// Side is an edge or a corner of the picture, or empty if it is unknown.
type Side string

// Sides holds every side, each next to its neighbours.
var Sides = [8]Side{"bottom", "bottom-left", "left", "top-left", "top", "top-right", "right", "bottom-right"}

// ParseSide reads a side, such as "top", "Top left" or "left-top".
func ParseSide(name string) (Side, error) {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return r == '-' || r == '_' || r == ' ' })
	for range 2 {
		if side := Side(strings.Join(words, "-")); slices.Contains(Sides[:], side) {
			return side, nil
		}
		slices.Reverse(words)
	}
	return "", fmt.Errorf("%.40q is not top, bottom, left, right, or a corner such as top-left", name)
}

// Mirrored returns the side with left and right swapped.
func (s Side) Mirrored() Side {
	return Side(strings.NewReplacer("left", "right", "right", "left").Replace(string(s)))
}

// Near reports whether two sides are the same or neighbours.
func (s Side) Near(other Side) bool {
	i, j := slices.Index(Sides[:], s), slices.Index(Sides[:], other)
	return i >= 0 && j >= 0 && (i-j+1+len(Sides))%len(Sides) <= 2
}

// seat returns the seat that a player was given.
func (r *replay) seat(player int) Side {
	if len(r.seats) == 0 {
		return ""
	}
	return r.seats[player]
}

// teaches reports whether a take's answer says where a player sits now.
func (r *replay) teaches(e *entry) bool {
	return e.index >= r.seated && e.answeredAt >= 0 && e.answer != game.Nobody && e.taken.Side != "" && !e.struck
}

// answeredFor reports whether the players have given a take from a side to a player, since they last took their seats.
func (r *replay) answeredFor(side Side, player int) bool {
	return slices.ContainsFunc(r.entries, func(e *entry) bool { return r.teaches(e) && e.taken.Side == side && e.answer == player })
}

// candidates returns the players who sit at a side. Where nobody was seated, the answers tell.
func (r *replay) candidates(side Side) (players []int) {
	if side == "" || len(r.players) < 2 {
		return nil
	}
	for player := range r.players {
		if seat := r.seat(player); seat == side || seat == "" && r.answeredFor(side, player) {
			players = append(players, player)
		}
	}
	return players
}

// Occupied returns the sides at which somebody is known to sit, and whether that is known of every player.
func (l *Ledger) Occupied() (sides []Side, all bool) {
	r := l.replay()
	for _, side := range Sides {
		if len(r.candidates(side)) > 0 {
			sides = append(sides, side)
		}
	}
	return sides, len(sides) > 0 && !slices.Contains(r.knownSeats(), "")
}

// Owner returns the one player whose arm comes from a side, or game.Nobody.
func (l *Ledger) Owner(side Side) int {
	if players := l.replay().candidates(side); len(players) == 1 {
		return players[0]
	}
	return game.Nobody
}

// Credit is a take that should go to a player unasked, or no longer should.
type Credit struct{ Take, Player int }

// Credits returns what follows from the seats and answers for the takes that nobody answered for:
// an open one goes to its side's owner, and one whose grounds are gone is asked about again.
func (l *Ledger) Credits() (credits []Credit) {
	r := l.replay()
	if len(r.players) < 2 {
		return nil
	}
	played := r.Takes()
	for _, e := range r.entries {
		if e.played == 0 || e.answeredAt >= 0 || e.index < r.seated { // older takes are from other seats
			continue
		}
		owner := l.Owner(e.taken.Side)
		if e.presumed == game.Nobody {
			if owner != game.Nobody && (played[e.played-1].Outcome != game.Discarded || e.unsettled) {
				credits = append(credits, Credit{e.taken.Take, owner})
			}
		} else if !slices.Contains(r.candidates(e.taken.Side), e.presumed) {
			credits = append(credits, Credit{e.taken.Take, owner})
		}
	}
	return credits
}

// knownSeats returns each player's seat as given, or else the side of the last take that was answered with them.
func (r *replay) knownSeats() []Side {
	seats := make([]Side, len(r.players))
	for _, e := range r.entries {
		if r.teaches(e) {
			seats[e.answer] = e.taken.Side
		}
	}
	for player, seat := range r.seats {
		if seat != "" {
			seats[player] = seat
		}
	}
	return seats
}

// Seats returns the seats as they were last given.
func (l *Ledger) Seats() []Side { return l.replay().seats }
