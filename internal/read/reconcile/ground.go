package reconcile

import (
	"math"
	"slices"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/read/deck"
	"github.com/setcv/setcv/internal/read/inspect"
	"github.com/setcv/setcv/internal/read/straighten"
)

// shade is the logarithm of blue, green and red at a spot, so that differences are ratios.
type shade [3]float64

// Millimetres outside a card's edge at which its ground, its paper and its middle are sampled.
const roundCard, onMargin, inMiddle = 4, -3, -14

// ground returns the tint round some cards against that of their paper: blue and red against green, which no shadow changes.
func (r *reconciler) ground(cards ...geom.Quad) (tint geom.Point, ok bool) {
	ground, sampled := r.median(r.clearOfCards(ring(roundCard, cards...)))
	paper, ok := r.median(ring(onMargin, cards...))
	green := ground[1] - paper[1]
	return geom.Pt(ground[0]-paper[0]-green, ground[2]-paper[2]-green), sampled && ok
}

// unlikeTable returns the likelihood ratio of a cover at a place, by how its shade differs from that of the
// table round the nearest card. Between cards the inspector sees too little of the table to tell wood from skin.
func (r *reconciler) unlikeTable(place geom.Quad) float64 {
	// Bare table differs by up to about so much in tint, and shadows make it more in brightness.
	const tint, brightness = 0.14, 0.55
	const most = 6
	table, sampled := r.median(r.clearOfCards(ring(2*roundCard, inspect.Nearest(place, r.cards))))
	here, ok := r.median(ring(inMiddle, place))
	if !sampled || !ok {
		return 1
	}
	green := here[1] - table[1]
	hue := geom.Pt(here[0]-table[0]-green, here[2]-table[2]-green)
	return min(most, hue.Dot(hue)/(tint*tint)+green*green/(brightness*brightness))
}

// ring returns spots at some millimetres outside the edges of cards.
func ring(outside float64, cards ...geom.Quad) (spots []geom.Point) {
	const aSide = 5
	box := geom.Box(deck.HalfCard.Add(geom.Pt(outside, outside)))
	for _, card := range cards {
		frame := straighten.Frame(card)
		for i, from := range box {
			for k := range aSide {
				spots = append(spots, frame.At(from.Add(box[(i+1)%4].Sub(from).Mul((float64(k)+0.5)/aSide))))
			}
		}
	}
	return spots
}

func (r *reconciler) clearOfCards(spots []geom.Point) []geom.Point {
	return slices.DeleteFunc(spots, func(at geom.Point) bool {
		return slices.ContainsFunc(r.cards, func(card geom.Quad) bool { return card.Contains(at) })
	})
}

// median returns each channel's, over the spots that lie in the picture.
func (r *reconciler) median(spots []geom.Point) (median shade, ok bool) {
	const side = 900 // pixels; more would only show grain
	const black = 24 // levels that are added, since the ratios of noise mean nothing
	level := r.Picture.LevelWithin(side)
	pixels := r.Picture.Level(level)
	var channels [3][]byte
	for _, spot := range spots {
		if at := r.Picture.To(level).At(spot); at.X >= 0 && at.Y >= 0 && at.X < float64(pixels.Width) && at.Y < float64(pixels.Height) {
			for c, v := range pixels.Pixel(int(at.X), int(at.Y)) {
				channels[c] = append(channels[c], v)
			}
		}
	}
	for c, levels := range channels {
		if slices.Sort(levels); len(levels) == 0 {
			return shade{}, false
		}
		median[c] = math.Log(black + float64(levels[len(levels)/2]))
	}
	return median, true
}
