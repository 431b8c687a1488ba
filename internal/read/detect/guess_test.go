package detect

import (
	"image"
	"slices"
	"testing"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/raster"
	"github.com/setcv/setcv/internal/read/picture"
	"github.com/setcv/setcv/internal/read/straighten"
)

// cardIn returns the card in a column and row of a layout that is seen from above.
func cardIn(column, row int) *Known {
	return &Known{Corners: geom.Shift(geom.Pt(float64(200+97*column), float64(200+65*row))).Quad(straighten.Card)}
}

// missedInGaps returns how many of the unseen cards no guess falls on, when none of them gives a contour.
func missedInGaps(t *testing.T, seen, unseen []*Known) int {
	t.Helper()
	s := NewSearch(picture.Of(raster.New(image.Pt(800, 600), 3)), nil, nil, seen)
	if _, err := s.FirstPass(); err != nil {
		t.Fatal(err)
	}
	s.tryGaps(func(guess geom.Quad) bool {
		i := slices.IndexFunc(unseen, func(k *Known) bool { return At(guess).Offset(k.Corners.Centre()) < samePlace })
		if i >= 0 {
			s.Detections, unseen = append(s.Detections, unseen[i].detection()), slices.Delete(unseen, i, i+1)
		}
		return i >= 0
	})
	return len(unseen)
}

func TestACardInAHoleOfAWholeDealReopensTheSearchRoundIt(t *testing.T) {
	var seen, unseen []*Known
	for i := range 15 {
		if column, row := i%5, i/5; column == 4 && row < 2 || column == 1 && row == 1 {
			unseen = append(unseen, cardIn(column, row))
		} else {
			seen = append(seen, cardIn(column, row))
		}
	}
	unseen = append(unseen, cardIn(-1, 0), cardIn(0, 3)) // each has one neighbour
	if missed := missedInGaps(t, seen, unseen); missed > 0 {
		t.Errorf("%d cards are never looked for", missed)
	}
}
