package labels

import (
	"fmt"
	"math"
	"slices"

	"github.com/setcv/setcv/vision"
)

// Faults lists what is wrong with a table: cards missed, misread or invented,
// ones out of play that it is sure of, and optional ones that it left out although it is certain.
func (p Picture) Faults(t vision.Table) (faults []string) {
	if t.Width != p.Width || t.Height != p.Height {
		faults = append(faults, fmt.Sprintf("the size is %d x %d, not %d x %d", t.Width, t.Height, p.Width, p.Height))
	}
	left := slices.Clone(p.Cards)
	for _, card := range t.Cards {
		name, i := singular(t.Edition.Name(card.Face)), nearest(left, card.Corners)
		if i < 0 {
			faults = append(faults, fmt.Sprintf("invented %s at %.0f", name, card.Corners.Centre()))
			continue
		}
		mark := left[i]
		left = slices.Delete(left, i, i+1)
		switch {
		case (mark.Optional || mark.Aside) && card.Doubtful():
		case mark.Aside:
			faults = append(faults, fmt.Sprintf("counted %s, which is out of play, at %v,%v", name, mark.X, mark.Y))
		case mark.Name != "" && name != mark.Name:
			faults = append(faults, fmt.Sprintf("misread %s as %s at %v,%v", mark.Name, name, mark.X, mark.Y))
		}
	}
	for _, mark := range left {
		if !mark.Aside && (!mark.Optional || mark.Name != "" && t.Certain()) {
			faults = append(faults, fmt.Sprintf("missed %s at %v,%v", mark.Name, mark.X, mark.Y))
		}
	}
	return faults
}

// nearest returns the mark on a card that is nearest its middle, or -1.
func nearest(marks []Mark, card vision.Quad) int {
	best, least, middle := -1, math.Inf(1), card.Centre()
	for i, mark := range marks {
		if off := math.Hypot(mark.X-middle.X, mark.Y-middle.Y); off < least && card.Contains(vision.Point{X: mark.X, Y: mark.Y}) {
			best, least = i, off
		}
	}
	return best
}

// Score counts tables.
type Score struct {
	Tables, Right, Certain int // Certain counts only those that are right
	Silent                 int // wrong, yet certain
}

// Add counts a table, and returns its faults.
func (s *Score) Add(p Picture, t vision.Table) []string {
	faults := p.Faults(t)
	s.Tables++
	switch {
	case len(faults) > 0 && t.Certain():
		s.Silent++
	case t.Certain():
		s.Right++
		s.Certain++
	case len(faults) == 0:
		s.Right++
	}
	return faults
}
