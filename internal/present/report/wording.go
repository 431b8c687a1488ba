package report

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/setcv/setcv/internal/media/files"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/play/stats"
	"github.com/setcv/setcv/internal/present/message"
	"github.com/setcv/setcv/solver"
)

// This file holds the sentences that the text and the page share.

// safeName returns a player's name so that it cannot disturb the line that it is in.
func safeName(name string) string {
	name = files.Printable(name)
	if strings.ContainsFunc(name, func(r rune) bool { return unicode.In(r, unicode.Arabic, unicode.Hebrew) }) {
		return "\u2068" + name + "\u2069" // isolated, or it would turn the numbers beside it round
	}
	return name
}

// clock returns a moment of a game: "3:36" or "1:02:05".
func clock(at time.Duration) string {
	s := int(at / time.Second)
	if s >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", s/3600, s/60%60, s%60)
	}
	return fmt.Sprintf("%d:%02d", s/60, s%60)
}

// span returns a length of time: "3.6 s" or "1 min 12 s". Zero stands for one that is unknown.
func span(d time.Duration) words {
	switch s := int(d.Round(time.Second) / time.Second); {
	case d == 0:
		return say("report-unknown", "–")
	case s < 60:
		return say("report-seconds", "%.1f s", "seconds", d.Seconds())
	default:
		return say("report-minutes", "%v min %v s", "minutes", s/60, "seconds", s%60)
	}
}

func percent(share float64) string { return fmt.Sprintf("%.0f%%", math.Round(100*share)) }

// result says how a game came out, or how it stands.
func result(g stats.Game) words {
	names := func(players ...int) words {
		return list(each(players, func(player int) string { return safeName(g.Players[player]) }))
	}
	switch order := ranked(g); {
	case g.End == nil && len(order) > 1 && g.Scores[order[0]] > g.Scores[order[1]]:
		return say("report-ahead", "Unfinished, with %v ahead", "name", names(order[0]))
	case g.End == nil, g.End.Unfinished:
		return say("unfinished", "Unfinished")
	case len(g.End.Winners) == 1 && len(g.Players) == 1:
		return say("report-beats-deck", "%v beats the deck", "name", names(0))
	case len(g.End.Winners) == 1:
		return say("result-won", "%v wins", "names", names(g.End.Winners...))
	case len(g.End.Winners) > 1:
		return say("result-tied", "%v tie", "names", names(g.End.Winners...))
	case len(g.Players) == 0:
		return say("result-none", "Game over")
	case len(g.Players) == 1 && g.End.Unsettled == 0:
		return say("report-deck-wins", "The deck wins against %v", "name", names(0))
	}
	return say("report-no-winner", "Game over, with no winner yet")
}

// ranked returns a game's players, highest score first.
func ranked(g stats.Game) []int {
	players := make([]int, len(g.Players))
	for i := range players {
		players[i] = i
	}
	slices.SortStableFunc(players, func(a, b int) int { return g.Scores[b] - g.Scores[a] })
	return players
}

// scoreLine returns "Bo 6, Ana 5, Cy 4".
func scoreLine(g stats.Game) string {
	score := func(player int) string { return fmt.Sprint(safeName(g.Players[player]), " ", g.Scores[player]) }
	return strings.Join(each(ranked(g), score), ", ")
}

// facts returns what there is to say of a game as a whole, in a few words each.
func facts(g stats.Game) (facts []words) {
	if !g.Date.IsZero() {
		facts = append(facts, say("report-date", "%v", "date", words{g.Date.Format("2 January 2006"), g.Date.UnixMilli()}))
	}
	if g.Deck == game.Junior {
		facts = append(facts, say("report-junior", "Junior"))
	}
	return append(facts, say("report-length", "%v in %v", "takes", count(len(g.Turns), "take"), "length", span(max(g.Length, time.Millisecond))))
}

