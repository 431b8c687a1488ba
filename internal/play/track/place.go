package track

import (
	"math"
	"time"

	"github.com/setcv/setcv/internal/geom"
)

// Distances from a card's edge, in millimetres.
const (
	faceInset  = -9.0 // the symbols lie within this
	rimInset   = -2.0 // and from there to this is plain paper
	cardMargin = 5.0  // the card, its shadow and the blur of its edge lie within this
	ringWidth  = 14.0
)

const (
	// From a likeness to its template of sameFace a card shows. One that was picked up
	// and laid again stays below untouched, and another card in its place below identical.
	sameFace, untouched, identical = 0.8, 0.95, 0.975
	// touchShare is the share of a ring that two fingers cover.
	touchShare = 0.05
)

// place is a spot on the table where a card lies, or lay.
type place struct {
	id int // passes to the next card that is laid there
	outline
	card     *card // nil if it is vacant
	inLayout bool  // a card has been in play here
	apart    bool  // its card was moved here, away from the layout

	// Cells of the view. Whatever covers a card is held from outside, and so crosses the ring.
	face, footprint, ring []int
	template              []float32 // the detail of face, when it was last known what lay here

	likeness   float64       // of the newest frame to the template
	explained  bool          // the newest frame shows what is known to lie here
	altered    bool          // yet not quite: it may be a little askew, or its like
	bare       bool          // it has a card, and looks as if it had none
	touched    bool          // something crosses its ring
	shownAt    time.Duration // when it was last explained
	movedAt    time.Duration // when its look last changed
	vacatedAt  time.Duration
	examined   bool    // it has been read since, with the best view that was to be had
	examinedAs float64 // its likeness when it last changed, or was read
}

func (p *place) moveTo(v *view, quad geom.Quad) {
	p.outline, p.template = newOutline(quad), nil
	p.face, p.footprint, p.ring = v.cells(p.outline, math.Inf(-1), faceInset), v.cells(p.outline, math.Inf(-1), cardMargin), v.cells(p.outline, cardMargin, ringWidth)
}

func (p *place) learnTemplate(v *view) {
	p.template, p.likeness, p.examinedAs, p.explained, p.altered = p.template[:0], 1, 1, true, false
	for _, i := range p.face {
		p.template = append(p.template, v.detail(i))
	}
}

// match compares the template with the view some cells off.
func (p *place) match(v *view, offset int) (c correlation) {
	for n, detail := range p.template {
		c.add(detail, v.detail(p.face[n]+offset))
	}
	return c
}

// correlation sums up the normalised cross-correlation of two signals whose means are 0.
type correlation struct{ ab, aa, bb float32 }

func (c *correlation) add(a, b float32) { c.ab, c.aa, c.bb = c.ab+a*b, c.aa+a*a, c.bb+b*b }

func (c correlation) value() float64 {
	return float64(c.ab) / (math.Sqrt(float64(c.aa)*float64(c.bb)) + 1e-9)
}

// findTouched notes the places that something reaches into: across the open table, over a touched
// neighbour, or on the move. Any other change on a neighbour is its own card's coming or going.
func (t *Tracker) findTouched() {
	clear(t.placeAt)
	for _, p := range t.places {
		p.touched = false
		for _, i := range p.footprint {
			if !t.onKnownCard(i) {
				t.placeAt[i] = p
			}
		}
	}
	for spreading := true; spreading; {
		spreading = false
		for _, p := range t.places {
			crossed := 0.0
			for _, i := range p.ring {
				if t.cover.mask[i] && (t.placeAt[i] == nil || t.placeAt[i].touched || t.now-t.cover.movedAt[i] < restTime) {
					crossed++
				}
			}
			if !p.touched && crossed > touchShare*float64(len(p.ring)) {
				p.touched, spreading = true, true
			}
		}
	}
}

func (t *Tracker) onCard(cell int) bool { return t.placeAt[cell] != nil && t.placeAt[cell].card != nil }

func (t *Tracker) onKnownCard(cell int) bool { return t.onCard(cell) && t.placeAt[cell].explained }
