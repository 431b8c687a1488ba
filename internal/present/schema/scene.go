package schema

import (
	"fmt"
	"strings"

	"github.com/setcv/setcv/internal/present/overlay"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// Scene returns the overlay of a table that shows a hint, such as t.Readings().Hint(level).
func Scene(t vision.Table, hint solver.Hint) overlay.Scene {
	return overlay.NewScene(t, t.Width, t.Height, hint)
}

// OnlySet narrows a hint to the set that has a letter, if one is given.
func OnlySet(hint solver.Hint, letter string) (solver.Hint, error) {
	if letter == "" {
		return hint, nil
	}
	for _, set := range hint.Sets {
		if strings.EqualFold(set.Letter, letter) {
			return solver.Hint{Text: "set " + set.Letter + ", of " + hint.Text, Sets: []solver.Set{set}}, nil
		}
	}
	return hint, fmt.Errorf("none of the sets has the letter %q", letter)
}

// Scene returns the overlay of a verdict on t: the called cards under its mark,
// and its reasons in the legend.
func (v *Verdict) Scene(t vision.Table) overlay.Scene {
	s := Scene(t, solver.Hint{Text: v.Summary, Sets: v.Shown})
	if len(v.Called) > 0 {
		s.Sets = append([]overlay.Set{{Letter: overlay.Mark(v.Outcome), IDs: v.Called}}, s.Sets...)
	}
	var notes []overlay.Note
	for _, f := range v.Features {
		notes = append(notes, overlay.Note{Mark: overlay.Mark(f.Outcome), Text: f.Feature + ": " + f.Text})
	}
	for _, c := range v.Completions {
		notes = append(notes, overlay.Note{Mark: "!", Text: c.String()})
	}
	s.Notes = append(notes, s.Notes...)
	return s
}
