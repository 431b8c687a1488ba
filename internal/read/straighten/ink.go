package straighten

import "math"

// The paper's margin lies between these millimetres above and below a card's middle, clear of symbols and edge.
const marginFrom, marginTo = 23, 25.5

// light is a Crop's values as shares of the paper's light.
var light = func() (light [256]float64) {
	for v := range light {
		light[v] = math.Exp(float64(v-PaperLevel)/LevelsPerLog)*(1+logOffset) - logOffset
	}
	return light
}()

// Absorbed returns the mean share of blue, green and red that is missing from a
// rectangle of a crop, in millimetres from the card's middle. It is taken
// against the margins, column by column. A sum does not change under blur or
// color bleed, as any one pixel of a thin line does.
func (w Window) Absorbed(crop Crop, left, right, reach float64) (lack [3]float64) {
	first, last := w.column(left), w.column(right)
	for x := first; x < last; x++ {
		for c := range lack {
			inkAbove, inkBelow := w.bands(crop, x, c, 0, reach)
			above, below := w.bands(crop, x, c, marginFrom, marginTo)
			lack[c] += (1 - (inkAbove+inkBelow)/max(logOffset, above+below)) / float64(last-first)
		}
	}
	return lack
}

// Evenness returns the dimmest of the margins between two columns as a share of
// the brightest. Under the edge of a shadow it is low, and Absorbed means little.
func (w Window) Evenness(crop Crop, left, right float64) float64 {
	const green = 1
	dimmest, brightest := math.Inf(1), logOffset
	for x := w.column(left); x < w.column(right); x++ {
		above, below := w.bands(crop, x, green, marginFrom, marginTo)
		dimmest, brightest = min(dimmest, above, below), max(brightest, above, below)
	}
	return dimmest / brightest
}

func (w Window) column(millimetres float64) int {
	return w.Width/2 + int(math.Round(millimetres*w.Scale))
}

// bands returns the mean of one channel of a column between two distances from the middle, on each side of it.
func (w Window) bands(crop Crop, x, c int, from, to float64) (above, below float64) {
	first, last := int(from*w.Scale), int(to*w.Scale)
	for dy := first; dy <= last; dy++ {
		above += light[crop[3*((w.Height/2-1-dy)*w.Width+x)+c]]
		below += light[crop[3*((w.Height/2+dy)*w.Width+x)+c]]
	}
	return above / float64(last-first+1), below / float64(last-first+1)
}
