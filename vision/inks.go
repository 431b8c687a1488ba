package vision

import (
	"math"
	"slices"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/read/straighten"
	"github.com/setcv/setcv/solver"
)

const (
	// hueSpread and tintSpread are by how much cards of one color or shading differ on one table.
	hueSpread, tintSpread = 0.06, 0.08
	// mostSway is the most that the other cards multiply a card's odds by, so that they decide only what was unclear.
	mostSway = 12
	// calmLight is the most glare under which a tint still tells a shading.
	calmLight = 0.25
)

// ink is what a card's symbols take from the light.
type ink struct {
	*sighting
	face solver.Card // as read alone
	sure bool
	hue  geom.Point // the shares of red and of blue in what all of them absorb
	tint geom.Point // X is the root of what their insides absorb
}

// compareInks weighs colors and shadings against the sure cards, which have the
// same three inks in the same light. That settles some doubts, and raises others.
func (j *job) compareInks(places []*sighting) {
	const beyondSway = 1 - (1-sureFace)/mostSway
	swayable := func(s *sighting) bool { return s.solid() && s.Probability(s.Face()) < beyondSway }
	if !slices.ContainsFunc(places, swayable) {
		return
	}
	var inks []ink
	for _, s := range places {
		if measured, ok := j.ink(s); ok {
			inks = append(inks, measured)
		}
	}
	for _, own := range inks {
		if !swayable(own.sighting) {
			continue
		}
		var hues, tints [3][]geom.Point
		for _, other := range inks {
			if other.sure && other.sighting != own.sighting {
				hues[other.face.Color] = append(hues[other.face.Color], other.hue)
				tints[other.face.Shading] = append(tints[other.face.Shading], other.tint)
			}
		}
		sway(&own.Odds[solver.FeatureColor], own.hue, hues, hueSpread)
		if own.Glare < calmLight {
			sway(&own.Odds[solver.FeatureShading], own.tint, tints, tintSpread)
		}
	}
}

// ink measures a card, if it is whole and evenly lit.
func (j *job) ink(s *sighting) (ink, bool) {
	const pitch, halfWidth, halfLength = 23, 11.5, 21.5 // of symbols, in millimetres
	const insideWidth, insideLength = 2, 4
	const evenLight, leastInk = 0.86, 0.03
	if !s.solid() {
		return ink{}, false
	}
	w, face := straighten.Near, s.Face()
	crop, outermost, inside := j.picture.Straighten(s.corners, w), float64(face.Count)*pitch/2, 0.0
	for x := -outermost; x <= outermost; x += pitch {
		lack := w.Absorbed(crop, x-insideWidth, x+insideWidth, insideLength)
		inside += slices.Max(lack[:]) / float64(face.Count.Number())
	}
	all := w.Absorbed(crop, -outermost-halfWidth, outermost+halfWidth, halfLength)
	sum := all[0] + all[1] + all[2]
	measured := ink{s, face, s.sure(), geom.Pt(all[2]/sum, all[0]/sum), geom.Pt(math.Sqrt(max(0, inside)), 0)}
	return measured, sum >= leastInk && w.Evenness(crop, -outermost-halfWidth, outermost+halfWidth) >= evenLight
}

// sway weighs each value of a feature by how near the card is to a sure one that has it.
func sway(odds *[3]float64, own geom.Point, sure [3][]geom.Point, spread float64) {
	const unseen = 1.5 // in spreads: where a value that no sure card has is taken to lie
	sum := 0.0
	for value, others := range sure {
		off := unseen
		if len(others) > 0 {
			off = math.Inf(1)
		}
		for _, other := range others {
			off = min(off, own.Sub(other).Len()/spread)
		}
		odds[value] *= max(math.Exp(-off*off/2), 1.0/mostSway)
		sum += odds[value]
	}
	for value := range odds {
		odds[value] /= sum
	}
}