// caveats returns what the score or the figures leave open.
func caveats(g stats.Game) (lines []words) {
	if g.Penalties > 0 {
		lines = append(lines, say("report-penalties", "The score is less %v for cards that were added.", "count", count(g.Penalties, "penalty point")))
	}
	if g.Rules.NoPenalty {
		lines = append(lines, say("report-no-penalty", "A wrong call cost nothing."))
	}
	for player, points := range g.Rules.HeadStart {
		if points > 0 {
			lines = append(lines, say("report-head-start", "%v had a head start of %v.", "name", safeName(g.Players[player]), "points", points))
		}
	}
	unclaimed, unsettled := 0, 0
	for _, turn := range g.Turns {
		if turn.Verdict == solver.CannotTell {
			unsettled++
		} else if turn.Won() && turn.Player == game.Nobody && len(g.Players) > 0 {
			unclaimed++
		}
	}
	if unclaimed > 0 {
		lines = append(lines, say("report-unclaimed", "%v went to no player.", "count", count(unclaimed, "set")))
	}
	if unsettled > 0 {
		lines = append(lines, say("report-unsettled", "%v could not be judged, and scored nothing.", "count", count(unsettled, "take")))
	}
	if len(g.Resumes) > 0 {
		lines = append(lines, say("report-resumed", "The game was resumed, so a set that lay there across a break has no time."))
	}
	return lines
}

// wrongCallsLine says what went wrong in a player's wrong calls, of which there is at least one.
func wrongCallsLine(r stats.Record) words {
	features := list(each(r.Spoilers(), func(f solver.Feature) words { return say("report-feature", "%v", "feature", f.String()) }))
	switch most := r.SpoiledBy[r.Spoilers()[0]]; {
	case r.WrongCalls == 1:
		return say("report-spoiled-once", "the wrong call failed on %v", "features", features)
	case most == r.WrongCalls:
		return say("report-spoiled-always", "every wrong call failed on %v", "features", features)
	default:
		return say("report-spoiled-mostly", "wrong calls most often failed on %v: %v of %v", "features", features, "count", most, "all", r.WrongCalls)
	}
}

// remarks returns what a player's figures do not show.
func remarks(r stats.Record) (lines []words) {
	for deck, length := range r.Fastest {
		if length > 0 {
			lines = append(lines, say("report-fastest", "fastest %v game: %v", "deck", game.Deck(deck).String(), "length", span(length)))
		}
	}
	if len(r.Spoilers()) > 0 {
		lines = append(lines, wrongCallsLine(r))
	}
	if r.Calls > 0 {
		lines = append(lines, say("report-calls", "called first %v, and picked up %v", "count", count(r.Calls, "time"), "taken", r.PickedUp))
	}
	if r.Charges > 0 {
		lines = append(lines, say("report-charges", "%v not picked up", "count", count(r.Charges, "call")))
	}
	if r.Adjustment != 0 {
		lines = append(lines, say("report-adjusted", "score adjusted by %v", "points", fmt.Sprintf("%+d", r.Adjustment)))
	}
	return lines
}

// figure is one of a player's statistics, with the heading of its column.
type figure struct {
	head  words
	value any // a number, or words
}

// figures returns a player's statistics. Those of several games begin with the games, wins and ties.
func figures(r stats.Record, several bool) []figure {
	counted := func(key, plural string, n int) figure {
		if n == 1 {
			plural = strings.TrimSuffix(plural, "s")
		}
		return figure{words{plural, message.New(key, "count", n)}, n}
	}
	all := []figure{
		counted("report-games", "games", r.Games), counted("report-wins", "wins", r.Wins), counted("report-ties", "ties", r.Ties),
		counted("report-points", "points", r.Points), counted("report-sets", "sets", r.Found.Total()), counted("report-wrong", "wrong", r.WrongCalls),
		{say("report-median", "median"), span(r.Median())}, {say("report-best", "best"), span(r.Best())},
	}
	if several {
		return all
	}
	return all[3:]
}

