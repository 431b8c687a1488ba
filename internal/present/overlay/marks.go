package overlay

import (
	"image/color"
	"strconv"

	"github.com/setcv/setcv/internal/geom"
)

// veilOpacity is how much a veil darkens a card that is out of play.
const veilOpacity = 0.4

// canvas is what marks are drawn on: a picture or an SVG document.
type canvas interface {
	stroke(points []geom.Point, width float64, ink color.Color, dashes ...float64)
	// veil darkens a polygon.
	veil(points []geom.Point)
	// tile fills a rounded rectangle, given its middle and half its size. With the largest radius, a square one is a disc.
	tile(at, half geom.Point, radius float64, ink color.Color)
	// label writes bold text in the middle of a space, smaller if it would not fit.
	label(text string, at geom.Point, size, space float64, ink color.Color)
}

func (l *layout) draw(c canvas) {
	for _, card := range l.cards {
		if card.Aside {
			edge := outline(card.Corners, card.width*cornerRadius)
			c.veil(edge)
			c.stroke(edge, card.lane/3, muted)
		}
	}
	for _, card := range l.cards {
		card.drawLanes(c)
	}
	for _, card := range l.cards {
		if l.numbered {
			drawID(c, card.id, card.radius, card.Card)
		}
		for i, at := range card.letters {
			drawBadge(c, at, card.radius, card.sets[i])
		}
	}
}

func (card *placedCard) drawLanes(c canvas) {
	for i, set := range card.outlines {
		offset := card.inner + (float64(i)+0.5)*card.lane
		// Growing the radius with the offset keeps the lanes parallel round a corner.
		drawLine(c, outline(grown(card.Corners, offset), max(card.width*cornerRadius+offset*1.2, card.lane)), card.lane, set)
	}
}

// drawLine draws a set's line in a lane of the given width, edged so that it
// shows on any table, and dashed if in doubt.
func drawLine(c canvas, points []geom.Point, lane float64, set Set) {
	c.stroke(points, lane*1.2, night)
	var dashes []float64
	if set.Doubtful {
		dashes = []float64{lane * 3, lane * 1.5}
	}
	c.stroke(points, lane*0.8, set.color(), dashes...)
}

// drawBadge draws a set's letter on a disc of its color.
func drawBadge(c canvas, at geom.Point, radius float64, set Set) {
	c.tile(at, geom.Pt(radius, radius), radius, night)
	c.tile(at, geom.Pt(radius, radius).Mul(0.9), radius*0.9, set.color())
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
// disc. The tile of a card in doubt is pale, that of a sure one dark, and that of one out of play grey.
func drawID(c canvas, at geom.Point, radius float64, card Card) {
	ground, ink := night, paper
	switch {
	case card.Aside:
		ground, ink = slate, muted
	case card.doubtful():
		ground, ink = paper, night
	}
	half := geom.Pt(radius, radius*0.86)
	c.tile(at, half, radius*0.45, ink)
	c.tile(at, half.Mul(0.92), radius*0.4, ground)
	c.label(card.label(), at, radius*1.3, radius*1.6, ink)
}

func (c Card) label() string {
	if !c.doubtful() {
		return strconv.Itoa(c.ID)
	}
	return strconv.Itoa(c.ID) + Query
}
