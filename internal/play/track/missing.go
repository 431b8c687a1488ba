package track

import "slices"

const (
	// phantomMisses is how many reads in a row must miss what was never sure before it is dropped.
	phantomMisses = 2
	// Of the 125 or so patches round a card, wholeRing leave an arm no way in, so
	// that the place need not look bare, and oneSide are those along one edge.
	wholeRing, oneSide = 70, 25
)

// judgeMissing decides for each card that the reader did not find whether it was
// overlooked, is covered, or is gone. When in doubt it is covered.
func (r *round) judgeMissing() {
	colors := r.picture.palette(r.cards)
	for _, c := range r.with(unmatched) {
		r.bare[c] = r.picture.looksBare(c.place, colors, r.read)
		r.fates[c] = r.absence(c)
	}
}

func (r *round) absence(c *card) fate {
	c.misses++
	likeness := c.print.likeness(r.picture.print(c.place))
	there := !r.disturbed(c) || likeness >= sameLikeness
	switch {
	case !c.admitted(), !c.firm() && (!there || c.misses >= phantomMisses && !c.dismissed):
		return withdrawn
	case r.disturbed(c) && r.displaced(c):
		return gone
	case there:
		return present
	case likeness > lostLikeness, !r.picture.contains(c.place.centre()), r.blinded(c):
		return covered
	case r.bare[c] && r.surroundClear(c, sameLight), r.ringed(c, wholeRing):
		return gone
	case r.bare[c], r.surroundClear(c, anyShadow):
		return probablyGone
	}
	return covered
}

// blinded reports whether the frame shows something other than the table. With
// no card to go by, anything plain before the lens could pass for a plain table
// at another exposure. Removing the cards moves the exposure only so far, and not the tint.
func (r *round) blinded(c *card) bool {
	const darkest, brightest, mostTint = 0.7, 1.6, 1.15
	if len(r.read) > 0 || c.surround[0].light == nil {
		return false
	}
	gain := r.picture.light.gainFrom(c.surround[0].light)
	least, most := slices.Min(gain[:]), slices.Max(gain[:])
	return !r.picture.light.resembles(c.surround[0].light) || least < darkest || most > brightest || most > mostTint*least
}

// followArms doubts the leaving of any card beside a blocked one. Where cards
// lie close, an arm reaches one over its neighbours and shows on no table between them.
func (r *round) followArms() {
	var blocked, open []*card
	for _, c := range r.with(covered, probablyGone, gone) {
		rival := r.rivals[c]
		switch {
		case r.fates[c] == covered, r.fates[c] == probablyGone && !r.surroundClear(c, sameLight):
			blocked = append(blocked, c)
		case rival != nil && (!rival.sure() || !unlike(c, rival)), rival == nil && c.misses > 0 && !r.displaced(c):
			open = append(open, c)
		}
	}
	for i := 0; i < len(blocked); i++ {
		for _, c := range open {
			if slices.Contains(blocked, c) || !adjoins(c.place, blocked[i].place) {
				continue
			}
			if r.fates[c], blocked = covered, append(blocked, c); r.bare[c] || r.rivals[c] != nil {
				r.fates[c] = probablyGone
			}
		}
	}
	for _, c := range r.with(gone) {
		if rival := r.rivals[c]; rival != nil {
			rival.owner = nil // it is a card of its own
			delete(r.rivals, c)
		}
	}
}

// displaced reports whether another card of the layout now lies in a card's place.
func (r *round) displaced(c *card) bool {
	return slices.ContainsFunc(r.sightings, func(s *sighting) bool {
		return s.owner != nil && s.owner != c && s.sure() && c.place.distance(s.place.centre()) == 0 && s.place.distance(c.place.centre()) == 0
	})
}

// ringed reports whether at least so many patches of table lie round a card, and are clear.
func (r *round) ringed(c *card, patches int) bool {
	return slices.ContainsFunc(c.surround[:], func(s surround) bool {
		return len(s.patches) >= patches && s.clear(r.picture, r.occupied, sameLight)
	})
}

func (r *round) surroundClear(c *card, within tolerance) bool {
	return c.surround[0].clear(r.picture, r.occupied, within) || c.surround[1].clear(r.picture, r.occupied, within)
}
