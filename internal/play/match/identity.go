package match

import (
	"maps"
	"slices"

	"github.com/setcv/setcv/internal/play/decode"
	"github.com/setcv/setcv/internal/play/game"
	"github.com/setcv/setcv/internal/play/observation"
	"github.com/setcv/setcv/internal/play/observe"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// identities gives cards the ids that players see. A card keeps its id, and
// with it the players' corrections, through all its stays within hindsight.
type identities struct {
	ids    map[int]int // by the stay's ID
	lastID int
	// corrected holds the card of each of the ledger's Corrections. Any further ones were undone.
	corrected []correctedCard
	// dealt holds each face's card as it was last told to be dealt.
	dealt [solver.DeckSize]vision.Card
}

type correctedCard struct {
	id int
	// redealt is true if the card has since been dealt into the place of another, which puts it into play again.
	redealt bool
}

// identify gives each new stay the id of a card that reads alike and no longer shows, or else the next.
func (c *identities) identify(w *observation.Window) {
	maps.DeleteFunc(c.ids, func(stay, _ int) bool { return len(w.Stays) > 0 && w.Stay(stay) == nil })
	for i, stay := range w.Stays {
		if c.ids[stay.ID] != 0 {
			continue
		}
		for _, old := range slices.Backward(w.Stays[:i]) {
			moved := old.Hidden && old.Readable && stay.Readable && old.Face() == stay.Face()
			nowInView := old.ID == stay.Replaces && (!old.Readable || old.Doubt == vision.CutOff) && stay.After <= old.Seen
			if (moved || nowInView) && !c.shows(w, c.ids[old.ID]) {
				c.ids[stay.ID] = c.ids[old.ID]
				break
			}
		}
		if c.ids[stay.ID] == 0 {
			c.lastID++
			c.ids[stay.ID] = c.lastID
		}
		for n, card := range c.corrected {
			if card.id == c.ids[stay.ID] && stay.Replaces != 0 && c.ids[stay.Replaces] != card.id {
				c.corrected[n].redealt = true
			}
		}
	}
}

// shows reports whether the card that has an id is in sight.
func (c *identities) shows(w *observation.Window, id int) bool {
	return slices.ContainsFunc(w.Stays, func(s observation.Stay) bool { return !s.Hidden && c.ids[s.ID] == id })
}

// words returns what the ledger's corrections say of each stay.
func (c *identities) words(corrections []game.Event) map[int]decode.Word {
	words := map[int]decode.Word{}
	for n, e := range corrections {
		for stay, id := range c.ids {
			if id != c.corrected[n].id {
				continue
			}
			word, inPlay := words[stay], len(e.Cards) > 0
			if inPlay && !e.InPlay {
				word.Face = &e.Cards[0].Face
			}
			word.InPlay, word.OutOfPlay = inPlay, !inPlay && !c.corrected[n].redealt
			word.NoCard = word.OutOfPlay && !e.SetAside
			words[stay] = word
		}
	}
	return words
}

// expectLoggedTable tells the observer of the cards that lay there when the game was last watched, and of
// those that players had put out of play. Each is expected as it was read, and gets its corrections back.
func (m *Match) expectLoggedTable() {
	var corners [solver.DeckSize]vision.Quad
	for _, e := range m.options.Past {
		for _, card := range e.Cards {
			if e.Kind == game.Table || e.Kind == game.Dealt {
				corners[card.Face.Index()] = card.Corners
			}
		}
	}
	var expected []observe.Expected // each one's stay and id are its place in this list, from 1
	for _, face := range m.standing.Table {
		expected = append(expected, observe.Expected{Corners: corners[face.Index()], Face: &face})
		m.cards.dealt[face.Index()].ID = len(expected)
	}
	corrections := m.ledger.Corrections()
	corrected := make([]correctedCard, len(corrections))
	for n, e := range slices.Backward(corrections) { // the last word on a card says where it is
		if later := slices.IndexFunc(corrections[n+1:], func(next game.Event) bool { return sameCard(e.Place, next.Place) }); later >= 0 {
			corrected[n] = corrected[n+1+later]
		} else if len(e.Cards) == 0 {
			expected = append(expected, observe.Expected{Corners: e.Place.Corners, Face: e.Place.Face})
			corrected[n].id = len(expected)
		} else if i := slices.Index(m.standing.Table, e.Cards[0].Face); i >= 0 {
			expected[i].Face, corrected[n].id = e.Place.Face, i+1
		}
	}
	m.observer.Expect(expected)
	m.cards.lastID, m.cards.corrected = len(expected), corrected
	for i := range expected {
		m.cards.ids[i+1] = i + 1
	}
}

// sameCard reports whether two corrections are of one card. Two cards may read alike, and each run of the program has its own ids.
func sameCard(a, b *game.Place) bool {
	alike := a.Face == nil && b.Face == nil || a.Face != nil && b.Face != nil && *a.Face == *b.Face
	return alike && (a.ID == b.ID && a.Face != nil || a.Corners.Contains(b.Corners.Centre()))
}
