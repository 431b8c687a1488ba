package vision

import (
	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/read/deck"
	"github.com/setcv/setcv/internal/read/straighten"
)

// The advice begins where reading suffers: docs/accuracy.md has the figures. Each limit is for the median card.
const (
	// farWidth is the width of a card, in pixels, below which stripes blur into a tint.
	farWidth = 40
	// flatWidth is the same in the direction that a low camera shortens. Stripes survive there, until the symbols run together.
	// A phone that stands upright in a mug has about 25.
	flatWidth = 22
	// flatRatio is how much a view 77° from straight down shortens the table. A phone in a mug has about 0.33.
	flatRatio = 0.22
)

// Aim says how the camera could see the cards better. It says nothing if the view is good enough.
func (t Table) Aim() (advice []string) {
	if len(t.Cards) == 0 {
		return nil
	}
	var widths, ratios []float64
	for _, card := range t.Cards {
		least, most := straighten.Frame(geom.QuadOf(card.Corners)).Stretch(geom.Point{})
		widths, ratios = append(widths, 2*deck.HalfCard.Y*most), append(ratios, least/most)
	}
	width, ratio := geom.Median(widths), geom.Median(ratios)
	if width < farWidth {
		advice = append(advice, "the camera is too far: move it closer, until the cards fill the picture")
	}
	if ratio < flatRatio || max(width, farWidth)*ratio < flatWidth {
		advice = append(advice, "the view is too flat: raise the camera and point it down")
	}
	return advice
}
