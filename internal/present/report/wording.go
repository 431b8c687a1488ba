package report

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/setcv/setcv/internal/english"
	"github.com/setcv/setcv/internal/media/files"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/play/stats"
	"github.com/setcv/setcv/solver"
)

// This file holds the sentences that the text and the page share.

// shown returns a player's name so that it cannot disturb the line that it is in.
func shown(name string) string {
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
func span(d time.Duration) string {
	switch s := int(d.Round(time.Second) / time.Second); {
	case d == 0:
		return "–"
	case s < 60:
		return fmt.Sprintf("%.1f s", d.Seconds())
	default:
		return fmt.Sprintf("%d min %d s", s/60, s%60)
	}
}

func percent(share float64) string { return fmt.Sprintf("%.0f%%", math.Round(100*share)) }

// result says how a game came out, or how it stands.
func result(g stats.Game) string {
	names := func(players []int) string {
		var names []string
		for _, player := range players {
			names = append(names, shown(g.Players[player]))
		}
		return english.List(names)
	}
	switch {
	case g.End == nil && len(leaders(g)) == 1 && len(g.Players) > 1:
		return "Unfinished, with " + names(leaders(g)) + " ahead"
	case g.End == nil, g.End.Unfinished:
		return "Unfinished"
	case len(g.End.Winners) == 1 && len(g.Players) == 1: // which is no win in the standings
		return names(g.End.Winners) + " beats the deck"
	case len(g.End.Winners) == 1:
		return names(g.End.Winners) + " wins"
	case len(g.End.Winners) > 1:
		return names(g.End.Winners) + " tie"
	case len(g.Players) == 0:
		return "Game over"
	case len(g.Players) == 1 && g.End.Unsettled == 0:
		return "The deck wins against " + names([]int{0})
	}
	return "Game over, with no winner yet"
}

func leaders(g stats.Game) []int {
	var players []int
	for player, score := range g.Scores {
		if score == slices.Max(g.Scores) {
			players = append(players, player)
		}
	}
	return players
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
	var scores []string
	for _, player := range ranked(g) {
		scores = append(scores, fmt.Sprint(shown(g.Players[player]), " ", g.Scores[player]))
	}
	return strings.Join(scores, ", ")
}

// facts returns what there is to say of a game as a whole, in a few words each.
func facts(g stats.Game) []string {
	var facts []string
	if !g.Date.IsZero() {
		facts = append(facts, g.Date.Format("2 January 2006"))
	}
	if g.Deck == game.Junior {
		facts = append(facts, "Junior")
	}
	return append(facts, fmt.Sprintf("%s in %s", english.Count(len(g.Turns), "take"), span(max(g.Length, time.Millisecond))))
}

// caveats returns what the score or the figures leave open.
func caveats(g stats.Game) []string {
	var lines []string
	if g.Penalties > 0 {
		lines = append(lines, "The score is less "+english.Count(g.Penalties, "penalty point")+" for cards that were added.")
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
		lines = append(lines, english.Count(unclaimed, "set")+" went to no player.")
	}
	if unsettled > 0 {
		lines = append(lines, english.Count(unsettled, "take")+" could not be judged, and scored nothing.")
	}
	if len(g.Resumes) > 0 {
		lines = append(lines, "The game was resumed, so a set that lay there across a break has no time.")
	}
	return lines
}

// spoiled says what went wrong in a player's wrong calls, or is empty.
func spoiled(r stats.Record) string {
	worst := r.Spoilers()
	switch {
	case len(worst) == 0:
		return ""
	case r.WrongCalls == 1:
		return "the wrong call failed on " + english.List(worst)
	case r.SpoiledBy[worst[0]] == r.WrongCalls:
		return "every wrong call failed on " + english.List(worst)
	}
	return fmt.Sprintf("wrong calls most often failed on %s: %d of %d", english.List(worst), r.SpoiledBy[worst[0]], r.WrongCalls)
}

// remarks returns what a player's figures do not show.
func remarks(r stats.Record) []string {
	var lines []string
	if line := spoiled(r); line != "" {
		lines = append(lines, line)
	}
	if r.Calls > 0 {
		lines = append(lines, fmt.Sprintf("called first %s, and picked up %d", english.Count(r.Calls, "time"), r.PickedUp))
	}
	if r.Charges > 0 {
		lines = append(lines, english.Count(r.Charges, "call")+" not picked up")
	}
	if r.Adjustment != 0 {
		lines = append(lines, fmt.Sprintf("score adjusted by %+d", r.Adjustment))
	}
	return lines
}

func cardNames(cards [3]solver.Card, edition solver.Edition) string {
	return edition.Name(cards[0]) + ", " + edition.Name(cards[1]) + ", " + edition.Name(cards[2])
}

// stayLine says how long a set lay there, and how that ended.
func stayLine(g stats.Game, stay stats.Stay) string {
	length, end := span(stay.Length()), "and nobody took it"
	if stay.AtLeast {
		length = "at least " + length
	}
	if stay.Seen {
		end = "before it was found"
	}
	if i := slices.IndexFunc(g.Turns, func(t stats.Turn) bool { return holds(t.Cards, stay.Cards) }); stay.Seen && g.Turns[i].Player != game.Nobody {
		end = "before " + shown(g.Players[g.Turns[i].Player]) + " found it"
	}
	return fmt.Sprintf("It lay there for %s from %s, %s.", length, clock(stay.From), end)
}

// holds reports whether two triples are the same cards.
func holds(a, b [3]solver.Card) bool {
	return slices.Contains(a[:], b[0]) && slices.Contains(a[:], b[1]) && slices.Contains(a[:], b[2])
}

func missedLine(g stats.Game) string {
	return fmt.Sprintf("%s lay on the table in this game, and nobody took %d of them.", english.Count(g.Offered.Total(), "different set"), g.Missed.Total())
}

func needlessLine(t stats.Table) string {
	return fmt.Sprintf("At %s three cards were added to a table with %s.", clock(t.At), english.Count(len(t.Sets), "set"))
}

var hintNames = map[solver.Reveal]string{
	solver.RevealCount: "the number of sets", solver.RevealOne: "one card", solver.RevealTwo: "two cards",
	solver.RevealSet: "a set", solver.RevealAll: "every set",
}

// hintsLine lists the hints that were asked for.
func hintsLine(hints []game.Hint) string {
	var each []string
	for _, hint := range hints {
		each = append(each, hintNames[hint.Reveal]+" at "+clock(hint.At))
	}
	return english.Count(len(hints), "hint") + ": " + english.List(each) + "."
}

// kindNames says what the sets at each index of stats.Kinds are like.
var kindNames = [4]string{"one feature", "two features", "three features", "all four features"}

// conclusions says which kinds each player leans to, as far as there are enough sets to tell.
func conclusions(records []stats.Record) []string {
	var lines, few, even []string
	for _, r := range records {
		leanings := r.Leanings()
		if r.Found.Total() < stats.FewestToJudge {
			few = append(few, shown(r.Name))
		} else if len(leanings) == 0 {
			even = append(even, shown(r.Name))
		}
		for _, l := range leanings {
			verb, i := "overlooks", l.Differing-1
			if l.Favoured {
				verb = "has an eye for"
			}
			lines = append(lines, fmt.Sprintf("%s %s sets that differ in %s: %s of those found, against %s on the table.",
				shown(r.Name), verb, kindNames[i], percent(r.Found.Share(i)), percent(r.Offered.Share(i))))
		}
	}
	if len(even) > 0 {
		lines = append(lines, "No kind stands out beyond chance for "+english.List(even)+".")
	}
	if len(few) > 0 {
		lines = append(lines, fmt.Sprintf("Too few sets to say which kinds suit %s: that takes %d a player.", english.List(few), stats.FewestToJudge))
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
