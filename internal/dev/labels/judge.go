package labels

import (
	"fmt"
	"math"
	"slices"

	"github.com/setcv/setcv/solver"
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

// Shows reports whether the picture has a card where one was read, and no other face on it.
func (p Picture) Shows(card vision.Card, edition solver.Edition) bool {
	i := nearest(p.Cards, card.Corners)
	return i >= 0 && (p.Cards[i].Name == "" || p.Cards[i].Name == singular(edition.Name(card.Face)))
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

// Result is how well a picture was read.
type Result int

// The results, from worst to best.
const (
	CertainAndWrong Result = iota
	Wrong                  // but not certain
	Right                  // but not certain
	Certain                // and right
)

func (r Result) String() string {
	return [...]string{"certain and wrong", "wrong", "right", "certain"}[r]
}

// Judge returns the result of a table.
func (p Picture) Judge(t vision.Table) Result {
	switch right := len(p.Faults(t)) == 0; {
	case right && t.Certain():
		return Certain
	case right:
		return Right
	case t.Certain():
		return CertainAndWrong
	}
	return Wrong
}

// InFullView reports whether the picture has cards in play, none of which is cut off or covered. Only then should its table be certain.
func (p Picture) InFullView() bool {
	inPlay := slices.DeleteFunc(slices.Clone(p.Cards), func(m Mark) bool { return m.Aside })
	return len(inPlay) > 0 && !slices.ContainsFunc(inPlay, func(m Mark) bool { return m.Optional })
}
