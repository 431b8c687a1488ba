package vision

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Warnings names everything that keeps the table from being certain, each with
// advice: "card 7 is under glare: tilt the camera". Cards that are in doubt for
// one reason share a line. With ids, it speaks of no other cards than those.
func (t Table) Warnings(ids ...int) []string {
	var warnings []string
	for _, reason := range t.Doubts {
		warnings = append(warnings, fmt.Sprintf("the picture is %s: %s", reason, reason.Advice()))
	}
	if len(t.Cards)+len(t.Unreadable) == 0 {
		return append(warnings, "the picture shows no cards: point the camera at cards that lie face up")
	}
	var reasons []Reason
	cards := map[Reason][]int{}
	doubt := func(id int, reason Reason) {
		if reason == "" || slices.Contains(t.Doubts, reason) || len(ids) > 0 && !slices.Contains(ids, id) {
			return
		}
		if cards[reason] == nil {
			reasons = append(reasons, reason)
		}
		cards[reason] = append(cards[reason], id)
	}
	for _, card := range t.Cards {
		doubt(card.ID, card.Doubt)
	}
	for _, place := range t.Unreadable {
		doubt(place.ID, place.Reason)
	}
	for _, reason := range reasons {
		warnings = append(warnings, warning(cards[reason], reason))
	}
	return warnings
}

func warning(ids []int, reason Reason) string {
	if len(ids) == 1 {
		return fmt.Sprintf("card %d is %s: %s", ids[0], reason, reason.Advice())
	}
	slices.Sort(ids)
	words := make([]string, len(ids))
	for i, id := range ids {
		words[i] = strconv.Itoa(id)
	}
	last := len(words) - 1
	return fmt.Sprintf("cards %s and %s are each %s: %s",
		strings.Join(words[:last], ", "), words[last], reason, reason.Advice())
}
