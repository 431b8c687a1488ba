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
	// corrected holds the id of the card of each correction, by its serial.
	corrected map[int]int
	// redealt holds the serials of the corrections whose cards have since been dealt into another's place.
	redealt map[int]bool
	told    [solver.DeckSize]vision.Card // as each face was last dealt
}

func newIdentities() identities {
	return identities{ids: map[int]int{}, corrected: map[int]int{}, redealt: map[int]bool{}}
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
		for serial, id := range c.corrected {
			if id == c.ids[stay.ID] && stay.Replaces != 0 && c.ids[stay.Replaces] != id {
				c.redealt[serial] = true
			}
		}
	}
}

func (c *identities) shows(w *observation.Window, id int) bool {
	return slices.ContainsFunc(w.Stays, func(s observation.Stay) bool { return !s.Hidden && c.ids[s.ID] == id })
}

// words returns what some corrections say of each stay.
func (c *identities) words(corrections []game.Correction) map[int]decode.Word {
	words := map[int]decode.Word{}
	for _, correction := range corrections {
		for stay, id := range c.ids {
			if id != c.corrected[correction.Serial] {
				continue
			}
			word := words[stay]
			if correction.Face != nil && !correction.InPlay {
				word.Face = correction.Face
			}
			word.InPlay, word.OutOfPlay = correction.Face != nil, correction.Face == nil && !c.redealt[correction.Serial]
			words[stay] = word
		}
	}
	return words
}

// dismissed reports whether the last of some corrections of a card says that it is no card at all.
func (c *identities) dismissed(corrections []game.Correction, id int) bool {
	for _, correction := range slices.Backward(corrections) {
		if c.corrected[correction.Serial] == id {
			return correction.Face == nil && !correction.Aside
		}
	}
	return false
}

func (c *identities) noteTold(cards []vision.Card) {
	for _, card := range cards {
		c.told[card.Face.Index()] = card
	}
}

func (c *identities) lastTold(face solver.Card) vision.Card {
	card := c.told[face.Index()]
	card.Face = face
	return card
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
	var expected []observe.Expected
	for _, face := range m.standing.Table {
		expected = append(expected, observe.Expected{Corners: corners[face.Index()], Face: &face})
	}
	serials := map[int]int{} // the index in expected, by serial
	for _, chain := range chains(m.ledger.Corrections()) {
		last, i := chain[len(chain)-1], len(expected)
		if last.Face != nil {
			i = slices.Index(m.standing.Table, *last.Face)
			if i < 0 {
				continue
			}
			expected[i].Face = last.Place.Face
		} else {
			expected = append(expected, observe.Expected{Corners: last.Place.Corners, Face: last.Place.Face})
		}
		for _, correction := range chain {
			serials[correction.Serial] = i
		}
	}
	stays := m.observer.Expect(expected)
	for _, stay := range stays {
		m.cards.lastID++
		m.cards.ids[stay] = m.cards.lastID
	}
	for i, face := range m.standing.Table {
		m.cards.told[face.Index()].ID = m.cards.ids[stays[i]]
	}
	for serial, i := range serials {
		m.cards.corrected[serial] = m.cards.ids[stays[i]]
	}
}

// chains groups corrections by their cards, oldest first. Two cards may read alike, and each run has its own ids.
func chains(corrections []game.Correction) (chains [][]game.Correction) {
	for _, c := range corrections {
		i := slices.IndexFunc(chains, func(chain []game.Correction) bool {
			a, b := chain[len(chain)-1].Place, c.Place
			alike := a.Face == nil && b.Face == nil || a.Face != nil && b.Face != nil && *a.Face == *b.Face
			return alike && (a.ID == b.ID && a.Face != nil || a.Corners.Contains(b.Corners.Centre()))
		})
		if i < 0 {
			i, chains = len(chains), append(chains, nil)
		}
		chains[i] = append(chains[i], c)
	}
	return chains
}
