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
	"from a mug": func(s *render.Scene) {
		s.View.Tilt, s.View.Distance = 1.25, 1.1
		s.Fit(0.02)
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

// pinned holds the result of each real photo that is read less well than it should be, on the worse of the two back ends.
// Every other one must be right, and certain too if its cards are in full view. So one fault cannot replace another unnoticed.
var pinned = map[string]labels.Result{
	"photos/039.jpg":      labels.Right,
	"photos/059.jpg":      labels.Right,
	"photos/064.jpg":      labels.Right,
	"photos/074.jpg":      labels.Right,
	"photos/076.jpg":      labels.Right,
	"photos/077.jpg":      labels.Right,
	"photos/078.jpg":      labels.Right,
	"photos/092.jpg":      labels.Right,
	"more-photos/244.png": labels.Right,
	"more-photos/292.jpg": labels.Right,
	"more-photos/303.jpg": labels.Right,
	"more-photos/314.jpg": labels.Right,
	"more-photos/329.jpg": labels.Right,
	"more-photos/330.jpg": labels.Right,
	"more-photos/338.jpg": labels.Right,
	"more-photos/339.jpg": labels.Right,
	"more-photos/340.jpg": labels.Right,

	"photos/051.jpg":      labels.Wrong,
	"more-photos/341.jpg": labels.Wrong,
}

func TestSamples(t *testing.T) { judgeFolder(t, "../testdata") }

func TestRealPhotos(t *testing.T) {
	root := testenv.Shared(t)
	for _, folder := range []string{"photos", "more-photos", "game"} {
		t.Run(folder, func(t *testing.T) { judgeFolder(t, filepath.Join(root, folder)) })
	}
}

func judgeFolder(t *testing.T, folder string) {
	t.Parallel()
	pictures, err := labels.Load(folder)
	if err != nil {
		t.Fatal(err)
	}
	for _, p := range pictures {
		file, err := os.ReadFile(filepath.Join(folder, p.File))
		if err != nil {
			t.Fatal(err)
		}
		table, err := reader.Read(file)
		if err != nil {
			t.Fatalf("%s: %v", p.File, err)
		}
		name := filepath.Base(folder) + "/" + p.File
		want, isPinned := pinned[name]
		if !isPinned {
			if want = labels.Right; p.InFullView() {
				want = labels.Certain
			}
		}
		switch got := p.Judge(table); {
		case got < want && slices.Contains(p.Tags, "sealed"): // its faults must not guide any change
			t.Errorf("%s is %v, and should be %v", name, got, want)
		case got < want:
			t.Errorf("%s is %v, and should be %v: %q %q", name, got, want, p.Faults(table), table.Warnings())
		case got > want && isPinned:
			t.Logf("%s is %v here: raise its pin if that holds on the other back end too", name, got)
		}
	}
}
