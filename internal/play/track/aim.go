package track

import (
	"math"
	"slices"

	"github.com/setcv/setcv/internal/geom"
)

const (
	// farWidth is the width of a card, in pixels, below which stripes blur into a tint.
	farWidth = 50
	// flatRatio is how much a view 55° from straight down shortens the table.
	flatRatio = 0.57
)

// Advice says how to aim the camera and what keeps the table from being
// certain, the most useful first. A certain table needs none.
func (s State) Advice() []string {
	if s.Table.Certain() {
		return nil
	}
	var widths, ratios []float64
	measure := func(p place) {
		along, across := p.toPixels.Steps(geom.Point{})
		area, squares := math.Abs(along.Cross(across)), along.Dot(along)+across.Dot(across)
		longest := (math.Sqrt(squares+2*area) + math.Sqrt(max(0, squares-2*area))) / 2 // the larger singular value
		widths, ratios = append(widths, 2*halfCard.Y*longest), append(ratios, area/(longest*longest))
	}
	for _, c := range s.Table.Cards {
		measure(placeOf(c.Corners))
	}
	var advice []string
	if len(widths) > 0 {
		slices.Sort(widths)
		slices.Sort(ratios)
		if widths[len(widths)/2] < farWidth {
			advice = append(advice, "the camera is too far: move it closer, until the cards fill the picture")
		}
		if ratios[len(ratios)/2] < flatRatio {
			advice = append(advice, "the view is too flat: raise the camera and point it down")
		}
	}
	return append(advice, s.Table.Warnings()...)
}
