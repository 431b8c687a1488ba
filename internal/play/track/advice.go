package track

import (
	"math"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/read/deck"
)

const (
	// farWidth is the width of a card, in pixels, below which stripes blur into a tint.
	farWidth = 50
	// flatRatio is how much a view 55° from straight down shortens the table.
	flatRatio = 0.57
)

// Aim says how the camera could see the cards better.
func (s State) Aim() (advice []string) {
	var widths, ratios []float64
	for _, c := range s.Table.Cards {
		along, across := newOutline(geom.QuadOf(c.Corners)).toCard.Inverse().Steps(geom.Point{})
		area, squares := math.Abs(along.Cross(across)), along.Dot(along)+across.Dot(across)
		longest := (math.Sqrt(squares+2*area) + math.Sqrt(max(0, squares-2*area))) / 2 // the larger singular value
		widths, ratios = append(widths, 2*deck.HalfCard.Y*longest), append(ratios, area/(longest*longest))
	}
	if len(widths) > 0 && median(widths) < farWidth {
		advice = append(advice, "the camera is too far: move it closer, until the cards fill the picture")
	}
	if len(ratios) > 0 && median(ratios) < flatRatio {
		advice = append(advice, "the view is too flat: raise the camera and point it down")
	}
	return advice
}

// Advice says what keeps the table from being certain, the most useful first. A certain table needs none.
func (s State) Advice() []string {
	if s.Table.Certain() {
		return nil
	}
	return append(s.Aim(), s.Table.Warnings()...)
}
