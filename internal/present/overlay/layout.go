package overlay

import (
	"math"
	"slices"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/solver"
)

// Lengths, in card widths unless they say pixels.
const (
	// laneWidth is the width of a lane: the band round a card that one set's outline takes. Lanes narrow between close cards.
	laneWidth = 0.06
	// leastLanePixels keeps a line's color visible between its dark edges.
	leastLanePixels = 2.6
	// inwardRoom is how far outlines may lie on a card's blank margin.
	inwardRoom = 0.08
	// outwardRoom is how far they may lie outside a card that has no neighbour.
	outwardRoom = 0.24
	// cornerRadius is that of a real card.
	cornerRadius = 0.1
	// badgeRadius makes six letters fit along a card.
	badgeRadius = 0.125
	// leastBadgePixels is the radius below which a letter cannot be read.
	leastBadgePixels = 6.5
	// crampedBadgeRadius is for a card that touches another.
	crampedBadgeRadius = 0.1
)

// sideMargin and endMargin are the blank border round a card's symbols, as shares of the card's own sides.
const sideMargin = 0.14

var endMargin = [3]float64{solver.One: 0.32, solver.Two: 0.2, solver.Three: 0.1}

// placedCard is a card as it is drawn: scaled, and with room found for its marks.
type placedCard struct {
	Card
	symbols  geom.Quad    // the part of the card that nothing may cover
	width    float64      // of the card, in pixels
	sets     []Set        // whose letters it shows
	outlines []Set        // from the inside out: one for a doubt, then one for each set
	inner    float64      // how far outside the card the first lane starts, in pixels
	lane     float64      // the width of each lane, in pixels
	radius   float64      // of its badges, in pixels
	id       geom.Point   // where its number goes
	letters  []geom.Point // where each of its sets' letters goes
}

// layout finds room for everything that is drawn on a picture of one size.
type layout struct {
	size     geom.Point
	numbered bool
	cards    []*placedCard
	badges   []badge
}

type badge struct {
	at     geom.Point
	radius float64
}

func newLayout(s Scene, size geom.Point) *layout {
	l := &layout{size: size, numbered: !s.Unnumbered}
	drawn := s.Drawn()
	for _, card := range s.Cards {
		for i, p := range card.Corners {
			card.Corners[i] = geom.Pt(p.X*size.X/float64(s.Width), p.Y*size.Y/float64(s.Height))
		}
		if placed := placeCard(card, drawn, size); placed != nil {
			l.cards = append(l.cards, placed)
		}
	}
	for _, placed := range l.cards {
		l.fitLanes(placed)
		l.placeID(placed)
	}
	for _, placed := range l.cards {
		l.placeLetters(placed)
	}
	return l
}

// placeCard returns nil for a card that has no place in the picture.
func placeCard(card Card, drawn []Set, size geom.Point) *placedCard {
	q, convex := clockwise(card.Corners)
	if !convex {
		lo, hi := q.Bounds()
		q, convex = clockwise(geom.Quad{lo, geom.Pt(hi.X, lo.Y), hi, geom.Pt(lo.X, hi.Y)})
	}
	if lo, hi := q.Bounds(); !convex || max(lo.Len(), hi.Len()) > 4*size.Len() {
		return nil
	}
	card.Corners = q
	placed := &placedCard{Card: card, width: cardWidth(q), symbols: card.symbols()}
	placed.radius = max(placed.width*badgeRadius, leastBadgePixels)
	if card.doubtful() {
		placed.outlines = []Set{{Letter: Query, Doubtful: true}}
	}
	for _, set := range drawn {
		if !slices.Contains(set.IDs, card.ID) {
			continue
		}
		placed.sets = append(placed.sets, set)
		if set.isCall() || !crowded(drawn) {
			placed.outlines = append(placed.outlines, set)
		}
	}
	return placed
}

// symbols returns the part of a card where its symbols may lie.
func (c Card) symbols() geom.Quad {
	u, v := endMargin[solver.Three], sideMargin
	if c.Sure() {
		u = endMargin[c.Faces[0].Count%3]
	}
	return geom.Quad{pointAt(c.Corners, u, v), pointAt(c.Corners, 1-u, v), pointAt(c.Corners, 1-u, 1-v), pointAt(c.Corners, u, 1-v)}
}

// fitLanes lays a card's outlines outside it, as far as half the gap to its
// nearest neighbour; then on its margin; and then makes them thinner.
func (l *layout) fitLanes(card *placedCard) {
	outward := card.width * outwardRoom
	for _, other := range l.neighbours(card) {
		if other != card {
			outward = min(outward, max(gap(card.Corners, other.Corners), 0)*0.45)
		}
	}
	card.radius = min(card.radius, max(card.width*crampedBadgeRadius+outward/2, leastBadgePixels))
	inward, lanes := card.width*inwardRoom, float64(max(len(card.outlines), 1))
	card.lane = max(min(card.width*laneWidth, (outward+inward)/lanes), leastLanePixels)
	card.inner = max(min(outward-lanes*card.lane, 0), -inward)
}

