package track

import "slices"

// matchInPlace finds the cards that lie where they lay.
func (r *round) matchInPlace() {
	r.occupied = slices.Clone(r.read)
	for _, c := range r.cards {
		r.occupied = append(r.occupied, c.place)
		if s := r.free(func(s *sighting) bool { return c.answersTo(s) && c.place.holds(s.place) }); s != nil {
			r.match(c, s)
		}
	}
}

// match takes a sighting as one more reading of a card.
func (r *round) match(c *card, s *sighting) {
	s.owner, r.fates[c], c.misses = c, present, 0
	unchanged := c.admitted() && !r.disturbed(c)
	switch {
	case c.firm() && (partial(s.Doubt) || !s.readable): // what is known is better than this
		if c.print.likeness(r.picture.print(c.place)) < sameLikeness {
			r.fates[c] = covered
		}
		return
	case c.sure() && unchanged && !c.hidden: // the reader was given it as known
		return
	case !s.readable:
		if c.evidence.readings == 0 {
			c.evidence.doubt = s.Doubt
		}
	case !c.firm() && !unchanged && !c.answersTo(s):
		c.evidence = evidence{} // what was half seen here may have been anything
		fallthrough
	default:
		c.evidence.add(s.Card)
	}
	c.moveTo(s.place)
	c.print = r.picture.print(c.place)
}

// matchMoved finds the cards that lie elsewhere: in the layout, or on a pile.
func (r *round) matchMoved() {
	moved := map[*card]*sighting{}
	missing := r.with(unmatched)
	for _, c := range missing {
		s := r.free(func(s *sighting) bool { return c.firm() && s.sure() && c.answersTo(s) })
		// If its face still shows in the old place, another card was misread as this one.
		if s != nil && !r.stillThere(c) {
			moved[c], s.owner = s, c
		}
	}
	// With most cards elsewhere, the camera was moved or the table laid out again. No old place means anything.
	const fewest = 4
	upheaval := len(moved) >= fewest && len(moved) > len(r.cards)-len(missing)
	places := r.places()
	for _, c := range missing {
		switch s := moved[c]; {
		case s != nil:
			r.move(c, s, upheaval || encloses(places, s.place))
		case upheaval:
			r.fates[c] = withdrawn
		}
	}
	if upheaval {
		r.layout.vacant = nil
	}
}

func (r *round) stillThere(c *card) bool {
	if slices.ContainsFunc(r.sightings, func(s *sighting) bool { return s.sure() && c.place.holds(s.place) }) {
		return false // two cards that look alike have changed places
	}
	return c.print.likeness(r.picture.print(c.place)) >= sameLikeness
}

func (r *round) move(c *card, s *sighting, within bool) {
	if !within && !r.beside(s.place, r.reach()) {
		s.owner, r.fates[c] = nil, gone
		return
	}
	if !c.strayed {
		r.layout.vacant = append(r.layout.vacant, c.place)
	}
	c.strayed, c.strayedAt, c.surround = !within, r.now, [2]surround{}
	c.seen = r.clock.read - 1 // whatever its old place did, this is a new reading
	r.match(c, s)
	c.moveTo(s.place)
}

// matchChanged decides, where something else is read in a card's place, whether
// that is a new card or a misreading of the old.
func (r *round) matchChanged() {
	for _, c := range r.with(unmatched) {
		s := r.free(func(s *sighting) bool { return s.readable && c.place.holds(s.place) })
		if s == nil {
			s = r.free(func(s *sighting) bool { return c.place.holds(s.place) })
		}
		if s == nil || c.firm() && !s.readable && c.print.likeness(r.picture.print(c.place)) <= lostLikeness {
			continue // nothing of the card is left there, so this may be the table's own pattern
		}
		if c.dismissed && s.sure() && r.disturbed(c) {
			r.fates[c] = withdrawn
			continue
		}
		if r.fates[c] = r.replaced(c, s); r.fates[c] == present {
			r.match(c, s)
		} else {
			r.rivals[c], s.owner = s, c
		}
	}
}

func (r *round) replaced(c *card, s *sighting) fate {
	if !c.firm() || !r.disturbed(c) || !s.readable || partial(s.Doubt) {
		return present
	}
	alike := r.alike(c, s)
	switch {
	case alike && (!s.sure() || !c.sure()), !c.sure() && slices.Contains(c.evidence.last.Alternatives, s.Face):
		return present
	case !alike && unlike(c, s) && (s.sure() || r.surroundClear(c, sameLight)):
		return gone
	}
	return probablyGone
}

// alike reports whether a card's face still shows where it lay or where it is now read.
func (r *round) alike(c *card, s *sighting) bool {
	return max(c.print.likeness(r.picture.print(s.place)), c.print.likeness(r.picture.print(c.place))) >= sameLikeness
}

// unlike reports whether a sighting differs from a card by more than a finger or a tint could explain.
func unlike(c *card, s *sighting) bool {
	return differences(c.face(), s.Face) > 1 && differences(c.evidence.face, s.Face) > 1
}
