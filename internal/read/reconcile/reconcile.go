// Package reconcile turns a search's detections into the places of one table.
// It weighs each against what the cards share, and names every doubt.
package reconcile

import (
	"cmp"
	"slices"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/read/deck"
	"github.com/setcv/setcv/internal/read/detect"
	"github.com/setcv/setcv/internal/read/straighten"
	"github.com/setcv/setcv/solver"
)

const (
	// readableFace is the probability below which a face is not worth naming.
	readableFace = 0.3
	// plausibleFace is the probability from which another face is an alternative.
	plausibleFace = 0.002
	// duplicatePrior weighs a face that a better-read card already has. It is not 0, since that one may be the misread one.
	duplicatePrior = 0.01
	// tinyDetail, in pixels a millimetre, is where size becomes the likeliest cause of a doubt.
	tinyDetail = 0.6
)

// Doubt is why a place may be misread.
type Doubt int

// The doubts. Package vision has their words and advice.
const (
	None Doubt = iota
	CutOff
	Covered
	Glare
	TooSmall
	Unclear
	Duplicate
)

// Layout is what a picture shows.
type Layout struct {
	Places    []Place
	Edition   solver.Edition
	Colorless bool
}

// Place is where a card lies, or may lie.
type Place struct {
	Corners geom.Quad
	// Faces holds the likeliest first, and others only if there is a doubt. It is empty if nothing can be read.
	Faces      []solver.Card
	Confidence float64
	Odds       deck.Odds
	Doubt      Doubt
	Known      *detect.Known // if that is what lies here
}

// reconciler has the search, and the colors that it sampled.
type reconciler struct {
	*detect.Search
	table, paper []shade // round the solid cards, and on their margins
}

// Search returns the layout that a finished search has found.
func Search(search *detect.Search) Layout {
	r, found := reconciler{Search: search}, search.Places()
	r.sampleSurroundings(found)
	found = slices.DeleteFunc(found, func(d *detect.Detection) bool { return d.Card < detect.SolidCard && r.bare(d.Corners) })
	layout := Layout{Edition: r.edition(found), Colorless: r.Picture.Colorless()}
	r.compareInks(found)
	for _, d := range found {
		if layout.Colorless {
			d.Odds[solver.FeatureColor] = [3]float64{1.0 / 3, 1.0 / 3, 1.0 / 3}
		}
		layout.Places = append(layout.Places, r.place(d, layout.Places))
	}
	layout.Places = slices.Concat(layout.Places, r.blockedGaps(found), r.strayInk(found))
	return layout
}

// place names a detection, beside the better-read ones that are already named.
func (r *reconciler) place(d *detect.Detection, others []Place) Place {
	switch {
	case d.Known != nil:
		return Place{Corners: d.Corners, Faces: []solver.Card{d.Known.Face}, Confidence: d.Known.Confidence, Known: d.Known}
	case !r.readable(d):
		return Place{Corners: d.Corners, Doubt: r.cause(d)}
	}
	faces, posterior := rank(d, others)
	best := faces[0]
	p := Place{Corners: d.Corners, Faces: []solver.Card{best}, Confidence: d.Card * posterior[best.Index()], Odds: d.Odds}
	hidden := d.Hidden > detect.MostHidden || r.cutShort(d)
	plain := !hidden && !r.tooDark(d.Corners)
	if plain && posterior[best.Index()] >= detect.SureFace && best == d.Face() {
		return p
	}
	if p.Doubt = r.cause(d); d.Sure() && plain {
		p.Doubt = Duplicate // alone it would be sure
	}
	for i, face := range faces[1:] {
		recounted := face
		recounted.Count = best.Count
		if i == 0 || posterior[face.Index()] >= plausibleFace || hidden && recounted == best {
			p.Faces = append(p.Faces, face)
		}
	}
	return p
}

// rank returns every face, likeliest first, and its probability given that other places have theirs.
func rank(d *detect.Detection, others []Place) (faces []solver.Card, posterior [solver.DeckSize]float64) {
	faces, sum := solver.Deck(), 0.0
	for i, face := range faces {
		posterior[i] = d.Probability(face)
	}
	for _, other := range others {
		if len(other.Faces) > 0 {
			posterior[other.Faces[0].Index()] *= max(duplicatePrior, 1-other.Confidence)
		}
	}
	slices.SortStableFunc(faces, func(a, b solver.Card) int { return cmp.Compare(posterior[b.Index()], posterior[a.Index()]) })
	for _, p := range posterior {
		sum += p
	}
	for i := range posterior {
		posterior[i] /= sum
	}
	return faces, posterior
}

// readable reports whether enough of a card shows to name it, if only doubtfully.
func (r *reconciler) readable(d *detect.Detection) bool {
	const halfShown, mostlyHidden = 0.6, 0.9
	return d.Card >= detect.SolidCard && d.Probability(d.Face()) >= readableFace &&
		d.Hidden < mostlyHidden && r.Picture.Shown(d.Corners, straighten.HalfSymbols) >= halfShown
}

// cutShort reports whether the frame could hide a symbol. It is strict at the
// ends of a card with room for more, since two symbols of three look like a card of two.
func (r *reconciler) cutShort(d *detect.Detection) bool {
	const leastShown = 0.8
	spine := geom.Pt(42, 1) // from end to end, in millimetres
	return r.Picture.Shown(d.Corners, straighten.HalfSymbols) < leastShown ||
		d.Face().Count != solver.Three && r.Picture.Shown(d.Corners, spine) < 1
}

// cause names what most likely keeps a place from being read.
func (r *reconciler) cause(d *detect.Detection) Doubt {
	const whole, likely = 0.95, 0.5
	switch {
	case r.cutShort(d), r.Picture.Shown(d.Corners, straighten.HalfSymbols) < whole:
		return CutOff
	case d.Glare > likely:
		return Glare
	case d.Hidden > detect.MostHidden:
		return Covered
	case r.Picture.Detail(d.Corners, 0) < tinyDetail:
		return TooSmall
	}
	return Unclear
}

// edition is put to a vote, in which diamonds and rectangles count most, since they differ most.
func (r *reconciler) edition(found []*detect.Detection) solver.Edition {
	const otherShapes = 0.1
	vote, asked := 0.0, false
	for _, d := range found {
		diamond := d.Odds[solver.FeatureShape][solver.Diamond]
		if d.Known != nil { // it does not record its edition, so one that shows it is read again
			if asked || diamond == 0 {
				continue
			}
			d, asked = r.Glance(d.Corners), true
		}
		vote += (d.European - 0.5) * d.Card * (1 - d.Hidden) * (otherShapes + diamond)
	}
	if vote > 0 {
		return solver.European
	}
	return solver.Standard
}