// neighbours returns the cards that a card's marks could touch, that card included.
func (l *layout) neighbours(card *placedCard) []*placedCard {
	reach := func(card *placedCard) float64 {
		return max(card.Corners[2].Sub(card.Corners[0]).Len(), card.Corners[3].Sub(card.Corners[1]).Len())/2 + 3*card.radius
	}
	return slices.DeleteFunc(slices.Clone(l.cards), func(other *placedCard) bool {
		return other.Corners.Centre().Sub(card.Corners.Centre()).Len() > reach(card)+reach(other)
	})
}

// A badge is a card's id or a set's letter. These are the costs of a poor place for one, for each radius of overlap.
const (
	costOnSymbols   = 400
	costOffPicture  = 60
	costOnBadge     = 40
	costOnOtherCard = 12
	costOffItsPlace = 1
)

// candidate is a way to place some badges, with its cost before any overlap is counted.
type candidate struct {
	at   []geom.Point
	cost float64
}

// shifts are the changes to a badge's usual distance from its card that are tried, in radii.
var shifts = []float64{0, -0.25, 0.25, -0.5, 0.5, -0.75, 1, -1, -1.5, 1.5}

// placeID puts a card's number on a corner, the top left one if it can.
func (l *layout) placeID(card *placedCard) {
	var candidates []candidate
	for _, shift := range shifts {
		// Beyond its own card, a number could be taken for that of the next.
		displacement := math.Abs(shift) + 20*max(shift, 0)
		for _, corner := range grown(card.Corners, (shift-0.2)*card.radius) {
			topLeft := unit(corner.Sub(card.Corners.Centre())).Dot(unit(geom.Pt(-1, -1.1)))
			candidates = append(candidates, candidate{[]geom.Point{corner}, (displacement + 4*(1-topLeft)) * costOffItsPlace})
		}
	}
	card.id = l.placeCheapest(card, candidates)[0]
}

// placeLetters puts a card's letters in a row on its outlines, below it if it can.
func (l *layout) placeLetters(card *placedCard) {
	if len(card.sets) == 0 {
		return
	}
	var candidates []candidate
	for _, shift := range shifts {
		edge := grown(card.Corners, card.inner+card.lane*float64(len(card.outlines))/2+shift*card.radius)
		for i := range edge {
			step := unit(side(card.Corners, i)).Mul(2 * card.radius)
			if step.X+step.Y/2 < 0 {
				step = step.Mul(-1) // so that the letters read in order
			}
			row := make([]geom.Point, len(card.sets))
			for j := range row {
				row[j] = lerp(edge[i], edge[(i+1)%4], 0.5).Add(step.Mul(float64(j) - float64(len(row)-1)/2))
			}
			candidates = append(candidates, candidate{row, (math.Abs(shift) + 1 - normal(card.Corners, i).Y) * costOffItsPlace})
		}
	}
	card.letters = l.placeCheapest(card, candidates)
}

// placeCheapest takes the candidate that costs least, and keeps later badges off it.
func (l *layout) placeCheapest(card *placedCard, candidates []candidate) []geom.Point {
	neighbours := l.neighbours(card)
	best := candidate{cost: math.Inf(1), at: candidates[0].at}
	for _, c := range candidates {
		for _, at := range c.at {
			if c.cost < best.cost {
				c.cost += l.cost(card, at, neighbours) / float64(len(c.at))
			}
		}
		if c.cost < best.cost {
			best = c
		}
	}
	for _, at := range best.at {
		l.badges = append(l.badges, badge{at, card.radius})
	}
	return best.at
}

// cost is that of a badge of the card at a point, for all that it would overlap there.
func (l *layout) cost(card *placedCard, at geom.Point, neighbours []*placedCard) float64 {
	overlap := func(distance float64) float64 { return max(1-distance/card.radius, 0) }
	cost := costOffPicture * overlap(min(at.X, at.Y, l.size.X-at.X, l.size.Y-at.Y))
	for _, other := range neighbours {
		cost += costOnSymbols * overlap(distance(other.symbols, at))
		if other != card {
			cost += costOnOtherCard * overlap(distance(other.Corners, at))
		}
	}
	for _, b := range l.badges {
		cost += costOnBadge * overlap(b.at.Sub(at).Len()-b.radius)
	}
	return cost
}
