package decode

import (
	"slices"
	"time"

	"github.com/setcv/setcv/solver"
)

// Where says where a card is.
type Where uint8

// The places of a card.
const (
	InDeck Where = iota
	OnTable
	InHand // it has left the table, and no take has it
	Taken
	Cleared
	Gone // it left for good before the window
)

// hypothesis is one game that could explain the steps so far.
type hypothesis struct {
	score float64
	prob  float64               // its share of the final beam
	cards [solver.DeckSize]card // by face
	// faces holds the index of the face of each stay that is in play, and aside for any other.
	faces []int8
	hand  []solver.Card // in the order in which they left
	takes []take
	// lying and undealt count the cards OnTable and InDeck.
	lying, undealt int
	// cleared is true once the table has been cleared, after which the whole deck may be shuffled again.
	cleared bool
	// clearing holds when the first card and the latest card of the last clearing were gone.
	clearing [2]time.Duration
}

// aside stands for the face of a stay that is no card in play.
const aside = -1

type card struct {
	where Where
	stay  int16 // the index of its latest stay
	take  int16 // the index of the take that has it
}

type take struct {
	faces [3]solver.Card
	stays [3]int        // indices, or noStay for a card that was never seen
	at    time.Duration // the last time that any of the cards showed
}

func (t take) isSet() bool { return solver.IsSet(t.faces[0], t.faces[1], t.faces[2]) }

// staysOf returns those of a take's cards that were seen.
func (s *search) staysOf(t take) (stays []*stay) {
	for _, i := range t.stays {
		if i != noStay {
			stays = append(stays, &s.stays[i])
		}
	}
	return stays
}

func (s *search) opening() *hypothesis {
	h := &hypothesis{faces: slices.Repeat([]int8{aside}, len(s.stays)), undealt: solver.DeckSize}
	for _, face := range s.known.Gone {
		h.put(face, Gone)
	}
	return h
}

// fork returns a copy whose score has changed. It shares its slices, so they must be cloned before a change.
func (h *hypothesis) fork(by float64) *hypothesis {
	child := *h
	child.score += by
	return &child
}

func (h *hypothesis) card(face solver.Card) *card { return &h.cards[face.Index()] }

// put says where a card is now.
func (h *hypothesis) put(face solver.Card, where Where) {
	c := h.card(face)
	switch c.where {
	case InDeck:
		h.undealt--
	case OnTable:
		h.lying--
	case InHand:
		h.hand = slices.DeleteFunc(slices.Clone(h.hand), func(held solver.Card) bool { return held == face })
	}
	c.where = where
	switch where {
	case InDeck:
		h.undealt++
	case OnTable:
		h.lying++
	case InHand:
		h.hand = append(slices.Clip(h.hand), face)
	}
}

// name says which card a stay is of.
func (h *hypothesis) name(stay int, face solver.Card) {
	h.faces = slices.Clone(h.faces)
	h.faces[stay], h.card(face).stay = int8(face.Index()), int16(stay)
}

// face returns the card of a stay, if it is one in play.
func (h *hypothesis) face(stay int) (face solver.Card, inPlay bool) {
	if stay < 0 || h.faces[stay] == aside {
		return face, false
	}
	return deck[h.faces[stay]], true
}

// deck holds each face at its Index.
var deck = solver.Deck()
