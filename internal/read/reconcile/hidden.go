package reconcile

import (
	"math"
	"slices"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/read/deck"
	"github.com/setcv/setcv/internal/read/detect"
	"github.com/setcv/setcv/internal/read/inspect"
	"github.com/setcv/setcv/internal/read/straighten"
	"github.com/setcv/setcv/solver"
)

// lookUnder adds the card that may stick out from under one. It looks harder if the deal is one short.
func (r *reconciler) lookUnder(top *site) {
	top.report = r.inspect(top.Corners)
	reports := []inspect.Report{top.report}
	if r.dealt%3 == 2 {
		others := slices.DeleteFunc(slices.Clone(r.cards), func(q geom.Quad) bool { return q == top.Corners })
		for _, frame := range r.reframed(top.Corners) {
			reports = append(reports, r.inspector.Look(r.Picture.Pyramid, frame, frame, others))
		}
	}
	for _, report := range reports {
		buried := underCard * math.Pow(odds(report.LiesOn[inspect.OnCard], report.LiesOn[inspect.OnTable]), 2)
		if report.Beneath.Convex() && top.read.Solid() { // or else its own frame is too unsure
			r.add(&site{Place: Place{Corners: report.Beneath, Doubt: Covered}, holds: r.hinted(buried), under: top})
		}
	}
}

// reframed returns frames of a card's true proportions at each end of one that is too
// long or too wide for the plane: the locator may have framed two cards as one.
func (r *reconciler) reframed(card geom.Quad) (frames []geom.Quad) {
	const oversize = 1.1
	if !r.Plane.Reaches(card.Centre()) {
		return nil
	}
	frame := straighten.Frame(card)
	x, y := r.Plane.ToTable.Compose(frame).Steps(geom.Point{})
	kept := geom.Pt(min(1, y.Len()/x.Len()), min(1, x.Len()/y.Len()))
	if min(kept.X, kept.Y) > 1/oversize {
		return nil
	}
	for _, end := range []float64{-1, 1} {
		shift := geom.Pt(deck.HalfCard.X*(1-kept.X), deck.HalfCard.Y*(1-kept.Y)).Mul(end)
		frames = append(frames, frame.Compose(geom.Shift(shift)).Compose(geom.Scale(kept.X, kept.Y)).Quad(straighten.Card))
	}
	return frames
}

// lookInto adds the card that may lie in a gap of the layout, under a hand or a reflection.
func (r *reconciler) lookInto(gap *detect.Gap) {
	if len(r.cards) == 0 || slices.ContainsFunc(r.cards, func(card geom.Quad) bool { return card.Contains(gap.Corners.Centre()) }) {
		return
	}
	s := &site{Place: Place{Corners: gap.Corners, Doubt: Covered}, report: r.inspect(gap.Corners)}
	shows, prior := s.report.Shows, inGap*math.Pow(perSide, float64(gap.Neighbours))
	unlike := r.unlikeTable(gap.Corners)
	shows[inspect.Table] += max(0, 1-unlike) * shows[inspect.Cover]
	shows[inspect.Cover], shows[inspect.Back] = unlike*shows[inspect.Cover], max(1, unlike)*shows[inspect.Back]
	sign := shows[inspect.Card]
	if gap.Neighbours > 1 {
		sign *= cardInHole
	}
	s.holds = r.hinted(prior * odds(sign+shows[inspect.Cover]+shows[inspect.Glare], shows[inspect.Table]+shows[inspect.Back]))
	switch {
	case r.Picture.Shown(gap.Corners, straighten.HalfSymbols) < wholeInFrame:
		s.Doubt = CutOff
	case shows[inspect.Glare] > shows[inspect.Cover]+shows[inspect.Card]/cardInHole:
		s.Doubt = Glare
	}
	r.add(s)
}

// hinted turns the odds of a card that is only hinted at into a probability.
func (r *reconciler) hinted(odds float64) float64 {
	if r.dealt == solver.FullTable-1 || r.dealt == solver.FullTable+2 {
		odds *= oneShort
	}
	return probability(odds)
}
