package report

import (
	"github.com/setcv/setcv/internal/overlay"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

// Scene returns the overlay of a table that shows a hint, such as
// t.Readings().Hint(level), for callers that change it before they draw it.
func Scene(t vision.Table, hint solver.Hint) overlay.Scene {
	s := overlay.NewScene(t.Width, t.Height, t.Readings(), hint, t.Warnings())
	for _, c := range t.Cards {
		overlay.Place(&s, c.ID, c.Corners)
	}
	for _, u := range t.Unreadable {
		overlay.Place(&s, u.ID, u.Corners)
	}
	return s
}
