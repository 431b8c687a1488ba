package track

import "slices"

// newTable is how many new cards at once show another table, beside the old one or in its stead.
const newTable = 6

// admitStrangers adds the new cards that belong to the layout. The rest lie on piles.
func (r *round) admitStrangers() {
	followed, visible := len(r.with(present, covered, probablyGone)), len(r.with(present))
	before := len(r.cards)
	r.grow()
	if arrived := len(r.cards) - before; arrived >= newTable && arrived > visible {
		r.withdraw(covered, probablyGone) // no hand lets so many cards be dealt round it
		return
	}
	group := r.mainGroup()
	if len(r.places()) > 0 {
		// Piles must not become the table when the last cards are taken, or a hand hides most of them.
		const fewest = 4
		size, joined := countReadable(group), len(r.cards)-before
		if size < fewest || size <= visible+joined || size <= followed && size < newTable {
			return
		}
	}
	if countReadable(group) > 0 {
		r.withdraw(present, covered, probablyGone)
	}
	r.layout.vacant = nil
	for _, s := range group {
		r.admit(s)
	}
}

func (r *round) withdraw(fates ...fate) {
	for _, c := range r.with(fates...) {
		r.fates[c] = withdrawn
	}
}

// grow admits what lies within the layout, and then whatever is within reach of that.
func (r *round) grow() {
	if r.free(func(*sighting) bool { return true }) == nil {
		return
	}
	reach := r.reach()
	for {
		places := r.places()
		s := r.free(func(s *sighting) bool {
			switch {
			case !s.sure() && r.isPiece(s):
				return false
			case encloses(places, s.place):
				return true
			}
			return r.layout.leaver(s) < 0 && r.beside(s.place, reach) && !r.onPile(s)
		})
		if s == nil {
			return
		}
		r.admit(s)
	}
}

// isPiece reports whether a doubtful sighting is a piece of a card that is known better, or of what covers it.
func (r *round) isPiece(s *sighting) bool {
	return slices.ContainsFunc(r.with(present, covered, probablyGone), func(c *card) bool {
		return c.firm() && (c.place.holds(s.place) || r.fates[c] != present && !s.readable && adjoins(c.place, s.place))
	})
}

// onPile reports whether a sighting lies on or under a card that has left the layout.
func (r *round) onPile(s *sighting) bool {
	return slices.ContainsFunc(r.sightings, func(other *sighting) bool {
		left := other.owner == nil && r.layout.leaver(other) >= 0 || other.owner != nil && other.owner.strayed
		return left && other.place.gap(s.place) == 0
	})
}

// mainGroup returns the largest group of the sightings outside the layout.
func (r *round) mainGroup() (largest []*sighting) {
	var rest []*sighting
	var places []place
	for _, s := range r.sightings {
		if s.owner == nil {
			rest, places = append(rest, s), append(places, s.place)
		}
	}
	reach := reachAmong(places)
	for len(rest) > 0 {
		group := []*sighting{rest[0]}
		rest = rest[1:]
		for i := 0; i < len(group); i++ {
			rest = slices.DeleteFunc(rest, func(s *sighting) bool {
				near := (i == 0 || group[i].readable) && s.place.gap(group[i].place) <= reach
				if near {
					group = append(group, s)
				}
				return near
			})
		}
		if largest == nil || countReadable(group) > countReadable(largest) {
			largest = group
		}
	}
	slices.SortFunc(largest, func(a, b *sighting) int { return a.ID - b.ID })
	return largest
}

// countReadable counts a pile as one card at most: those under its top are partly covered.
func countReadable(group []*sighting) (n int) {
	for _, s := range group {
		if s.readable && !partial(s.Doubt) {
			n++
		}
	}
	return n
}

// admit makes a sighting a card of the layout. One that has been there before gets back its id and its correction.
func (r *round) admit(s *sighting) {
	c := &card{}
	if i := r.layout.leaver(s); i >= 0 {
		c = r.layout.leavers[i].card
		*c = card{id: c.id, corrected: c.corrected}
		r.layout.leavers = slices.Delete(r.layout.leavers, i, i+1)
	}
	c.place, c.shown, c.print = s.place, s.place, r.picture.print(s.place)
	c.evidence.doubt = s.Doubt
	if s.readable {
		c.evidence.add(s.Card)
	}
	s.owner, r.fates[c] = c, present
	r.cards = append(r.cards, c)
}

// number gives an id to each card that was seen at rest, or in two reads running.
func (r *round) number(old []*card) {
	for _, c := range r.with(present) {
		if !c.admitted() && (r.atRest(c.place) || slices.Contains(old, c) || r.clock.read == r.now) {
			r.lastID++
			c.id = r.lastID
		}
	}
}
