package classify_test

import (
	"testing"

	"github.com/setcv/setcv/classify"
	"github.com/setcv/setcv/internal/dev/render"
	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/solver"
)

// reader returns a function that reads a close-up of a card, after a change to its scene.
func reader(t *testing.T) func(solver.Card, func(*render.Scene)) classify.Reading {
	classifier, err := classify.New()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { classifier.Close() })
	return func(face solver.Card, change func(*render.Scene)) classify.Reading {
		scene := render.Table(uint64(face.Index()), []solver.Card{face}, 200, 125)
		scene.View.Scale = 2
		change(&scene)
		img, _ := scene.Draw()
		reading, err := classifier.ReadImage(img)
		if err != nil {
			t.Fatal(err)
		}
		return reading
	}
}

func TestEveryCardOfBothEditionsInTintedLight(t *testing.T) {
	read := reader(t)
	for _, deck := range []render.Deck{render.StandardDeck(), render.EuropeanDeck(1)} {
		for _, face := range solver.Deck() {
			got := read(face, func(s *render.Scene) { s.Deck, s.Camera.Gain = deck, render.Color{0.7, 0.58, 0.42} })
			if got.Probability(face) < 0.9 || got.Card < 0.9 || got.Hidden > 0.2 {
				t.Errorf("%s: got %v, %+v", deck.Edition.Name(face), got.Face(), got)
			}
			if face.Shape == solver.Diamond && (got.European > 0.5) != (deck.Edition == solver.European) {
				t.Errorf("%s: European with a probability of %.2f", deck.Edition.Name(face), got.European)
			}
		}
	}
}

func TestWhatIsNoWholeCard(t *testing.T) {
	read, face := reader(t), solver.Card{Count: solver.Three}
	if got := read(face, func(s *render.Scene) { s.Covers = []render.Thing{render.Hand(1, geom.Pt(10, 0), 0)} }); got.Hidden < 0.5 {
		t.Errorf("under a hand: %+v", got)
	}
	blank := []render.Thing{render.Patch(geom.Point{}, 0, geom.Pt(44, 28), render.Grey(1))}
	if got := read(face, func(s *render.Scene) { s.Cards, s.Clutter = nil, blank }); got.Card > 0.5 {
		t.Errorf("blank paper: %+v", got)
	}
}
