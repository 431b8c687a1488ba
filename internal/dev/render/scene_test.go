package render

import (
	"bytes"
	"math"
	"testing"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/solver"
)

func TestASeedGivesOnePicture(t *testing.T) {
	var last []byte
	for seed := range uint64(10) {
		a, _ := Random(seed).Draw()
		b, _ := Random(seed).Draw()
		if !bytes.Equal(a.Pix, b.Pix) || bytes.Equal(a.Pix, last) {
			t.Errorf("seed %d is not the same twice, or is the same as the one before", seed)
		}
		last = a.Pix
	}
}

func TestTheTruthSaysWhatShows(t *testing.T) {
	scene := Table(1, nil, 400, 100)
	scene.View.Scale = 1
	for _, x := range []float64{-100, 0, 100, 200} {
		scene.Cards = append(scene.Cards, Placed{Face: solver.Card{Color: solver.Green}, At: geom.Pt(x, 0)})
	}
	scene.Covers = []Thing{Patch(geom.Pt(30, 0), 0, geom.Pt(15, 30), Grey(0)), Glare(geom.Pt(100, 0), 25, 0.6)}
	img, truth := scene.Draw()
	clear, covered, glaring, cut := truth[0], truth[1], truth[2], truth[3]
	if ink := img.RGBAAt(100, 50); clear.Corners.Centre() != geom.Pt(100, 50) || ink.G < 2*ink.R || clear.Hidden > 0 {
		t.Errorf("in the clear: %+v, %v", clear, ink)
	}
	if covered.Ink < 1 || covered.Hidden < 1 {
		t.Errorf("the one symbol shows, but a third could be hidden: %+v", covered)
	}
	if glaring.Glare < 0.4 || glaring.Hidden > 0 {
		t.Errorf("under glare: %+v", glaring)
	}
	if math.Abs(cut.Visible-0.5) > 0.05 {
		t.Errorf("cut in half: %+v", cut)
	}
}
