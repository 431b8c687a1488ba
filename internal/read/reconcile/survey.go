package reconcile

import (
	"math"
	"slices"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/read/deck"
	"github.com/setcv/setcv/internal/read/detect"
	"github.com/setcv/setcv/internal/read/inspect"
)

// Prior odds of a card that does not read. They are against the rendered scenes
// from which the inspector learned, where such cards are common. Where it looks at
// a card, its odds are raised to a power: a weak sign is far more often clutter or a badly framed card.
const (
	located    = 0.001  // where the locator settled
	underCard  = 0.004  // under one that seems to lie on another
	inGap      = 0.0005 // under whatever hides a gap in the layout
	perSide    = 3      // the factor on that for each card beside the gap
	cardInHole = 6      // and for a glimpse of the card itself, between two others
	oneShort   = 3      // the factor on those hints beside eleven cards or fourteen, which are rarely all
	// distrust is added to each probability that speaks against a card, since real tables hold things that no scene did.
	distrust = 0.02
)

const (
	// atEdge is the odds of a card where paper shows at the picture's edge. It matters only beside a deal that is one short.
	atEdge = 0.025
	// A face is worth naming from this probability of a card, and this confidence.
	nameable, readable = 0.75, 0.1
	// blackPaper is the levels of 255 below which paper shows too little for that.
	blackPaper = 7
	// confirmed is the classifier's probability of a card from which the inspector is not asked.
	confirmed = 0.99
	// leastCard is the least that the classifier's probability counts as, so that it has no veto.
	leastCard = 0.003
	// likely is the probability from which a thing is given a name that raises no doubt.
	likely = 0.5
	// samePlace is the offset from a place's middle, with 1 for its edge, within which another is the same.
	// The back of a card explains more: whatever seems to cover a place that it overlaps.
	samePlace, underBack = 0.7, 1.4
)

// survey gathers the sites: the cards that can be named, and then each place where another may lie.
func (r *reconciler) survey(found []*detect.Detection) {
	for _, d := range found {
		if d.Card >= deck.Sure {
			r.cards = append(r.cards, d.Corners)
		}
	}
	var unread []*site
	for _, d := range found {
		if s := r.confirm(d); s.read != nil {
			r.sites = append(r.sites, s)
		} else {
			unread = append(unread, s)
		}
	}
	named := slices.Clone(r.sites)
	for _, s := range named {
		if !slices.Contains(r.cards, s.Corners) {
			r.cards = append(r.cards, s.Corners)
		}
	}
	for i, place := range r.measureGaps() {
		if place.Among() || r.inspect(named[i].Corners).LiesOn[inspect.OnTable] > likely {
			r.dealt++
		}
	}
	for _, s := range unread {
		r.add(s)
	}
	for _, s := range named {
		// Amid a whole deal, nothing calls for another look. A corner has three neighbours, and so may one of several piles.
		if r.dealt%3 == 0 && r.neighbours(s) > 3 {
			s.report.LiesOn[inspect.OnTable] = 1
		} else {
			r.lookUnder(s)
		}
	}
	for _, gap := range r.Gaps {
		if gap.Neighbours > 2 || r.dealt%3 != 0 { // beside a whole deal, no other could come to matter
			r.lookInto(gap)
		}
	}
	for _, sliver := range r.Slivers {
		if r.dealt > 6 { // fewer are too often no deal, for so faint a sign
			r.add(&site{Place: Place{Corners: sliver, Doubt: CutOff}, holds: r.hinted(atEdge)})
		}
	}
}

// neighbours counts the cards next to one.
func (r *reconciler) neighbours(s *site) (n int) {
	const beside = 2.8 // an offset from its middle, with 1 for its edge
	for _, card := range r.cards {
		if card != s.Corners && s.read.Offset(card.Centre()) < beside {
			n++
		}
	}
	return n
}

// inspect looks at a place in the light of the nearest card.
func (r *reconciler) inspect(place geom.Quad) inspect.Report {
	card := place
	if len(r.cards) > 0 {
		card = inspect.Nearest(place, r.cards)
	}
	return r.inspector.Look(r.Picture.Pyramid, place, card, r.cards)
}

// confirm returns the site of a detection. Where the classifier doubts that it is
// a card, the inspector has a say, as long as there are other cards to see it beside.
func (r *reconciler) confirm(d *detect.Detection) *site {
	s := &site{Place: Place{Corners: d.Corners, Known: d.Known}, holds: d.Card}
	if d.Card < confirmed && len(r.cards) > 1 {
		others := slices.DeleteFunc(slices.Clone(r.cards), func(q geom.Quad) bool { return q == d.Corners })
		s.report = r.inspector.Look(r.Picture.Pyramid, d.Corners, inspect.Nearest(d.Corners, others), others)
		shows := s.report.Shows[inspect.Card]
		if s.holds = probability(located * odds(max(d.Card, leastCard), 1-d.Card) * math.Pow(odds(shows, 1-shows), 3)); d.Card >= deck.Sure {
			s.holds = max(s.holds, d.Card)
		}
	}
	if d.Card = s.holds; d.Card >= nameable && d.Confidence() >= readable && (d.Known != nil || slices.Max(d.Paper[:]) >= blackPaper) {
		s.read, s.holds = d, 1
	} else {
		if s.Doubt = r.cause(d); s.report.Shows[inspect.Glare] > 1-deck.Sure {
			s.Doubt = Glare
		}
	}
	return s
}

// add keeps a site without a face, unless a likelier one stands for the same card.
func (r *reconciler) add(s *site) {
	if back := s.report.Shows[inspect.Back]; back > likely && len(r.cards) > 0 {
		s.holds, s.Aside = back, FaceDown
	}
	at := detect.At(s.Corners)
	i := slices.IndexFunc(r.sites, func(o *site) bool {
		offset := at.Offset(o.Corners.Centre())
		return o.read == nil && (offset < samePlace || offset < underBack && (s.Aside == FaceDown) != (o.Aside == FaceDown))
	})
	switch {
	case i < 0:
		r.sites = append(r.sites, s)
	case s.holds > r.sites[i].holds:
		r.sites[i] = s
	}
}

func odds(pro, contra float64) float64 { return max(0, pro) / (contra + distrust) }

func probability(odds float64) float64 { return odds / (1 + odds) }
