package track

import (
	"math"
	"time"

	"github.com/setcv/setcv/internal/geom"
)

// Distances from a card's edge, in millimetres.
const (
	faceInset  = -9.0 // the symbols lie within this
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
	touched    bool          // something crosses its ring
	shownAt    time.Duration // when it was last explained
	movedAt    time.Duration // when its look last changed
	filledAt   time.Duration // when it last did not look bare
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

// contrast returns the second signal's strength against the first's.
func (c correlation) contrast() float64 { return math.Sqrt(float64(c.bb) / (float64(c.aa) + 1e-9)) }

// findTouched notes the places that something reaches into: across the open table, over a touched
// neighbour, or on the move. Any other change on a neighbour is its own card's coming or going.
func (t *Tracker) findTouched() {
	clear(t.placeAt)
	for _, p := range t.places {
		p.touched = false
		for _, i := range p.footprint {
			t.placeAt[i] = p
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

// looksBare reports whether a card's symbols are gone, and its place has the colors of the table nearby.
func (t *Tracker) looksBare(p *place) bool {
	const faded, grainy, fitting, fewest = 0.6, 1.3, 0.85, 60
	// A table's grain can be as strong as faint symbols. Then its color must show that the paper is gone.
	if contrast := p.match(t.view, 0).contrast(); contrast > grainy || contrast > faded && share(p.face, t.cover.mask) < fitting {
		return false
	}
	var table palette
	for reach := 2 * ringWidth; table.n < fewest && reach < 200; reach *= 2 { // cards that touch leave no table between them
		table = palette{}
		for _, i := range t.view.cells(p.outline, cardMargin, reach) {
			if t.view.inSight[i] && !t.onCard(i) && !t.cover.mask[i] {
				table.add(t.view.colors[i])
			}
		}
	}
	return table.n >= fewest && table.share(t.view, p.face) >= fitting
}

// palette is the mean and spread of some colors, in brightness and two tints.
type palette struct {
	n            float64
	sum, squares [3]float64
}

func opponent(c color) [3]float64 {
	return [3]float64{float64(c[1]), float64(c[0] - c[1]), float64(c[2] - c[1])}
}

func (p *palette) add(c color) {
	p.n++
	for axis, level := range opponent(c) {
		p.sum[axis], p.squares[axis] = p.sum[axis]+level, p.squares[axis]+level*level
	}
}

// share returns the share of some cells whose colors are within two standard deviations and a margin.
func (p *palette) share(v *view, cells []int) float64 {
	mean, reach := [3]float64{}, [3]float64{0.12 * logUnit, 0.05 * logUnit, 0.05 * logUnit}
	for axis := range mean {
		mean[axis] = p.sum[axis] / p.n
		reach[axis] += 2 * math.Sqrt(max(0, p.squares[axis]/p.n-mean[axis]*mean[axis]))
	}
	fitting := 0.0
	for _, i := range cells {
		c := opponent(v.colors[i])
		if math.Abs(c[0]-mean[0]) < reach[0] && math.Abs(c[1]-mean[1]) < reach[1] && math.Abs(c[2]-mean[2]) < reach[2] {
			fitting++
		}
	}
	return fitting / float64(max(1, len(cells)))
}
