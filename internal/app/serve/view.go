package serve

import (
	"net/http"
	"slices"

	"github.com/setcv/setcv/internal/present/overlay"
	"github.com/setcv/setcv/internal/present/schema"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// showing is a table at one moment, at one level of hint.
type showing struct {
	table    vision.Table
	scene    overlay.Scene
	warnings []string
}

// view is a kept table as the page shows it.
type view struct {
	ID string `json:"id"`
	schema.Table
	Legend []legendEntry `json:"legend"`
	Marks  string        `json:"marks"` // the overlay, as an SVG document
}

// legendEntry is a set that is drawn.
type legendEntry struct {
	Letter   string `json:"letter"`
	Color    string `json:"color"`
	Cards    []int  `json:"cards"`
	Doubtful bool   `json:"doubtful"`
}

// viewRequest is how much of a table a request asks to see. Unasked, it sees no set.
type viewRequest struct {
	level solver.Reveal
	alone string // the letter of the only set to draw
}

func viewRequestOf(r *http.Request) (viewRequest, error) {
	level, err := revealOf(r, solver.RevealNone)
	return viewRequest{level, r.URL.Query().Get("set")}, err
}

func (v viewRequest) of(e *entry) view {
	s := e.showing(v.level)
	answer := view{ID: e.id, Table: schema.New(s.table, v.level), Legend: []legendEntry{}}
	answer.Warnings = append([]string{}, s.warnings...)
	drawn := s.scene.Drawn()
	for _, set := range drawn {
		if len(set.IDs) == 3 {
			answer.Legend = append(answer.Legend, legendEntry{set.Letter, overlay.Hex(overlay.Color(set.Slot)), set.IDs, set.Doubtful})
		}
	}
	// A letter that is not drawn is no error: in a live view, that set may just have been taken.
	if i := slices.IndexFunc(drawn, func(set overlay.Set) bool { return set.Letter == v.alone }); i >= 0 {
		s.scene.Sets = drawn[i : i+1]
	}
	answer.Marks = s.scene.SVG()
	return answer
}
