package plane

import (
	"math"
	"testing"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/read/straighten"
)

// camera looks at a table from low down. Its horizon is at y = -1500.
var camera = geom.Homography{2, 0, 0, 0, 1.5, 0, 0, -0.001, 1}

func cardAt(x, y, size float64) geom.Quad {
	return camera.Compose(geom.Pose(geom.Pt(x, y), x+y)).Compose(geom.Scale(size, size)).Quad(straighten.Card)
}

func dealt() (cards []geom.Quad) {
	for i := range 12 {
		cards = append(cards, cardAt(float64(i%4*110-165), float64(i/4*100-100), 1))
	}
	return cards
}

func TestThePlaneMeasuresTheTable(t *testing.T) {
	p := Fit(dealt())
	a, b := p.ToTable.At(camera.At(geom.Pt(-150, -200))), p.ToTable.At(camera.At(geom.Pt(150, 200)))
	if got := a.Sub(b).Len(); math.Abs(got-500) > 10 {
		t.Errorf("500 mm measure %.0f", got)
	}
	for _, size := range []float64{0.8, 1, 1.3} {
		if got := p.Size(cardAt(250, -150, size)); math.Abs(got/size-1) > 0.03 {
			t.Errorf("a card of size %v measures %.2f", size, got)
		}
	}
}

func TestSomethingOnTheWallDoesNotTiltThePlane(t *testing.T) {
	for _, y := range []float64{-500, -800, -1400} {
		for _, zoom := range []geom.Point{{X: 2, Y: 1.5}, {X: 3, Y: 2.2}, {X: 2.5, Y: 2.5}} {
			picture := geom.Shift(geom.Pt(-200, y)).Compose(geom.Scale(zoom.X, zoom.Y)).Quad(straighten.Card)
			p := Fit(append(dealt(), picture))
			for i, card := range dealt() {
				if got := p.Size(card); math.Abs(got-1) > 0.03 {
					t.Fatalf("with a thing of zoom %v at %v, card %d measures %.2f", zoom, y, i, got)
				}
			}
		}
	}
}

func TestOneRowTellsHowSmallTheFarCardsAre(t *testing.T) {
	mug := geom.Homography{2, 0, 0, 0, 0.5, 0, 0, -0.002, 1}
	at := func(x, y float64) geom.Quad { return mug.Compose(geom.Shift(geom.Pt(x, y))).Quad(straighten.Card) }
	for _, near := range [][]geom.Quad{{at(-100, 0), at(0, 0), at(100, 0)}, {at(0, 0)}} {
		if got := Fit(near).Size(at(0, -130)); math.Abs(got-1) > 0.05 {
			t.Errorf("by %d near cards, a far one measures %.2f", len(near), got)
		}
	}
}

func TestARoughCardSeenFromAboveDoesNotTiltThePlane(t *testing.T) {
	rough := straighten.Card
	rough[0].Y, rough[3].Y = rough[0].Y*1.04, rough[3].Y*1.04
	if got := Fit([]geom.Quad{rough}).Size(geom.Shift(geom.Pt(300, 0)).Quad(straighten.Card)); math.Abs(got-1) > 0.05 {
		t.Errorf("a card across the table measures %.2f", got)
	}
}

func TestThePlaneEndsShortOfItsHorizon(t *testing.T) {
	if p := Fit(dealt()); !p.Reaches(camera.At(geom.Pt(0, -600))) || p.Reaches(geom.Pt(0, -1400)) {
		t.Error("it must reach the table's far end, and not the horizon")
	}
	if Fit(nil).Reaches(geom.Point{}) {
		t.Error("no cards give a plane")
	}
}
