package api

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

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

// view is a kept table as the page shows it.
type view struct {
	ID string `json:"id"`
	schema.Table
	Legend  []legendEntry `json:"legend"`
	Undrawn []legendEntry `json:"undrawn,omitempty"` // revealed, but too many to draw at once
	Marks   string        `json:"marks"`             // the overlay, as an SVG document
	Undo    string        `json:"undo,omitempty"`    // what an undo would take back
	Key     string        `json:"key,omitempty"`     // of the last edit
	Puzzle  *puzzleView   `json:"puzzle,omitempty"`

	Fixes []string `json:"fixes,omitempty"` // of a photo
	Aim   []string `json:"aim,omitempty"`   // what is wrong with the camera's place, even if the table is certain

	Deal     string    `json:"deal,omitempty"` // these are of a live table
	Position *float64  `json:"position,omitempty"`
	Game     *gameView `json:"game,omitempty"`
	Log      *logView  `json:"log,omitempty"`
}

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

// viewRequest is how much of a table a request asks to see. Unasked, it sees no set.
type viewRequest struct {
	level   solver.Reveal
	alone   string // the letter of the only set to draw
	puzzle  bool
	found   [][3]int
	deal    string // if given, the above are asked of this deal alone
	forPage bool
	since   int // how much of the log the client has, or -1 if it wants none
}

func viewRequestOf(r Request) (want viewRequest, err error) {
	q := r.Query
	want = viewRequest{alone: q.Get("set"), puzzle: q.Has("puzzle"), deal: q.Get("deal"), forPage: q.Get("marks") == "page"}
	if want.since, err = strconv.Atoi(cmp.Or(q.Get("since"), "-1")); err != nil {
		return want, Refuse(statusInvalid, "since: give the end of the log in the last view, or 0")
	}
	for _, text := range q["found"] {
		var ids [3]int
		if _, err := fmt.Sscanf(text, "%d,%d,%d", &ids[0], &ids[1], &ids[2]); err != nil {
			return want, Refuse(statusInvalid, "found: give three ids, as in 3,7,11")
		}
		want.found = append(want.found, ids)
	}
	want.level, err = revealOf(r, solver.RevealNone)
	return want, err
}

func revealOf(r Request, byDefault solver.Reveal) (solver.Reveal, error) {
	level, err := solver.ParseReveal(cmp.Or(r.Query.Get("reveal"), byDefault.String()))
	if err != nil {
		return 0, Invalid(fmt.Errorf("reveal: %w", err))
	}
	return level, nil
}

// draw returns the view of a table, whose source gives the hints.
func (want viewRequest) draw(table vision.Table, hintAt func(solver.Reveal) solver.Hint) view {
	v, hint := view{Table: schema.New(table, want.level), Legend: []legendEntry{}}, hintAt(want.level)
	if want.puzzle {
		puzzle := solver.Puzzle{Table: table.Readings(), Found: want.found}
		v.Puzzle = &puzzleView{Found: [][3]int{}, Solved: len(want.found) > 0 && puzzle.Solved()}
		for _, set := range puzzle.Ticked() {
			v.Puzzle.Found = append(v.Puzzle.Found, set.IDs)
		}
		hint = puzzle.Hint(want.level)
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
	if want.forPage && len(sets) > pageSets {
		drawn, scene.Sets = 1, sets[:1]
	}
	v.Legend, v.Undrawn = legendOf(sets[:drawn]), legendOf(sets[drawn:])
	// A letter that no set has is no error: on a live table, that set may just have been taken.
	if i := slices.IndexFunc(sets, func(set overlay.Set) bool { return set.Letter == want.alone }); i >= 0 {
		scene.Sets = sets[i : i+1]
	}
	v.Marks = want.marks(scene)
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

// marks returns a scene as SVG. The page shows the cards close up on a small
// screen, so it gets the marks of a small picture, and numbers the cards itself.
func (want viewRequest) marks(scene overlay.Scene) string {
	if !want.forPage {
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
