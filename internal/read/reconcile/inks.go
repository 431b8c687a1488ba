package reconcile

import (
	"math"
	"slices"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/read/deck"
	"github.com/setcv/setcv/internal/read/detect"
	"github.com/setcv/setcv/internal/read/straighten"
	"github.com/setcv/setcv/solver"
)

const (
	// hueSpread and tintSpread are by how much cards of one color or shading differ on one table.
	hueSpread, tintSpread = 0.06, 0.08
	// mostReweight is the most that the other cards multiply a card's odds by, so that they decide only what was unclear.
	mostReweight = 35
	// settled is the probability of a feature from which they have no say: the model errs less often than they do.
	settled = 0.98
	// sureAlone is the same for a whole card. It leaves room for what the assignment of faces takes off.
	sureAlone = 0.92
	// calmLight is the most glare under which a tint still tells a shading.
	calmLight = 0.25
)

// ink is what a card's symbols take from the light.
type ink struct {
	*detect.Detection
	face solver.Card // as read alone
	sure bool
	hue  geom.Point // the shares of red and of blue in what all of them absorb
	tint geom.Point // X is the root of what their insides absorb
}

// compareInks weighs colors and shadings against the sure cards, which have the
// same three inks in the same light. That settles some doubts, and raises others.
func (r *reconciler) compareInks() {
	var places []*detect.Detection
	for _, s := range r.sites {
		if s.read != nil && s.Aside == None {
			places = append(places, s.read)
		}
	}
	unsettled := func(d *detect.Detection) bool {
		return d.Known == nil && d.Solid() && d.Confidence() < sureAlone
	}
	if !slices.ContainsFunc(places, unsettled) {
		return
	}
	var inks []ink
	for _, d := range places {
		if measured, ok := r.ink(d); ok {
			inks = append(inks, measured)
		}
	}
	for _, own := range inks {
		if !unsettled(own.Detection) {
			continue
		}
		var hues, tints [3][]geom.Point
		for _, other := range inks {
			if other.sure && other.Detection != own.Detection {
				hues[other.face.Color] = append(hues[other.face.Color], other.hue)
				tints[other.face.Shading] = append(tints[other.face.Shading], other.tint)
			}
		}
		reweight(&own.Odds[solver.FeatureColor], own.hue, hues, hueSpread)
		// Clipped paper may have lost the stripes of most cards.
		if own.Glare < calmLight && (slices.Min(own.Paper[:]) <= clippedPaper || len(tints[solver.Striped]) > 1) {
			reweight(&own.Odds[solver.FeatureShading], own.tint, tints, tintSpread)
		}
	}
}

// ink measures a card, if it is whole, evenly lit, and large enough for a line to have a color.
func (r *reconciler) ink(d *detect.Detection) (ink, bool) {
	const pitch, halfWidth, halfLength = 23, 11.5, 21.5 // of symbols, in millimetres
	const insideWidth, insideLength = 2, 4
	const evenLight, leastInk = 0.86, 0.03
	if !d.Solid() || r.Picture.Detail(d.Corners, 0) < tinyDetail {
		return ink{}, false
	}
	w, face := straighten.Near, d.Face()
	crop, outermost, inside := r.Picture.Straighten(d.Corners, w), float64(face.Count)*pitch/2, 0.0
	for x := -outermost; x <= outermost; x += pitch {
		lack := w.Absorbed(crop, x-insideWidth, x+insideWidth, insideLength)
		inside += slices.Max(lack[:]) / float64(face.Count.Number())
	}
	all := w.Absorbed(crop, -outermost-halfWidth, outermost+halfWidth, halfLength)
	sum := all[0] + all[1] + all[2]
	measured := ink{d, face, d.Confidence() >= deck.Sure, geom.Pt(all[2]/sum, all[0]/sum), geom.Pt(math.Sqrt(max(0, inside)), 0)}
	return measured, sum >= leastInk && w.Evenness(crop, -outermost-halfWidth, outermost+halfWidth) >= evenLight
}

// reweight weighs each value of a feature by how near the card is to a sure one that has it.
func reweight(odds *[3]float64, own geom.Point, sure [3][]geom.Point, spread float64) {
	const unseen = 2.3 // in spreads: where a value that no sure card has is taken to lie
	if slices.Max(odds[:]) >= settled {
		return
	}
	sum := 0.0
	for value, others := range sure {
		off := unseen
		if len(others) > 0 {
			off = math.Inf(1)
		}
		for _, other := range others {
			off = min(off, own.Sub(other).Len()/spread)
		}
		odds[value] *= max(math.Exp(-off*off/2), 1.0/mostReweight)
		sum += odds[value]
	}
	for value := range odds {
		odds[value] /= sum
	}
}
