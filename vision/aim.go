package vision

import (
	"math"
	"slices"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/read/deck"
	"github.com/setcv/setcv/internal/read/straighten"
)

const (
	// farWidth is the width of a card, in pixels, below which stripes blur into a tint.
	farWidth = 50
	// flatRatio is how much a view 55° from straight down shortens the table.
	flatRatio = 0.57
)

// Aim says how the camera could see the cards better. It says nothing if the view is good enough.
func (t Table) Aim() (advice []string) {
	if len(t.Cards) == 0 {
		return nil
	}
	var widths, ratios []float64
	for _, card := range t.Cards {
		along, across := straighten.Frame(geom.QuadOf(card.Corners)).Steps(geom.Point{})
		area, squares := math.Abs(along.Cross(across)), along.Dot(along)+across.Dot(across)
		longest := (math.Sqrt(squares+2*area) + math.Sqrt(max(0, squares-2*area))) / 2 // the larger singular value
		widths, ratios = append(widths, 2*deck.HalfCard.Y*longest), append(ratios, area/(longest*longest))
	}
	if median(widths) < farWidth {
		advice = append(advice, "the camera is too far: move it closer, until the cards fill the picture")
	}
	if median(ratios) < flatRatio {
		advice = append(advice, "the view is too flat: raise the camera and point it down")
	}
	return advice
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }
