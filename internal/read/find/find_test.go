package find

import (
	"cmp"
	"image"
	"math"
	"slices"
	"testing"

	"github.com/setcv/setcv/internal/dev/render"
	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/media/photo"
	"github.com/setcv/setcv/internal/raster"
	"github.com/setcv/setcv/internal/read/straighten"
)

const plenty = 1000

func draw(t *testing.T, scene render.Scene) (*straighten.Pyramid, []render.Truth) {
	t.Helper()
	img, truth := scene.Draw()
	pixels, err := photo.FromImage(img)
	if err != nil {
		t.Fatal(err)
	}
	return straighten.NewPyramid(pixels, geom.Pt(float64(scene.Width), float64(scene.Height))), truth
}

func TestACardOnADarkTableIsFoundByItsOutline(t *testing.T) {
	scene := render.Table(1, render.Shuffled(1)[:6], 480, 320)
	p, truth := draw(t, scene)
	found := Search(p, 0, plenty)
	for i, card := range truth {
		if !slices.ContainsFunc(found, func(c Candidate) bool {
			return c.Outline && c.Centre.Sub(card.Corners.Centre()).Len() < 2*scene.View.Scale &&
				math.Abs(c.Guesses[0].Area()/card.Corners.Area()-1) < 0.1
		}) {
			t.Errorf("card %d has no outline", i)
		}
	}
	if !slices.IsSortedFunc(found, func(a, b Candidate) int { return cmp.Compare(b.Score, a.Score) }) {
		t.Error("the best do not come first")
	}
}

func TestACardOnAWhiteTableIsFoundByASymbolOfTheRightSize(t *testing.T) {
	scene := render.Table(2, render.Shuffled(2)[:9], 480, 360)
	scene.Surface, scene.View.Tilt = render.Plain(render.Grey(1)), 0.5
	scene.Fit(0.05)
	p, truth := draw(t, scene)
	for name, found := range map[string][]Candidate{"Search": Search(p, 0, plenty), "SearchFiner": SearchFiner(p, 0, plenty)} {
		for i, card := range truth {
			if !slices.ContainsFunc(found, func(c Candidate) bool {
				guess, size := c.OnTable(scene.Projection())
				return !c.Outline && card.Corners.Contains(guess.Centre()) && size > 0.6 && size < 1.3
			}) {
				t.Errorf("%s: card %d, %v, has no symbol", name, i, card.Face)
			}
		}
	}
}

func TestABareTableHasNoCandidates(t *testing.T) {
	scene := render.Table(3, nil, 320, 240)
	scene.Surface = render.Plain(render.Grey(0.5))
	if p, _ := draw(t, scene); len(Search(p, 0, plenty)) > 0 {
		t.Errorf("got %v", Search(p, 0, plenty))
	}
}

func TestASearchGivesUpOnTooManyBlots(t *testing.T) {
	dots := raster.New(image.Pt(800, 800), raster.BGR)
	for i := range dots.Pix {
		if x, y := i/3%800, i/3/800; x%16 > 7 || y%16 > 7 {
			dots.Pix[i] = 230
		}
	}
	if found := Search(straighten.NewPyramid(dots, geom.Pt(800, 800)), 0, plenty); len(found) != plenty {
		t.Errorf("got %d candidates of 2,500 dots", len(found))
	}
}

func TestABlobHasTheMomentsOfItsContour(t *testing.T) {
	contour := []image.Point{{10, 10}, {10, 22}, {58, 22}, {58, 10}}
	blob, hole := measure(contour)
	long, short := blob.Axes()
	if hole || blob.Centre != geom.Pt(34.5, 16.5) || math.Abs(long.Len()-48/math.Sqrt(12)) > 1e-6 || math.Abs(short.Len()-math.Sqrt(12)) > 1e-6 {
		t.Errorf("got %+v, hole %v", blob, hole)
	}
	slices.Reverse(contour)
	if _, hole := measure(contour); !hole {
		t.Error("traced the other way, it is no hole")
	}
}
