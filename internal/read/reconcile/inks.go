package reconcile

import (
	"slices"

	"github.com/setcv/setcv/internal/read/compare"
	"github.com/setcv/setcv/internal/read/deck"
	"github.com/setcv/setcv/internal/read/detect"
	"github.com/setcv/setcv/solver"
)

// settled is the probability of a color and shading from which comparing would only cost time.
const settled = 0.98

// compareInks judges each unsettled card in play beside the other whole ones. That ends some doubts, and raises others.
func (r *reconciler) compareInks() {
	var asked, witnesses []*detect.Detection
	for _, s := range r.where(func(s *site) bool { return s.read != nil && s.Aside == None && s.read.Solid() }) {
		if odds := s.read.Prob; s.Known == nil && slices.Max(odds[solver.FeatureColor][:])*slices.Max(odds[solver.FeatureShading][:]) < settled {
			asked = append(asked, s.read)
		} else {
			witnesses = append(witnesses, s.read)
		}
	}
	if len(asked) == 0 {
		return
	}
	var table []compare.Swatch
	striped := 0
	for _, d := range slices.Concat(asked, witnesses) {
		if d.Prob[solver.FeatureShading][solver.Striped] >= deck.Sure {
			striped++
		}
		table = append(table, compare.Measure(r.Picture.Pyramid, d.Corners, d.Reading))
	}
	for i, odds := range r.comparer.Compare(table, len(asked)) {
		asked[i].Prob[solver.FeatureColor] = odds[0]
		if slices.Min(asked[i].Paper[:]) <= clippedPaper || striped > 1 { // or else all may have lost their stripes alike
			asked[i].Prob[solver.FeatureShading] = odds[1]
		}
	}
}
