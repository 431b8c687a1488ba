package api

import (
	"math"
	"slices"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/present/overlay"
	"github.com/setcv/setcv/internal/present/schema"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

const (
	// pageSpan is the width of the page's close-up in the overlay's pixels. On a
	// phone it is about 330 wide, so the overlay's least letter is 12 pixels high there.
	pageSpan = 240
	// pageAspect is that close-up's width over its height.
	pageAspect = 1.45
	// pageSets is the most sets that the page draws at once. The letters of more would cover the cards.
	pageSets = 6
)

// legendEntry is a set.
type legendEntry struct {
	Letter   string `json:"letter"`
	Color    string `json:"color"`
	Cards    []int  `json:"cards"`
	Doubtful bool   `json:"doubtful"`
}

// puzzleView is how far the puzzle has come. It does not tell how many sets are left.
type puzzleView struct {
	Found  [][3]int `json:"found"`
	Solved bool     `json:"solved"`
}

// draw returns the view of a table with as much revealed as a study asks for. On a live table, hintAt keeps each set's letter steady.
func draw(table vision.Table, hintAt func(solver.Reveal) solver.Hint, s study, forPage bool) view {
	v, hint := view{Table: schema.New(table, s.Reveal), Legend: []legendEntry{}}, hintAt(s.Reveal)
	if s.Puzzle {
		puzzle := s.puzzle(table.Readings())
		v.Puzzle = &puzzleView{Found: [][3]int{}, Solved: len(s.Found) > 0 && puzzle.Solved()}
		for _, set := range puzzle.Ticked() {
			v.Puzzle.Found = append(v.Puzzle.Found, set.IDs)
		}
		hint = puzzle.Hint(s.Reveal)
		v.Summary, v.Hint = hint.Text, nil
	}
	scene := schema.Scene(table, hint)
	sets := scene.Drawn()
	drawn := len(sets)
	for _, set := range scene.Sets {
		if !slices.ContainsFunc(sets[:drawn], func(other overlay.Set) bool { return other.Letter == set.Letter }) {
			sets = append(sets, set)
		}
	}
	if forPage && len(sets) > pageSets {
		drawn, scene.Sets = 1, sets[:1]
	}
	v.Legend, v.Undrawn = legendOf(sets[:drawn]), legendOf(sets[drawn:])
	// A letter that no set has is no error: on a live table, that set may just have been taken.
	if i := slices.IndexFunc(sets, func(set overlay.Set) bool { return set.Letter == s.Alone }); i >= 0 {
		scene.Sets = sets[i : i+1]
	}
	v.Marks = marksOf(scene, forPage)
	return v
}

func legendOf(sets []overlay.Set) []legendEntry {
	legend := []legendEntry{}
	for _, set := range sets {
		if len(set.IDs) == 3 {
			legend = append(legend, legendEntry{set.Letter, overlay.Hex(overlay.Color(set.Slot)), set.IDs, set.Doubtful})
		}
	}
	return legend
}

// marksOf returns a scene as SVG. The page shows the cards close up on a small
// screen, so it gets the marks of a small picture, and numbers the cards itself.
func marksOf(scene overlay.Scene, forPage bool) string {
	if !forPage {
		return scene.SVG()
	}
	scene.Unnumbered = true
	low, high := geom.Pt(math.Inf(1), math.Inf(1)), geom.Point{}
	for _, card := range scene.Cards {
		if card.Corners != (geom.Quad{}) {
			lo, hi := card.Corners.Bounds()
			low, high = geom.Pt(min(low.X, lo.X), min(low.Y, lo.Y)), geom.Pt(max(high.X, hi.X), max(high.Y, hi.Y))
		}
	}
	if span := max(high.X-low.X, (high.Y-low.Y)*pageAspect); span > pageSpan {
		width, height := float64(scene.Width), float64(scene.Height)
		scene.Width, scene.Height = int(math.Ceil(width*pageSpan/span)), int(math.Ceil(height*pageSpan/span))
		for i, card := range scene.Cards {
			for j, p := range card.Corners {
				scene.Cards[i].Corners[j] = geom.Pt(p.X*float64(scene.Width)/width, p.Y*float64(scene.Height)/height)
			}
		}
	}
	return scene.SVG()
}
