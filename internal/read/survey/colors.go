package survey

import (
	"math"
	"slices"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/read/deck"
	"github.com/setcv/setcv/internal/read/inspect"
	"github.com/setcv/setcv/internal/read/layout"
	"github.com/setcv/setcv/internal/read/picture"
	"github.com/setcv/setcv/internal/read/straighten"
)

// Millimetres outside a card's edge at which the table round it, its paper and its inside are sampled.
const roundCard, onMargin, inside = 5, -3, -14

// shade is the logarithm of blue, green and red, so that differences are ratios. It is nil where nothing could be sampled.
type shade []float64

// compareColors holds a place against the nearest of the layout's cards, which lies in much the same light.
// The inspector sees too little of the table to tell wood from skin, or the table from the lid of the box.
func (p *Place) compareColors(pixels *picture.Picture, cards []geom.Quad) {
	nearest := inspect.Nearest(p.Corners, cards)
	table, within := sample(pixels, nearest, roundCard, cards), sample(pixels, p.Corners, inside, cards)
	p.Features.GroundToTable = sample(pixels, p.Corners, roundCard, cards).against(table)
	p.Features.InsideToTable, p.Features.InsideToPaper = within.against(table), within.against(sample(pixels, nearest, onMargin, nil))
}

func (s shade) against(other shade) layout.Difference {
	if s == nil || other == nil {
		return layout.Difference{}
	}
	green := s[1] - other[1]
	return layout.Difference{Tint: math.Hypot(s[0]-other[0]-green, s[2]-other[2]-green), Brightness: green}
}

// sample returns the median shade on a ring at some millimetres outside a card's edge, where that lies clear of some cards.
func sample(p *picture.Picture, card geom.Quad, outside float64, clearOf []geom.Quad) (median shade) {
	const (
		spotsASide = 5
		side       = 900 // pixels; more would only show grain
		black      = 24  // levels that are added, since the ratios of noise mean nothing
	)
	level, frame := p.LevelWithin(side), straighten.Frame(card)
	pixels, ring := p.Level(level), geom.Box(deck.HalfCard.Add(geom.Pt(outside, outside)))
	var channels [3][]float64
	for i, from := range ring {
		for k := range spotsASide {
			spot := frame.At(from.Add(ring[(i+1)%4].Sub(from).Mul((float64(k) + 0.5) / spotsASide)))
			at := p.To(level).At(spot)
			if at.X >= 0 && at.Y >= 0 && at.X < float64(pixels.Width) && at.Y < float64(pixels.Height) &&
				!slices.ContainsFunc(clearOf, func(q geom.Quad) bool { return q.Contains(spot) }) {
				for c, v := range pixels.Pixel(int(at.X), int(at.Y)) {
					channels[c] = append(channels[c], float64(v))
				}
			}
		}
	}
	for _, levels := range channels {
		if len(levels) > 0 {
			median = append(median, math.Log(black+geom.Median(levels)))
		}
	}
	return median
}
