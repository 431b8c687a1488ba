package locate

import (
	"testing"

	"github.com/setcv/setcv/internal/dev/render"
	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/media/photo"
	"github.com/setcv/setcv/internal/read/straighten"
)

func TestSettle(t *testing.T) {
	locator, err := New()
	if err != nil {
		t.Fatal(err)
	}
	defer locator.Close()
	scene := render.Table(1, render.Shuffled(1)[:6], 640, 400)
	scene.View.Tilt = 0.5
	scene.Fit(0.05)
	vacant := scene.Projection().Compose(geom.Shift(scene.Cards[5].At)).Quad(straighten.Card)
	scene.Cards = scene.Cards[:5]
	img, truth := scene.Draw()
	pixels, err := photo.FromImage(img)
	if err != nil {
		t.Fatal(err)
	}
	p, free := straighten.NewPyramid(pixels, geom.Pt(640, 400)), func(geom.Point) bool { return false }

	for i, card := range truth {
		frame := straighten.Frame(card.Corners)
		guess := frame.Compose(geom.Pose(geom.Pt(15, -8), 0.3)).Compose(geom.Scale(1.2, 0.85)).Quad(straighten.Card)
		corners, probability := locator.Settle(p, guess, free)
		for k, corner := range frame.Inverse().Quad(corners) {
			if off := corner.Sub(straighten.Card[k]).Len(); off > 4 || probability < 0.9 {
				t.Errorf("card %d: corner %d is %.1f mm off, at a probability of %.2f", i, k, off, probability)
			}
		}
	}
	if _, probability := locator.Settle(p, vacant, free); probability != 0 {
		t.Errorf("a vacant place has a card at %.2f", probability)
	}
	if _, probability := locator.Settle(p, truth[0].Corners, truth[0].Corners.Contains); probability != 0 {
		t.Errorf("a place that is taken has a card at %.2f", probability)
	}
}
