package detect

import (
	"image"
	"testing"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/raster"
	"github.com/setcv/setcv/internal/read/deck"
	"github.com/setcv/setcv/internal/read/picture"
	"github.com/setcv/setcv/internal/read/straighten"
	"github.com/setcv/setcv/solver"
)

func TestAHoleInALooseRowIsTriedBesideAWholeDeal(t *testing.T) {
	const hole = 5
	var known []*Known
	var missing geom.Quad
	for i, face := range solver.Deck()[:13] {
		corners := geom.Shift(geom.Pt(100+150*float64(i/7), 60+93*float64(i%7))).Quad(straighten.Card)
		if i == hole {
			missing = corners
		} else {
			known = append(known, &Known{Corners: corners, Prob: deck.Certainly(face)})
		}
	}
	blank := picture.Of(raster.New(image.Pt(350, 680), raster.BGR))
	if _, err := blank.Enlarge(680); err != nil {
		t.Fatal(err)
	}
	for guess := range NewSearch(blank, nil, nil, known).Guesses(nil) {
		if guess.Centre().Sub(missing.Centre()).Len() < 5 {
			return
		}
	}
	t.Error("it was not tried")
}
