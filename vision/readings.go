package vision

import (
	"cmp"
	"slices"

	"github.com/setcv/setcv/solver"
)

// Readings returns what each place may hold, in the order of the ids, for the
// verdicts and hints of package solver.
func (t Table) Readings() solver.Table {
	table := solver.Table{Edition: t.Edition, Partial: len(t.Doubts) > 0}
	// Damage that a JPEG survives shifts the colors of all that follows it.
	colorless := slices.Contains(t.Doubts, Colorless) || slices.Contains(t.Doubts, Damaged)
	for _, card := range t.Cards {
		faces := []solver.Card{card.Face}
		if card.Doubt != MaybeAside { // which casts no doubt on the face
			faces = append(faces, card.Alternatives...)
		}
		if colorless && !card.Named {
			faces = inEveryColor(faces)
		}
		table.Readings = append(table.Readings, solver.Reading{ID: card.ID, Faces: faces, MayBeAside: card.MayBeAside})
	}
	for _, place := range t.Unreadable {
		table.Readings = append(table.Readings, solver.Reading{ID: place.ID})
	}
	slices.SortStableFunc(table.Readings, func(a, b solver.Reading) int { return cmp.Compare(a.ID, b.ID) })
	return table
}

func inEveryColor(faces []solver.Card) []solver.Card {
	for _, face := range faces {
		for face.Color = range solver.Purple + 1 {
			if !slices.Contains(faces, face) {
				faces = append(faces, face)
			}
		}
	}
	return faces
}
