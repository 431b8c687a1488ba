package fix

import (
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/setcv/setcv/vision"
)

// ByPlayer is why a card is out of play after OutOfPlay.
const ByPlayer vision.Reason = "set aside by a player"

// place is what an id stands for, whichever of a table's lists holds it.
type place struct {
	corners    vision.Quad
	card       *vision.Card  // nil if its face is unknown
	unreadable vision.Reason // why it is
	aside      vision.Reason // why it is out of play, if it is
	removed    bool
}

// Apply returns a copy of the table with the fixes made in order. No id
// changes, and an added card takes one that the table never had. A card that a
// player names is sure and in play; one that the reader took for the same card falls into doubt.
func Apply(read vision.Table, fixes []Fix) (vision.Table, error) {
	if len(fixes) == 0 {
		return read, nil
	}
	places, lastID := placesOf(read), 0
	for id := range places {
		lastID = max(lastID, id)
	}
	for _, f := range fixes {
		if f == AllCards {
			for id, p := range places {
				if !p.removed && p.aside != vision.FaceDown {
					places[id] = p.fixed(f)
				}
			}
			continue
		}
		if f.ID == 0 {
			lastID++
			f.ID, places[lastID] = lastID, place{}
		}
		p, ok := places[f.ID]
		if !ok {
			return vision.Table{}, fmt.Errorf("fix %d: there is no card %d on this table", f.ID, f.ID)
		}
		places[f.ID] = p.fixed(f)
	}
	t := withPlaces(read, places)
	if err := settleDuplicates(t, read); err != nil {
		return vision.Table{}, err
	}
	t.Confidence = confidence(t)
	return t, nil
}

// confidence estimates that of a fixed table from its parts, since the reader's own is of the table as it was read.
func confidence(t vision.Table) float64 {
	const evenChance = 0.5 // that an unreadable place holds no card, or that a card which may be aside is in play
	prob := math.Pow(evenChance, float64(len(t.Unreadable)))
	for _, card := range t.Cards {
		prob *= card.Confidence
		if card.MayBeAside {
			prob *= evenChance
		}
	}
	if slices.ContainsFunc(t.Cards, vision.Card.Doubtful) {
		return min(prob, math.Nextafter(vision.CertainConfidence, 0))
	}
	return prob
}

func (p place) fixed(f Fix) place {
	p.removed = f.Action == Remove
	switch f.Action {
	case Remove:
		return p
	case IntoPlay:
		p.aside = ""
	case OutOfPlay:
		p.aside = ByPlayer
	case Name:
		return place{corners: p.corners, card: new(Card(f.ID, f.Face, p.corners))}
	}
	if p.card != nil && p.card.MayBeAside { // the player has answered that, and only a doubt about its face is left
		card := *p.card
		card.MayBeAside = false
		if card.Doubt == vision.MaybeAside {
			card.Doubt, card.Alternatives = "", nil
		}
		p.card = &card
	}
	return p
}

func placesOf(t vision.Table) map[int]place {
	places := map[int]place{}
	for _, card := range t.Cards {
		places[card.ID] = place{corners: card.Corners, card: &card}
	}
	for _, u := range t.Unreadable {
		places[u.ID] = place{corners: u.Corners, unreadable: u.Reason}
	}
	for _, a := range t.Aside {
		places[a.ID] = place{corners: a.Corners, card: a.Card, unreadable: vision.Unclear, aside: a.Reason}
	}
	return places
}

// withPlaces is the inverse of placesOf.
func withPlaces(t vision.Table, places map[int]place) vision.Table {
	t.Cards, t.Unreadable, t.Aside = nil, nil, nil
	for _, id := range slices.Sorted(maps.Keys(places)) {
		switch p := places[id]; {
		case p.removed:
		case p.aside != "":
			t.Aside = append(t.Aside, vision.Aside{ID: id, Corners: p.corners, Reason: p.aside, Card: p.card})
		case p.card == nil:
			t.Unreadable = append(t.Unreadable, vision.Unreadable{ID: id, Corners: p.corners, Reason: p.unreadable})
		default:
			card := *p.card
			card.ID, card.Corners = id, p.corners
			t.Cards = append(t.Cards, card)
		}
	}
	return t
}
