// Package stats works out what a game's history tells of its players: what they
// found and how fast, and what lay on the table that nobody saw.
package stats

import (
	"slices"
	"time"

	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/solver"
)

// Game is one game, finished or not.
type Game struct {
	game.History
	// Records has one for each of Players.
	Records []Record
	// Turns holds the takes that were not struck out.
	Turns []Turn
	// Offered counts the different sets that lay on the table, and Missed those of them that nobody picked up.
	Offered, Missed Kinds
	// Unseen holds the sets that Missed counts.
	Unseen []*Stay
	// Longest is the set that lay longest unseen, or nil if none lay for any time.
	Longest *Stay
	// Needless holds the tables to which three cards were added though they held a set.
	Needless []Table
	// Withheld is true if the sets that are still on the table are left out of all this, so that nothing may be said of there being none.
	Withheld bool
}

// Table is the cards on the table at some moment, and their sets.
type Table struct {
	game.Layout
	// Sets holds indices into Cards.
	Sets [][3]int
}

// Turn is a take, and the table that it was taken from.
type Turn struct {
	game.Take
	// From is nil for a take that was added by hand.
	From *Table
	// FoundIn is the pace of a won set: the time since the last take or deal. It is 0 for any other take, and where the log cannot tell.
	FoundIn time.Duration
	// Hinted is true if a hint had shown a card since the last set.
	Hinted bool
}

// Won reports whether the take was a set, and was kept.
func (t Turn) Won() bool { return t.Verdict == solver.Stands && t.Outcome == game.Won }

// Spoilers returns the features that keep a wrong call from being a set.
func (t Turn) Spoilers() []solver.Feature {
	if t.Verdict != solver.Fails {
		return nil
	}
	return solver.Failures(t.Cards[0], t.Cards[1], t.Cards[2])
}

// Of works out a game.
func Of(h game.History) Game {
	if h.End != nil && len(h.Takes) > 0 { // a game that is opened again after its end had no break
		h.Resumes = slices.DeleteFunc(slices.Clone(h.Resumes), func(at time.Duration) bool { return at >= h.Takes[len(h.Takes)-1].At })
	}
	return workOut(h, newStays(h, nil))
}

// SoFar is Of for players who may play on: it leaves out every set that is still on the table of an unfinished game.
func SoFar(h game.History) Game {
	if h.End != nil {
		return Of(h)
	}
	return workOut(h, newStays(h, h.Table))
}

func workOut(h game.History, stays *stays) Game {
	g := Game{History: h, Withheld: len(stays.secret) > 0}
	for _, stay := range stays.all {
		g.Offered.add(stay.Cards)
		if !stay.Seen {
			g.Missed.add(stay.Cards)
			g.Unseen = append(g.Unseen, stay)
		}
		if stay.Length() > 0 && (g.Longest == nil || stay.Length() > g.Longest.Length()) {
			g.Longest = stay
		}
	}
	for _, added := range h.Added {
		if table := stays.table(game.Layout{At: added.At, Cards: added.Table}); len(table.Sets) > 0 {
			g.Needless = append(g.Needless, table)
		}
	}
	g.Turns = turns(h, stays)
	for player := range h.Players {
		g.Records = append(g.Records, g.record(player))
	}
	return g
}

func turns(h game.History, stays *stays) []Turn {
	var turns []Turn
	lastSet := time.Duration(-1)
	for _, take := range h.Takes {
		if take.Struck {
			continue
		}
		turn := Turn{Take: take}
		if take.Table >= 0 {
			turn.From = new(stays.table(h.Tables[take.Table]))
		}
		if turn.Won() && turn.From != nil {
			if from := turn.From.At; watched(h, from, take.At) {
				turn.FoundIn = take.At - from
			}
			turn.Hinted = slices.ContainsFunc(h.Hints, func(hint game.Hint) bool {
				return hint.Reveal >= solver.RevealOne && lastSet < hint.At && hint.At <= take.At
			})
			lastSet = take.At
		}
		turns = append(turns, turn)
	}
	return turns
}

func (g *Game) record(player int) Record {
	r := Record{Name: g.Players[player], Games: 1, Points: g.Scores[player], Offered: g.Offered, Tally: g.Tallies[player]}
	if g.End != nil && slices.Contains(g.End.Winners, player) {
		if len(g.End.Winners) == 1 {
			r.Wins++
		} else {
			r.Ties++
		}
	}
	if len(g.Players) == 1 && g.End != nil && !g.End.Unfinished && len(g.Hints) == 0 && len(g.Tables) > 0 && len(g.Turns) > 0 {
		if from, until := g.Tables[0].At, g.Turns[len(g.Turns)-1].At; watched(g.History, from, until) {
			r.Fastest[g.Deck] = until - from
		}
	}
	for _, turn := range g.Turns {
		switch {
		case turn.Player != player:
		case turn.Won():
			r.Found.add(turn.Cards)
			if turn.FoundIn > 0 {
				r.Times = append(r.Times, turn.FoundIn)
			}
		case turn.Verdict == solver.Fails:
			r.WrongCalls++
			for _, feature := range turn.Spoilers() {
				r.SpoiledBy[feature]++
			}
		}
	}
	slices.Sort(r.Times)
	return r
}
