package track

import (
	"slices"
	"time"
)

const (
	// A card adjoins the layout if its gap is at most gapFactor times the usual one,
	// within these millimetres: about half a card's width, and a card's length.
	gapFactor         = 1.7
	leastGap, mostGap = 30.0, 90.0
	vacancyMemory     = 30 * time.Second
)

// sortOut says which cards are out of play. That is the reader's to say, but for
// what only a film shows: a place of the layout stays one, and a card that was won stays won.
func (t *Tracker) sortOut(found map[*place]*detection) {
	for _, p := range t.places {
		if c, d := p.card, found[p]; d != nil && c != nil && !p.inLayout {
			if c.aside, c.mayBeAside = d.aside, d.MayBeAside; c.status == Visible {
				c.won = c.won && (c.aside != "" || !t.adjoinsLayout(p))
				p.inLayout = c.inPlay() && c.firm() && !c.mayBeAside && !p.apart
			}
		}
	}
}

// adjoinsLayout reports whether a place is about as near to the layout as its cards are to each other.
func (t *Tracker) adjoinsLayout(p *place) bool {
	gapsFrom := func(from *place) (gaps []float64) {
		for _, other := range t.places {
			if other.inLayout && other != from && other != p {
				gaps = append(gaps, from.gap(other.outline))
			}
		}
		slices.Sort(gaps)
		return gaps
	}
	usual := []float64{0}
	for _, other := range t.places {
		if gaps := gapsFrom(other); other.inLayout && len(gaps) > 2 {
			usual = append(usual, gaps[2]) // the third nearest, since rows may lie further apart than columns
		}
	}
	slices.Sort(usual)
	gaps := gapsFrom(p)
	return len(gaps) > 0 && gaps[0] <= min(max(gapFactor*usual[len(usual)/3], leastGap), mostGap)
}

// forget drops the vacancies and the cards that are long gone.
func (t *Tracker) forget() {
	t.places = slices.DeleteFunc(t.places, func(p *place) bool { return p.card == nil && t.now-p.vacatedAt > vacancyMemory })
	t.cards = slices.DeleteFunc(t.cards, func(c *card) bool {
		return c.place == nil && (c.status != Gone || !c.recognizable() || t.now-c.seen > memory)
	})
}
