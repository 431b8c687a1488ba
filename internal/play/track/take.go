package track

import (
	"slices"

	"github.com/setcv/setcv/solver"
)

// completeTake settles the cards that are only probably gone: they are, if with
// those that have just left they make three, and something else speaks for a take.
func (r *round) completeTake() {
	faces := r.layout.loose(r.now)
	for _, c := range r.with(gone) {
		faces = append(faces, c.face())
	}
	var doubtful []*card
	for _, c := range r.cards {
		if r.fates[c] == probablyGone || r.fates[c] == present && c.strayed && r.now-c.strayedAt < TakeTime {
			doubtful, faces = append(doubtful, c), append(faces, c.face())
		}
	}
	taken := len(faces) == 3 && r.looksLikeTake(faces, doubtful)
	for _, c := range doubtful {
		if taken && (len(doubtful) < 3 || r.atRest(c.place) || r.cameraMoves()) {
			r.release(c)
		} else if rival := r.rivals[c]; rival != nil {
			r.yield(c, rival)
		}
	}
}

func (r *round) looksLikeTake(faces []solver.Card, doubtful []*card) bool {
	switch {
	case solver.IsSet(faces[0], faces[1], faces[2]): // by chance, once in 79 times
		return len(doubtful) < 3 || !r.freshlyCovered()
	case len(r.with(covered)) > 0:
		return false
	case len(r.rivals) > 0: // cards read differently at the very moment when others go
		return len(r.rivals) == len(doubtful) && len(r.rivals)+len(r.with(gone)) == 3 && len(r.with(gone)) > 0 &&
			(len(doubtful) == 1 || !slices.ContainsFunc(doubtful, func(c *card) bool { return r.alike(c, r.rivals[c]) }))
	}
	// A hand may lie beside three bare places. An arm on all three would show round each of them.
	return !slices.ContainsFunc(doubtful, func(c *card) bool { return !r.bare[c] }) &&
		slices.ContainsFunc(r.with(gone, probablyGone), func(c *card) bool { return r.atRest(c.place) && r.ringed(c, oneSide) })
}

// yield settles a card that reads differently and is part of no take.
func (r *round) yield(c *card, rival *sighting) {
	switch {
	case r.alike(c, rival), !unlike(c, rival) && r.surroundClear(c, sameLight) && !r.freshlyCovered():
		r.match(c, rival) // one of the readings is wrong, and more will tell which
	case rival.sure() && c.hidden && r.now-c.hiddenAt > coverPatience && r.surroundClear(c, anyShadow):
		r.fates[c] = withdrawn
		r.admit(rival)
	}
}

// freshlyCovered reports whether a hand has just come to lie on some card.
func (r *round) freshlyCovered() bool {
	return slices.ContainsFunc(r.with(covered), func(c *card) bool { return !c.hidden || r.now-c.hiddenAt < coverPatience })
}

// release makes a card gone, and whatever was read in its place a card of its own.
func (r *round) release(c *card) {
	r.fates[c], c.leaving = gone, true
	for _, s := range r.sightings {
		if s.owner == c {
			s.owner = nil
		}
	}
	if rival := r.rivals[c]; rival != nil {
		r.admit(rival)
	}
}
