package overlay

import (
	"math"
	"slices"
	"strings"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/present/typeset"
)

// A crowded table is shown as small multiples: a map of the table for each set, with that set alone on it.
const (
	// mapsHeight is the most that all maps together may take, in heights of the picture.
	mapsHeight = 0.8
	// mapsAcross is the fewest maps in a row.
	mapsAcross = 2
	// captionHeight and mapGap are in ems.
	captionHeight = 2.2
	mapGap        = 1.1
	// mapOutline is the width of a set's outline on its map, in card widths.
	mapOutline = 0.09
)

// tableMap is the cards in play, moved so that the rectangle round them begins at the origin.
type tableMap struct {
	cards []Card
	size  geom.Point
}

// newTableMap puts the cards that have no place in the picture in a row below the rest.
func newTableMap(s Scene) tableMap {
	var m tableMap
	var placeless []Card
	for _, card := range s.Cards {
		switch placed := placeCard(card, nil, geom.Pt(float64(s.Width), float64(s.Height))); {
		case card.Aside:
		case placed == nil:
			placeless = append(placeless, card)
		default:
			m.cards = append(m.cards, placed.Card)
		}
	}
	width := 1.0
	if len(m.cards) > 0 {
		width = cardWidth(m.cards[0].Corners)
	}
	low, high := m.bounds()
	for i, card := range placeless {
		centre := geom.Pt(low.X+(0.9+1.8*float64(i))*width, high.Y+0.6*width)
		card.Corners = geom.Shift(centre).Quad(geom.Box(geom.Pt(0.78*width, 0.5*width)))
		m.cards = append(m.cards, card)
	}
	low, high = m.bounds()
	for i, card := range m.cards {
		m.cards[i].Corners = geom.Shift(low.Mul(-1)).Quad(card.Corners)
	}
	m.size = high.Sub(low)
	return m
}

// bounds returns the corners of the rectangle round the cards and their outlines.
func (m tableMap) bounds() (low, high geom.Point) {
	for i, card := range m.cards {
		lo, hi := grown(card.Corners, cardWidth(card.Corners)*mapOutline).Bounds()
		if i == 0 {
			low, high = lo, hi
		}
		low, high = geom.Quad{low, high, lo, hi}.Bounds()
	}
	return low, high
}

// maps draws a map for each set, in as few columns as keep them within mapsHeight.
func (l *legend) maps(s Scene, sets []Set) {
	m, gap := newTableMap(s), mapGap*l.em
	var cell geom.Point
	var columns, rows int
	for columns = mapsAcross; ; columns++ {
		rows = (len(sets) + columns - 1) / columns
		cell.X = max((l.picture.X-2*padding*l.em+gap)/float64(columns), gap+1)
		cell.Y = (cell.X-gap)*m.size.Y/m.size.X + captionHeight*l.em + gap/2
		if rows == 1 || float64(rows)*cell.Y <= mapsHeight*l.picture.Y {
			break
		}
	}
	for i, set := range sets {
		corner := geom.Pt(padding*l.em+float64(i%columns)*cell.X, l.y+float64(i/columns)*cell.Y)
		if !l.dst.Rect.Empty() {
			l.caption(s, set, corner, cell.X-gap)
			scale := (cell.X - gap) / m.size.X
			l.inset(corner.Add(geom.Pt(0, captionHeight*l.em)), m.size.Mul(scale), func(p *pen) { m.draw(p, s, set, scale) })
		}
	}
	l.y += float64(rows) * cell.Y
}

// caption writes a set's letter and the ids of its cards.
func (l *legend) caption(s Scene, set Set, corner geom.Point, width float64) {
	var ids []string
	for _, id := range set.IDs {
		ids = append(ids, s.card(id).label())
	}
	text, style := strings.Join(ids, "  "), typeset.Style{Size: l.em, Bold: true, Color: paper}
	style.Size *= min(1, (width-2.2*l.em)/l.setter.Width(text, style))
	drawBadge(l.pen, corner.Add(geom.Pt(0.9*l.em, 1.1*l.em)), 0.9*l.em, set)
	l.write(text, corner.Add(geom.Pt(2.2*l.em, 1.1*l.em)), style)
}

// draw shows the set's cards as they were read, and the rest as blanks.
func (m tableMap) draw(p *pen, s Scene, set Set, scale float64) {
	for _, inSet := range []bool{false, true} {
		for _, card := range m.cards {
			if slices.Contains(set.IDs, card.ID) != inSet {
				continue
			}
			q := card.Corners
			centre, long := q.Centre().Mul(scale), side(q, 0).Sub(side(q, 2)).Mul(0.5)
			half := geom.Pt(long.Len(), q.Area()/long.Len()).Mul(scale / 2)
			p.Identity()
			p.Translate(centre.X, centre.Y)
			p.Rotate(math.Atan2(long.Y, long.X))
			if !inSet {
				p.tile(geom.Point{}, half.Mul(0.95), half.Y*0.24, slate)
				continue
			}
			line := 2 * min(half.X, half.Y) * mapOutline
			p.tile(geom.Point{}, half.Add(geom.Pt(line, line).Mul(0.4)), half.Y*0.3, set.color())
			p.flatCard(card.Reading, half.Mul(2).Sub(geom.Pt(line, line).Mul(1.2)), s.Edition)
		}
	}
}