// stayLine says how long a set lay there, and how that ended.
func stayLine(g stats.Game, stay stats.Stay) words {
	length, end := span(stay.Length()), say("report-never-found", "and nobody took it")
	if stay.AtLeast {
		length = say("report-at-least", "at least %v", "length", length)
	}
	if stay.Seen {
		end = say("report-found", "before it was found")
	}
	if i := slices.IndexFunc(g.Turns, func(t stats.Turn) bool { return sameCards(t.Cards, stay.Cards) }); stay.Seen && g.Turns[i].Player != game.Nobody {
		end = say("report-found-by", "before %v found it", "name", safeName(g.Players[g.Turns[i].Player]))
	}
	return say("report-stay", "It lay there for %v from %v, %v.", "length", length, "time", clock(stay.From), "end", end)
}

// sameCards reports whether two triples are the same cards, in any order.
func sameCards(a, b [3]solver.Card) bool {
	return slices.Contains(a[:], b[0]) && slices.Contains(a[:], b[1]) && slices.Contains(a[:], b[2])
}

func missedLine(g stats.Game) words {
	return say("report-missed", "%v lay on the table in this game, and nobody took %v of them.",
		"count", count(g.Offered.Total(), "different set"), "missed", g.Missed.Total())
}

func needlessLine(t stats.Table) words {
	return say("report-needless", "At %v three cards were added to a table with %v.", "time", clock(t.At), "count", count(len(t.Sets), "set"))
}

var hintNames = map[solver.Reveal]string{
	solver.RevealCount: "the number of sets", solver.RevealOne: "one card", solver.RevealTwo: "two cards",
	solver.RevealSet: "a set", solver.RevealAll: "every set",
}

// hintsLine lists the hints that were asked for.
func hintsLine(hints []game.Hint) words {
	return say("report-hints", "%v: %v.", "count", count(len(hints), "hint"), "hints", list(each(hints, func(hint game.Hint) words {
		return say("report-hint", "%v at %v", "level", words{hintNames[hint.Reveal], hint.Reveal.String()}, "time", clock(hint.At))
	})))
}

// kindNames says what the sets at each index of stats.Kinds are like.
var kindNames = [4]string{"one feature", "two features", "three features", "all four features"}

// withEnoughSets returns the players who have found enough sets to show a leaning, and the kinds of set that they could have found.
func withEnoughSets(records []stats.Record) (players []stats.Record, kinds []int) {
	players = slices.DeleteFunc(slices.Clone(records), func(r stats.Record) bool { return r.Found.Total() < stats.FewestToJudge })
	return players, slices.DeleteFunc([]int{0, 1, 2, 3}, func(kind int) bool {
		return !slices.ContainsFunc(players, func(r stats.Record) bool { return r.Offered[kind] > 0 })
	})
}

// conclusions says which kinds each player leans to, of those who have found enough sets.
func conclusions(records []stats.Record) (lines []words) {
	var even []string
	for _, r := range records {
		leanings := r.Leanings()
		if len(leanings) == 0 {
			even = append(even, safeName(r.Name))
		}
		for _, l := range leanings {
			leans, i := words{"overlooks", "overlooks"}, l.Differing-1
			if l.Favoured {
				leans = words{"has an eye for", "favours"}
			}
			lines = append(lines, say("report-leaning", "%v %v sets that differ in %v: %v of those found, against %v on the table.",
				"name", safeName(r.Name), "leans", leans, "features", words{kindNames[i], l.Differing},
				"found", percent(r.Found.Share(i)), "offered", percent(r.Offered.Share(i))))
		}
	}
	if len(even) > 0 {
		lines = append(lines, say("report-no-leaning", "No kind stands out beyond chance for %v.", "names", list(even)))
	}
	return lines
}

// outcome says in a word or two what a take came to.
func outcome(t stats.Turn) string {
	switch {
	case t.Won():
		return "set"
	case t.Verdict == solver.Stands:
		return "put back"
	case t.Verdict == solver.CannotTell:
		return "not judged"
	case t.Player == game.Nobody && t.Outcome == game.Discarded:
		return "discarded"
	}
	return "wrong call"
}
