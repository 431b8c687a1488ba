package stats

import (
	"slices"
	"time"

	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/solver"
)

// Stay is the time that one set spent on the table: from the deal of its last
// card until it was picked up, lost a card for good, or the log ends. A wrong
// call that lifts one of its cards and puts it back does not interrupt it.
type Stay struct {
	Cards       [3]solver.Card
	From, Until time.Duration
	// Table is the last that it lay on.
	Table Table
	// Seen is true if a player picked it up.
	Seen bool
	// AtLeast is true if nobody watched for some of its time, so that it lay longer than it shows.
	AtLeast bool
}

// Length returns how long it lay there.
func (s Stay) Length() time.Duration { return s.Until - s.From }

// stays holds every set of a game.
type stays struct {
	all     []*Stay // in the order in which they first lay there
	byCards map[[3]solver.Card]*Stay
	// confirmed marks the cards that were on a certain table or in a take with a
	// verdict. Any other may be a misreading, and nobody is said to have missed a set of it.
	confirmed [solver.DeckSize]bool
	// secret holds the cards among which no set may be given away.
	secret []solver.Card
}

func newStays(h game.History, secret []solver.Card) *stays {
	s := &stays{byCards: map[[3]solver.Card]*Stay{}, secret: secret}
	s.confirm(h)
	for i, layout := range h.Tables {
		until := h.Length
		if i+1 < len(h.Tables) {
			until = h.Tables[i+1].At
		}
		table := s.table(layout)
		for _, set := range table.Sets {
			stay := s.begin([3]solver.Card{table.Cards[set[0]], table.Cards[set[1]], table.Cards[set[2]]}, layout.At)
			stay.Until, stay.Table = until, table
		}
	}
	for _, take := range h.Takes {
		if take.Struck || take.Verdict != solver.Stands {
			continue
		}
		if stay := s.begin(take.Cards, take.At); !stay.Seen {
			stay.Seen, stay.Until = true, min(stay.Until, take.At)
		}
	}
	for _, stay := range s.all {
		stay.AtLeast = !watched(h, stay.From, stay.Until)
	}
	return s
}

// watched reports whether a stretch of a game is as long as it shows: the game was neither joined at its start, nor resumed during it.
func watched(h game.History, from, until time.Duration) bool {
	joinedLate := !h.DeckKnown && len(h.Tables) > 0 && from == h.Tables[0].At
	return !joinedLate && !slices.ContainsFunc(h.Resumes, func(at time.Duration) bool { return from <= at && at <= until })
}

func (s *stays) confirm(h game.History) {
	confirm := func(cards []solver.Card) {
		for _, card := range cards {
			s.confirmed[card.Index()] = true
		}
	}
	for _, layout := range h.Tables {
		if layout.Certain {
			confirm(layout.Cards)
		}
	}
	for _, take := range h.Takes {
		if !take.Struck && take.Verdict != solver.CannotTell {
			confirm(take.Cards[:])
		}
	}
}

// begin returns a set's stay, and starts one at this moment if the set has none yet.
func (s *stays) begin(cards [3]solver.Card, at time.Duration) *Stay {
	cards = sorted(cards)
	if s.byCards[cards] == nil {
		s.byCards[cards] = &Stay{Cards: cards, From: at, Until: at}
		s.all = append(s.all, s.byCards[cards])
	}
	return s.byCards[cards]
}

// table finds the sets among a layout's confirmed cards, but for those that are secret.
func (s *stays) table(layout game.Layout) Table {
	return Table{layout, slices.DeleteFunc(solver.Sets(layout.Cards), func(set [3]int) bool {
		unconfirmed := slices.ContainsFunc(set[:], func(i int) bool { return !s.confirmed[layout.Cards[i].Index()] })
		mayBeShown := slices.ContainsFunc(set[:], func(i int) bool { return !slices.Contains(s.secret, layout.Cards[i]) })
		return unconfirmed || !mayBeShown
	})}
}

func sorted(cards [3]solver.Card) [3]solver.Card {
	slices.SortFunc(cards[:], func(a, b solver.Card) int { return a.Index() - b.Index() })
	return cards
}
