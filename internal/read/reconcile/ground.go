package reconcile

import (
	"math"
	"slices"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/read/deck"
	"github.com/setcv/setcv/internal/read/straighten"
)

// tint is the logarithms of blue and of red against green, which no shadow changes.
type tint = geom.Point

// ground returns the median tint of what shows round some cards, against that of their paper.
func (r *reconciler) ground(cards ...geom.Quad) (ground tint, ok bool) {
	const round, margin = 4, -3 // millimetres from a card's edge
	var grounds, papers []tint
	for _, card := range cards {
		for _, at := range ring(card, round) {
			if !slices.ContainsFunc(r.cards, func(q geom.Quad) bool { return q.Contains(at) }) {
				grounds = r.appendTint(grounds, at)
			}
		}
		for _, at := range ring(card, margin) {
			papers = r.appendTint(papers, at)
		}
	}
	if len(grounds) == 0 || len(papers) == 0 {
		return tint{}, false
	}
	return median(grounds).Sub(median(papers)), true
}

// ring returns spots at some millimetres outside a card's edge.
func ring(card geom.Quad, outside float64) (spots []geom.Point) {
	const aSide = 5
	frame, box := straighten.Frame(card), geom.Box(deck.HalfCard.Add(geom.Pt(outside, outside)))
	for i, from := range box {
		for k := range aSide {
			spots = append(spots, frame.At(from.Add(box[(i+1)%4].Sub(from).Mul((float64(k)+0.5)/aSide))))
		}
	}
	return spots
}

// appendTint samples a place, if it lies in the picture.
func (r *reconciler) appendTint(tints []tint, at geom.Point) []tint {
	const side = 900 // pixels; more would only show grain
	const black = 24 // levels that are added, since the ratios of noise mean nothing
	level := r.Picture.LevelWithin(side)
	pixels, at := r.Picture.Level(level), r.Picture.To(level).At(at)
	if !(at.X >= 0 && at.Y >= 0 && at.X < float64(pixels.Width) && at.Y < float64(pixels.Height)) {
		return tints
	}
	bgr := pixels.Pixel(int(at.X), int(at.Y))
	against := func(v byte) float64 { return math.Log((black + float64(v)) / (black + float64(bgr[1]))) }
	return append(tints, tint{X: against(bgr[0]), Y: against(bgr[2])})
}

func median(tints []tint) tint {
	var blues, reds []float64
	for _, t := range tints {
		blues, reds = append(blues, t.X), append(reds, t.Y)
	}
	slices.Sort(blues)
	slices.Sort(reds)
	return tint{X: blues[len(blues)/2], Y: reds[len(reds)/2]}
}
