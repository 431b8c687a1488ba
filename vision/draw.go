package vision

import (
	"image"

	"github.com/setcv/setcv/internal/present/overlay"
	"github.com/setcv/setcv/solver"
)

// Draw returns the upright picture with the table drawn on it: each card's id,
// each doubt, and as much of the sets as level allows. A legend is added below,
// so the result is taller than the picture. The picture may be a scaled copy of
// the one that was read.
func Draw(picture image.Image, t Table, level solver.Reveal) *image.RGBA {
	return overlay.NewScene(t, t.Width, t.Height, t.Readings().Hint(level)).Draw(picture)
}

// Places returns the corners of everything on the table, by id.
func (t Table) Places() map[int]Quad {
	places := map[int]Quad{}
	for _, card := range t.Cards {
		places[card.ID] = card.Corners
	}
	for _, place := range t.Unreadable {
		places[place.ID] = place.Corners
	}
	for _, aside := range t.Aside {
		places[aside.ID] = aside.Corners
	}
	return places
}
