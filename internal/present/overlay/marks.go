package overlay

import (
	"image/color"
	"strconv"

	"github.com/setcv/setcv/internal/geom"
)

// canvas is what marks are drawn on: a picture or an SVG document.
type canvas interface {
	stroke(points []geom.Point, width float64, ink color.Color, dashes ...float64)
	disc(at geom.Point, radius float64, ink color.Color)
	tile(at, half geom.Point, radius float64, ink color.Color)
	// label writes bold text in the middle of a space, smaller if it would not fit.
	label(text string, at geom.Point, size, space float64, ink color.Color)
}

func (l *layout) draw(c canvas) {
	for _, s := range l.cards {
		s.drawLanes(c)
	}
	for _, s := range l.cards {
		drawID(c, s.id, s.radius, s.Card)
		for i, at := range s.letters {
			drawBadge(c, at, s.radius, s.sets[i])
		}
	}
}

func (s *placedCard) drawLanes(c canvas) {
	sets := s.sets
	if !s.Sure() {
		sets = append([]Set{{Letter: Query, Doubtful: true}}, sets...)
	}
	for i, set := range sets {
		offset := s.inner + (float64(i)+0.5)*s.lane
		// Growing the radius with the offset keeps the lanes parallel round a corner.
		drawLine(c, outline(grown(s.Corners, offset), max(s.width*cornerRadius+offset*1.2, s.lane)), s.lane, set)
	}
}

// drawLine draws a set's line in a lane of the given width, edged so that it
// shows on any table: plain or beaded by its slot, and dashed if in doubt.
func drawLine(c canvas, points []geom.Point, lane float64, set Set) {
	c.stroke(points, lane*1.2, night)
	var dashes []float64
	if set.Doubtful {
		dashes = []float64{lane * 3, lane * 1.5}
	}
	c.stroke(points, lane*0.8, set.color(), dashes...)
	if set.beaded() {
		c.stroke(points, lane*0.36, night, lane*0.6, lane*0.9)
	}
}

// drawBadge draws a set's letter on a disc of its color.
func drawBadge(c canvas, at geom.Point, radius float64, set Set) {
	c.disc(at, radius, night)
	c.disc(at, radius*0.9, set.color())
	shape := func(points ...geom.Point) {
		for i := range points {
			points[i] = at.Add(points[i].Mul(radius))
		}
		c.stroke(points, radius*0.24, night)
	}
	switch set.Letter {
	case Tick:
		shape(geom.Pt(-0.48, 0), geom.Pt(-0.14, 0.36), geom.Pt(0.48, -0.38))
	case Cross:
		shape(geom.Pt(-0.4, -0.4), geom.Pt(0.4, 0.4))
		shape(geom.Pt(-0.4, 0.4), geom.Pt(0.4, -0.4))
	default:
		c.label(set.label(), at, radius*1.35, radius*1.5, night)
	}
}

// drawID draws a card's number on a tile, so that it is not taken for a set's
// disc. The tile of a card in doubt is pale, and that of a sure one dark.
func drawID(c canvas, at geom.Point, radius float64, card Card) {
	ground, ink := night, paper
	if !card.Sure() {
		ground, ink = paper, night
	}
	half := geom.Pt(radius, radius*0.86)
	c.tile(at, half, radius*0.45, ink)
	c.tile(at, half.Mul(0.92), radius*0.4, ground)
	c.label(card.label(), at, radius*1.3, radius*1.6, ink)
}

func (c Card) label() string {
	if c.Sure() {
		return strconv.Itoa(c.ID)
	}
	return strconv.Itoa(c.ID) + Query
}
