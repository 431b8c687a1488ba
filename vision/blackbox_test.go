package vision_test

import (
	"fmt"
	"image"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/setcv/setcv/internal/dev/labels"
	"github.com/setcv/setcv/internal/dev/render"
	"github.com/setcv/setcv/internal/dev/testenv"
	"github.com/setcv/setcv/internal/geom"
)

// conditions each make an easy scene hard in one way.
var conditions = map[string]func(*render.Scene){
	"plain":       func(*render.Scene) {},
	"white table": func(s *render.Scene) { s.Surface = render.Plain(render.Grey(1)) },
	"warm and dim": func(s *render.Scene) {
		s.Camera.Gain, s.Camera.Noise = render.Color{0.42, 0.33, 0.22}, 3
	},
	"shadows": func(s *render.Scene) {
		s.Covers = []render.Thing{render.Shadow(1, s.Cards[1].At), render.Shadow(2, s.Cards[6].At)}
	},
	"glare":  func(s *render.Scene) { s.Covers = []render.Thing{render.Glare(s.Cards[5].At, 45, 0.55)} },
	"shaken": func(s *render.Scene) { s.Camera.Shake, s.Camera.Quality = geom.Pt(4, 3), 50 },
	"steep": func(s *render.Scene) {
		s.View.Tilt, s.View.Turn = math.Pi/3, 0.4
		s.Fit(0.03)
	},
	"40 pixels wide": func(s *render.Scene) { s.View.Scale = 40.0 / 56 },
	"touching": func(s *render.Scene) {
		for i := range s.Cards {
			s.Cards[i].At = geom.Pt(s.Cards[i].At.X*0.84, s.Cards[i].At.Y*0.77)
		}
	},
	"any angle": func(s *render.Scene) {
		for i := range s.Cards {
			s.Cards[i].At.Y *= 1.4
			s.Cards[i].Angle = float64(i) * 0.9
		}
		s.Fit(0.03)
	},
	"european": func(s *render.Scene) { s.Deck = render.EuropeanDeck(1) },
	"screenshot": func(s *render.Scene) {
		s.Deck, s.Surface, s.Camera = render.ScreenDeck(1), render.Plain(render.Grey(0.9)), render.Camera{Gain: render.Grey(1)}
	},
	"clutter": func(s *render.Scene) {
		s.Fit(0.22)
		for i := range 10 {
			s.Clutter = append(s.Clutter, render.Clutter(uint64(i), geom.Pt(float64(i/2-2)*150, float64(i%2*2-1)*200)))
		}
	},
}

func TestRenderedScenesAreReadAtFourRotations(t *testing.T) {
	for name, change := range conditions {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			scene := render.Table(7, render.Shuffled(uint64(len(name)))[:12], 960, 600)
			change(&scene)
			img, truth := scene.Draw()
			want := labels.Of(scene, truth)
			for turn := range 4 {
				table, err := reader.ReadImage(img)
				if faults := want.Faults(table); err != nil || len(faults) > 0 || !table.Certain() {
					t.Errorf("turned %d times: %v %q %q", turn, err, faults, table.Warnings())
				}
				img = turnedClockwise(img)
				for i, mark := range want.Cards {
					want.Cards[i].X, want.Cards[i].Y = float64(want.Height)-mark.Y, mark.X
				}
				want.Width, want.Height = want.Height, want.Width
			}
		})
	}
}

func turnedClockwise(img *image.RGBA) *image.RGBA {
	size := img.Rect.Size()
	turned := image.NewRGBA(image.Rect(0, 0, size.Y, size.X))
	for y := range size.Y {
		for x := range size.X {
			turned.SetRGBA(size.Y-1-y, x, img.RGBAAt(x, y))
		}
	}
	return turned
}

func TestTablesOfAnySize(t *testing.T) {
	for _, n := range []int{1, 3, 21, 81} {
		t.Run(fmt.Sprint(n), func(t *testing.T) {
			t.Parallel()
			faces := render.Shuffled(uint64(n))[:n]
			table, _ := read(t, render.Table(1, faces, 1280, 800))
			if got := facesOf(table); !table.Certain() || !slices.Equal(got, faces) {
				t.Errorf("got %v %q, want in reading order %v", got, table.Warnings(), faces)
			}
		})
	}
}

func TestClutterIsNoCard(t *testing.T) {
	t.Parallel()
	for seed := range uint64(6) {
		scene := render.Table(seed, nil, 800, 600)
		scene.View.Scale = 1.3
		for i := range 12 {
			scene.Clutter = append(scene.Clutter, render.Clutter(100*seed+uint64(i), geom.Pt(float64(i%4)*150-225, float64(i/4)*150-150)))
		}
		scene.Covers = []render.Thing{render.Hand(seed, geom.Pt(100, 120), 1)}
		if table, _ := read(t, scene); len(table.Cards) > 0 || table.Certain() {
			t.Errorf("seed %d: got %v", seed, facesOf(table))
		}
	}
}

// The floors below are the lower of the two back ends', and their sums only rise. A table that is wrong yet certain is worse than any number in doubt.

func TestSamples(t *testing.T) {
	scoreFolder(t, "../testdata", labels.Score{Right: 4, Certain: 3})
}

func TestRealPhotos(t *testing.T) {
	root := testenv.Shared(t)
	for folder, floor := range map[string]labels.Score{
		"photos":      {Right: 107, Certain: 92},
		"more-photos": {Right: 75, Certain: 60},
		"game":        {Right: 26, Certain: 26},
	} {
		t.Run(folder, func(t *testing.T) { scoreFolder(t, filepath.Join(root, folder), floor) })
	}
}

func scoreFolder(t *testing.T, folder string, floor labels.Score) {
	t.Parallel()
	pictures, err := labels.Load(folder)
	if err != nil {
		t.Fatal(err)
	}
	var score labels.Score
	for _, p := range pictures {
		file, err := os.ReadFile(filepath.Join(folder, p.File))
		if err != nil {
			t.Fatal(err)
		}
		table, err := reader.Read(file)
		if err != nil {
			t.Fatalf("%s: %v", p.File, err)
		}
		if faults := score.Add(p, table); len(faults) > 0 && !slices.Contains(p.Tags, "sealed") {
			t.Logf("%s: %q", p.File, faults)
		}
	}
	if t.Logf("%+v", score); score.Right < floor.Right || score.Certain < floor.Certain || score.Silent > floor.Silent {
		t.Errorf("the floor is %+v", floor)
	}
}
