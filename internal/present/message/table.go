package message

import (
	"maps"
	"slices"

	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// Hint says what a hint at some level gives away of a table. It names cards by their faces.
func Hint(table solver.Table, level solver.Reveal, hint solver.Hint) Message {
	if level == solver.RevealSet && len(hint.Sets) > 0 {
		hint.Cards = hint.Sets[0].IDs[:]
	}
	if len(hint.Cards) > 0 {
		return pointAt(table, hint.Cards)
	}
	read := len(slices.DeleteFunc(slices.Clone(table.Readings), func(r solver.Reading) bool { return len(r.Faces) == 0 }))
	switch sets := len(table.Sets()); {
	case len(table.Readings) == 0:
		return New("no-cards")
	case level == solver.RevealNone:
		return New("cards-read", "cards", read, "unreadable", len(table.Readings)-read)
	case table.Certain() || table.CheckNoSet().Outcome == solver.Stands:
		return New("sets-certain", "sets", sets, "cards", read)
	default:
		return New("sets-uncertain", "sets", sets, "cards", read)
	}
}

// pointAt names one, two or three cards of a set.
func pointAt(table solver.Table, ids []int) Message {
	key, names := "hint-sure", []Message{}
	for _, id := range ids {
		reading, _ := table.Reading(id)
		names = append(names, Card(reading.Faces[0], table.Edition))
		if !reading.Sure() {
			key = "hint-doubtful"
		}
	}
	return New(key, "count", len(ids), "cards", names)
}

// Puzzle is Hint for the sets that have yet to be found. It does not tell unasked how many those are.
func Puzzle(p solver.Puzzle, level solver.Reveal) Message {
	hint, found, all := p.Hint(level), len(p.Ticked()), len(p.Table.Sets())
	switch pointsAtCards := len(hint.Cards) > 0 || level == solver.RevealSet && len(hint.Sets) > 0; {
	case found == 0 || pointsAtCards:
		return Hint(p.Table, level, hint)
	case p.Solved():
		return New("puzzle-solved", "sets", all)
	case level == solver.RevealNone:
		return New("puzzle-found", "found", found)
	case p.Table.Certain():
		return New("puzzle-progress", "found", found, "sets", all)
	default:
		return New("puzzle-progress-uncertain", "found", found, "sets", all)
	}
}

// Doubts names all that keeps a table from being certain, as vision.Table.Warnings
// does in English. With ids, it speaks of no other cards than those.
func Doubts(t vision.Table, ids ...int) (doubts []Message) {
	for _, reason := range t.Doubts {
		doubts = append(doubts, New("picture-doubt", "reason", Identifier(string(reason))))
	}
	if len(t.Cards)+len(t.Unreadable) == 0 {
		return append(doubts, New("no-cards-advice"))
	}
	cards := byReason{}
	for _, card := range t.Cards {
		cards[card.Doubt] = append(cards[card.Doubt], card.ID)
	}
	for _, place := range t.Unreadable {
		cards[place.Reason] = append(cards[place.Reason], place.ID)
	}
	for reason, doubted := range cards {
		cards[reason] = slices.DeleteFunc(doubted, func(id int) bool {
			return reason == "" || slices.Contains(t.Doubts, reason) || len(ids) > 0 && !slices.Contains(ids, id)
		})
	}
	return append(doubts, cards.messages("cards-doubt")...)
}

// DoubtsInGame is Doubts for a screen that shows no cards' numbers.
func DoubtsInGame(t vision.Table) []Message {
	doubts := Doubts(t)
	for i, doubt := range doubts {
		if doubt.Key == "cards-doubt" {
			doubts[i].Key = "some-cards-doubt"
		}
	}
	return doubts
}

// Notes says what is worth knowing and is no doubt, as vision.Table.Notes does in English.
func Notes(t vision.Table) []Message {
	cards := byReason{}
	for _, aside := range t.Aside {
		cards[aside.Reason] = append(cards[aside.Reason], aside.ID)
	}
	notes := cards.messages("cards-aside")
	if inPlay := len(t.Cards) + len(t.Unreadable); inPlay == solver.FullTable-1 {
		notes = append(notes, New("one-card-short", "cards", inPlay))
	}
	return notes
}

// byReason holds the ids of the cards that each reason applies to.
type byReason map[vision.Reason][]int

func (b byReason) messages(key string) (messages []Message) {
	for _, reason := range slices.Sorted(maps.Keys(b)) {
		if ids := b[reason]; len(ids) > 0 {
			messages = append(messages, New(key, "count", len(ids), "ids", slices.Sorted(slices.Values(ids)), "reason", Identifier(string(reason))))
		}
	}
	return messages
}

// Aim says how the camera could see the cards better.
func Aim(t vision.Table) (advice []Message) {
	for _, sentence := range t.Aim() {
		advice = append(advice, Advice(sentence))
	}
	return advice
}

// Blind says why a live table is not being followed.
func Blind(reason string) Message { return New("blind", "reason", Identifier(reason)) }
