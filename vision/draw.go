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
	readings := t.Readings()
	scene := overlay.NewScene(t.Width, t.Height, readings, readings.Hint(level), t.Warnings())
	for _, card := range t.Cards {
		overlay.Place(&scene, card.ID, card.Corners)
	}
	for _, place := range t.Unreadable {
		overlay.Place(&scene, place.ID, place.Corners)
	}
	return scene.Draw(picture)
}
