package reconcile

import (
	"slices"

	"github.com/setcv/setcv/internal/read/compare"
	"github.com/setcv/setcv/internal/read/deck"
	"github.com/setcv/setcv/internal/read/layout"
	"github.com/setcv/setcv/internal/read/picture"
	"github.com/setcv/setcv/solver"
)

const (
	// needsComparing is the probability of a color and shading below which they are judged beside the other cards. Raising it costs time.
	needsComparing = 0.98
	// Paper with fewer levels of 255 than the first has no color but noise, and with more than the second it is clipped.
	darkPaper, clippedPaper = 12, 250
)

// compareInks judges each unclear card beside the others. That ends some doubts, and raises others.
func compareInks(pixels *picture.Picture, cards []*Place, comparer *compare.Comparer) {
	var asked, witnesses []*Place
	for _, p := range cards {
		switch {
		case p.framed()*p.InView() < deck.Accepted:
		case p.Known == nil && slices.Max(p.Prob[solver.FeatureColor][:])*slices.Max(p.Prob[solver.FeatureShading][:]) < needsComparing:
			asked = append(asked, p)
		default:
			witnesses = append(witnesses, p)
		}
	}
	if len(asked) == 0 {
		return
	}
	var table []compare.Swatch
	striped := 0
	for _, p := range slices.Concat(asked, witnesses) {
		if p.Prob[solver.FeatureShading][solver.Striped] >= deck.Accepted {
			striped++
		}
		table = append(table, compare.Measure(pixels.Pyramid, p.Corners, p.Reading))
	}
	for i, prob := range comparer.Compare(table, len(asked)) {
		asked[i].Prob[solver.FeatureColor] = prob[0]
		if slices.Min(asked[i].Paper[:]) <= clippedPaper || striped > 1 { // or else all may have lost their stripes alike
			asked[i].Prob[solver.FeatureShading] = prob[1]
		}
	}
}

// assignFaces gives distinct faces to the cards in play. One that is out of play is read alone: it may be a picture on the box.
func (l *Layout) assignFaces() {
	var readings []deck.Prob
	for _, p := range l.Places {
		if p.Known == nil && (l.Colorless || slices.Max(p.Paper[:]) < darkPaper) {
			p.Prob[solver.FeatureColor] = [3]float64{1.0 / 3, 1.0 / 3, 1.0 / 3}
		}
		if p.Faces != nil && p.State == layout.InPlay {
			readings = append(readings, p.Prob)
		} else if p.Faces != nil {
			p.believe(deck.Assign([]deck.Prob{p.Prob})[0])
		}
	}
	cards := l.cards()
	for i, belief := range deck.Assign(readings) {
		cards[i].believe(belief)
	}
}

func (p *Place) believe(belief deck.Belief) {
	p.belief, p.Faces[0] = belief, belief.Likeliest()
	p.faceRight = p.framed() * p.InView() * belief.Of(p.Faces[0])
	p.Confidence *= p.faceRight
}
