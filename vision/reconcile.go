package vision

import (
	"cmp"
	"slices"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/solver"
)

const (
	// readableFace is the probability below which a face is not worth naming.
	readableFace = 0.3
	// plausibleFace is the probability from which another face is an alternative.
	plausibleFace = 0.002
	// twice weighs a face that a better-read card already has. It is not 0, since that one may be the misread one.
	twice = 0.01
	// tinyDetail, in pixels a millimetre, is where size becomes the likeliest cause of a doubt.
	tinyDetail = 0.6
)

// symbolsHalf reaches from a card's middle to the corner of its outermost symbol, in millimetres.
var symbolsHalf = geom.Pt(33, 19)

// reconcile turns the sightings into a table.
func (j *job) reconcile() Table {
	defer j.trace.draw(j)
	defer j.trace.time(stageReconcile)()
	t := Table{Width: int(j.picture.size.X), Height: int(j.picture.size.Y)}
	places := j.places()
	table, paper := j.surroundings(places)
	places = slices.DeleteFunc(places, func(s *sighting) bool { return s.Card < solidCard && j.bare(s.corners, table, paper) })
	t.Edition = j.edition(places)
	j.compareInks(places)
	if j.picture.colorless() {
		t.Doubts = append(t.Doubts, Colorless)
		for _, s := range places {
			s.Odds[solver.FeatureColor] = [3]float64{1.0 / 3, 1.0 / 3, 1.0 / 3}
		}
	}
	if j.busy || len(j.sightings) >= mostSightings {
		t.Doubts = append(t.Doubts, TooBusy)
	}
	for _, s := range places {
		switch {
		case s.known != nil:
			t.Cards = append(t.Cards, *s.known)
		case j.readable(s):
			t.Cards = append(t.Cards, j.card(s, t.Cards))
		default:
			t.Unreadable = append(t.Unreadable, Unreadable{Corners: quadOf(s.corners), Reason: j.cause(s)})
		}
	}
	t.Unreadable = append(t.Unreadable, j.blockedGaps(places, table, paper)...)
	t.Unreadable = append(t.Unreadable, j.strayInk(places, paper)...)
	doubtDuplicates(t.Cards)
	if len(t.Cards) == solver.DeckSize && !slices.ContainsFunc(t.Cards, Card.Doubtful) {
		t.Unreadable = nil // the deck has no card left to lie there
	}
	t.number()
	return t
}

// readable reports whether enough of a card shows to name it, if only doubtfully.
func (j *job) readable(s *sighting) bool {
	const halfShown, mostlyHidden = 0.6, 0.9
	return s.Card >= solidCard && s.Probability(s.Face()) >= readableFace &&
		s.Hidden < mostlyHidden && j.picture.Shown(s.corners, symbolsHalf) >= halfShown
}

// card names a sighting, beside the better-read cards that are already named.
func (j *job) card(s *sighting, others []Card) Card {
	var odds [solver.DeckSize]float64
	faces, sum := solver.Deck(), 0.0
	for i, face := range faces {
		odds[i] = s.Probability(face)
	}
	for _, other := range others {
		odds[other.Face.Index()] *= max(twice, 1-other.Confidence)
	}
	for _, p := range odds {
		sum += p
	}
	slices.SortStableFunc(faces, func(a, b solver.Card) int { return cmp.Compare(odds[b.Index()], odds[a.Index()]) })

	sureness := odds[faces[0].Index()] / sum
	c := Card{Face: faces[0], Corners: quadOf(s.corners), Confidence: s.Card * sureness, Odds: s.Odds}
	hidden := s.Hidden > mostHidden || j.cutShort(s)
	plain := !hidden && !j.picture.tooDark(s.corners)
	if plain && sureness >= sureFace && c.Face == s.Face() {
		return c
	}
	if c.Doubt = j.cause(s); s.sure() && plain {
		c.Doubt = Duplicate // alone it would be sure
	}
	for i, face := range faces[1:] {
		recounted := face
		recounted.Count = c.Face.Count
		if i == 0 || odds[face.Index()]/sum >= plausibleFace || hidden && recounted == c.Face {
			c.Alternatives = append(c.Alternatives, face)
		}
	}
	return c
}

// cutShort reports whether the frame could hide a symbol. It is strict at the
// ends of a card with room for more, since two symbols of three look like a card of two.
func (j *job) cutShort(s *sighting) bool {
	const leastShown = 0.8
	spine := geom.Pt(42, 1) // from end to end, in millimetres
	return j.picture.Shown(s.corners, symbolsHalf) < leastShown || s.Face().Count != solver.Three && j.picture.Shown(s.corners, spine) < 1
}

// cause names what most likely keeps a place from being read.
func (j *job) cause(s *sighting) Reason {
	const whole, likely = 0.95, 0.5
	switch {
	case j.cutShort(s), j.picture.Shown(s.corners, symbolsHalf) < whole:
		return CutOff
	case s.Glare > likely:
		return Glare
	case s.Hidden > mostHidden:
		return Covered
	case j.picture.Detail(s.corners, 0) < tinyDetail:
		return TooSmall
	}
	return Unclear
}

// doubtDuplicates marks cards that still read the same, since a deck has each once.
func doubtDuplicates(cards []Card) {
	var copies [solver.DeckSize]int
	for _, c := range cards {
		copies[c.Face.Index()]++
	}
	for i, c := range cards {
		if n := copies[c.Face.Index()]; n > 1 && !c.Doubtful() {
			cards[i].Doubt, cards[i].Confidence, cards[i].Alternatives = Duplicate, c.Confidence/float64(n), c.nearMisses()
		}
	}
}

// nearMisses returns the faces that differ in one feature, likeliest first.
func (c Card) nearMisses() []solver.Card {
	type miss struct {
		face solver.Card
		odds float64
	}
	var misses []miss
	for f, odds := range c.Odds {
		for step := range uint8(2) {
			v := c.Face.Vector()
			v[f] = (v[f] + step + 1) % 3
			misses = append(misses, miss{v.Card(), odds[v[f]]})
		}
	}
	slices.SortStableFunc(misses, func(a, b miss) int { return cmp.Compare(b.odds, a.odds) })
	faces := make([]solver.Card, len(misses))
	for i, m := range misses {
		faces[i] = m.face
	}
	return faces
}

// edition is put to a vote, in which diamonds and rectangles count most, since they differ most.
func (j *job) edition(places []*sighting) solver.Edition {
	const otherShapes = 0.1
	vote, asked := 0.0, false
	for _, s := range places {
		diamond := s.Odds[solver.FeatureShape][solver.Diamond]
		if s.known != nil { // a Card does not record it, so one that shows it is read again
			if asked || diamond == 0 {
				continue
			}
			s, asked = newSighting(s.corners), true
			j.look(s, 1)
		}
		vote += (s.European - 0.5) * s.Card * (1 - s.Hidden) * (otherShapes + diamond)
	}
	if vote > 0 {
		return solver.European
	}
	return solver.Standard
}
