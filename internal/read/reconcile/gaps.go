package reconcile

import (
	"slices"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/read/detect"
	"github.com/setcv/setcv/internal/read/straighten"
)

// blockedGaps returns the holes in the layout where the table does not show. A
// card may lie there, wholly under a hand or a reflection.
func (r *reconciler) blockedGaps(places []*detect.Detection) (blocked []Place) {
	for _, g := range r.Gaps {
		at := g.Corners.Centre()
		if g.Neighbours < 2 || r.Picture.Shown(g.Corners, straighten.HalfSymbols) < 1 ||
			slices.ContainsFunc(places, func(d *detect.Detection) bool { return d.Offset(at) < 1.2 }) {
			continue
		}
		if doubt := r.blocker(r.shades(g.Corners, middleOfCard)); doubt != None {
			blocked = append(blocked, Place{Corners: g.Corners, Doubt: doubt})
		}
	}
	return blocked
}

// blocker says what hides the table at a place that has these shades, if anything does.
func (r *reconciler) blocker(here []shade) Doubt {
	strange, dazzling := 0, 0
	for _, s := range here {
		if s.shareOf(r.table) < common {
			strange++
		}
		if s.outshines(r.paper) {
			dazzling++
		}
	}
	switch {
	case strange <= len(here)*2/3:
		return None
	case dazzling > len(here)/2:
		return Glare
	}
	return Covered
}

// bare reports whether a place shows only the table, and none of the cards' paper.
func (r *reconciler) bare(card geom.Quad) bool {
	here := r.shades(card, slices.Concat(middleOfCard, marginOfCard))
	return len(here) > 0 && !slices.ContainsFunc(here, func(s shade) bool { return s.shareOf(r.table) < common || s.shareOf(r.paper) >= common })
}

// sampleSurroundings samples the table round the solid cards, and their paper.
func (r *reconciler) sampleSurroundings(places []*detect.Detection) {
	for _, d := range places {
		if d.Solid() {
			r.table = append(r.table, r.shades(d.Corners, roundCard)...)
			r.paper = append(r.paper, r.shades(d.Corners, marginOfCard)...)
		}
	}
}
