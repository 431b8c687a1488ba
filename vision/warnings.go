package vision

import (
	"fmt"
	"slices"
	"strings"

	"github.com/setcv/setcv/internal/english"
	"github.com/setcv/setcv/solver"
)

// Warnings names everything that keeps the table from being certain, each with
// advice: "card 7 is under glare: tilt the camera". Cards that are in doubt for
// one reason share a line. With ids, it speaks of no other cards than those.
func (t Table) Warnings(ids ...int) []string {
	var warnings []string
	for _, reason := range t.Doubts {
		warnings = append(warnings, fmt.Sprintf("the picture is %s: %s", reason, reason.Advice()))
	}
	switch inPlay := len(t.Cards) + len(t.Unreadable); {
	case inPlay == 0 && len(t.Aside) > 0:
		return append(warnings, "the picture shows no cards in play: point the camera at the cards that were dealt")
	case inPlay == 0:
		return append(warnings, "the picture shows no cards: point the camera at cards that lie face up")
	}
	var groups byReason
	doubt := func(id int, reason Reason) {
		if reason != "" && !slices.Contains(t.Doubts, reason) && (len(ids) == 0 || slices.Contains(ids, id)) {
			groups.add(id, reason)
		}
	}
	for _, card := range t.Cards {
		doubt(card.ID, card.Doubt)
	}
	for _, place := range t.Unreadable {
		doubt(place.ID, place.Reason)
	}
	for _, g := range groups {
		warnings = append(warnings, g.sentence(fmt.Sprintf("%s: %s", g.reason, g.reason.Advice())))
	}
	return warnings
}

// Notes says what is worth knowing and is no doubt: what is out of play, a line
// for each reason ("card 13 is out of play: on a pile"), and that a deal is one card short.
func (t Table) Notes() []string {
	var groups byReason
	for _, aside := range t.Aside {
		groups.add(aside.ID, aside.Reason)
	}
	var notes []string
	for _, g := range groups {
		notes = append(notes, g.sentence("out of play: "+string(g.reason)))
	}
	if inPlay := len(t.Cards) + len(t.Unreadable); inPlay == solver.FullTable-1 {
		notes = append(notes, fmt.Sprintf("%d cards are in play, and a deal has %d: see whether one is missing or face down", inPlay, solver.FullTable))
	}
	return notes
}

// byReason groups ids by their reason, in the order in which the reasons were first met.
type byReason []group

type group struct {
	reason Reason
	ids    []int
}

func (b *byReason) add(id int, reason Reason) {
	if i := slices.IndexFunc(*b, func(g group) bool { return g.reason == reason }); i >= 0 {
		(*b)[i].ids = append((*b)[i].ids, id)
	} else {
		*b = append(*b, group{reason, []int{id}})
	}
}

// toPlural turns what a reason and its advice say of one card into what they say of several.
var toPlural = strings.NewReplacer(" it ", " them ", " another card", " other cards", " both,", " each,")

// sentence says of the group's cards what predicate says of one.
func (g group) sentence(predicate string) string {
	if len(g.ids) == 1 {
		return fmt.Sprintf("card %d is %s", g.ids[0], predicate)
	}
	slices.Sort(g.ids)
	return fmt.Sprintf("cards %s are %s", english.List(g.ids), strings.TrimSpace(toPlural.Replace(predicate+" ")))
}
