package compare

import (
	"math"
	"slices"
	"testing"

	"github.com/setcv/setcv/classify"
	"github.com/setcv/setcv/internal/dev/render"
	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/media/photo"
	"github.com/setcv/setcv/internal/read/straighten"
	"github.com/setcv/setcv/solver"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// swatches renders some faces. The first is read with no idea of its color, and the others rightly.
func swatches(faces []solver.Card, change func(*render.Scene)) (table []Swatch) {
	scene := render.Table(1, faces, 640, 360)
	change(&scene)
	img, truth := scene.Draw()
	pyramid := straighten.NewPyramid(must(photo.FromImage(img)), geom.Pt(640, 360))
	for i, card := range truth {
		read := classify.Reading{Card: 1}
		for feature, value := range card.Face.Vector() {
			read.Prob[feature][value] = 1
		}
		if i == 0 {
			read.Prob[solver.FeatureColor] = [3]float64{1.0 / 3, 1.0 / 3, 1.0 / 3}
		}
		table = append(table, Measure(pyramid, card.Corners, read))
	}
	return table
}

func faded(s *render.Scene) {
	s.Camera.Gain, s.Camera.Vivid, s.Camera.Veil = render.Grey(0.65), -0.55, render.Color{0.05, 0.2, 0.24}
}

func TestTheOtherCardsTellAColor(t *testing.T) {
	comparer := must(New())
	for seed := range uint64(6) {
		faces := render.Shuffled(seed)[:12]
		if odds := comparer.Compare(swatches(faces, faded), 1)[0][0]; odds[faces[0].Color] < 0.7 {
			t.Errorf("%v has the odds %.2f", faces[0], odds)
		}
	}
}

func TestATableMayHaveOneColorOnly(t *testing.T) {
	comparer := must(New())
	for color := range solver.Purple + 1 {
		faces := slices.DeleteFunc(render.Shuffled(3), func(face solver.Card) bool { return face.Color != color })[:12]
		if odds := comparer.Compare(swatches(faces, faded), 1)[0][0]; odds[color] < 0.5 {
			t.Errorf("%v has the odds %.2f", faces[0], odds)
		}
	}
}

func TestTheOrderOfTheWitnessesDoesNotMatter(t *testing.T) {
	comparer, table := must(New()), swatches(render.Shuffled(2)[:9], faded)
	before := comparer.Compare(table, 1)[0]
	slices.Reverse(table[1:])
	for feature, odds := range comparer.Compare(table, 1)[0] {
		for value, p := range odds {
			if !(math.Abs(p-before[feature][value]) < 1e-6) {
				t.Errorf("got %v, and before %v", odds, before[feature])
			}
		}
	}
}

func TestABlackPictureGivesNumbers(t *testing.T) {
	table := swatches(render.Shuffled(2)[:3], func(s *render.Scene) { s.Camera = render.Camera{} })
	for _, odds := range must(New()).Compare(table, len(table)) {
		if sum := odds[0][0] + odds[0][1] + odds[0][2]; !(math.Abs(sum-1) < 1e-9) {
			t.Errorf("got %v", odds)
		}
	}
}
