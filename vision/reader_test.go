package vision_test

import (
	"image"
	"log"
	"os"
	"reflect"
	"slices"
	"sync"
	"testing"

	"github.com/setcv/setcv/internal/dev/labels"
	"github.com/setcv/setcv/internal/dev/render"
	"github.com/setcv/setcv/internal/raster"
	"github.com/setcv/setcv/solver"
	"github.com/setcv/setcv/vision"
)

var reader *vision.Reader

func TestMain(m *testing.M) {
	var err error
	if reader, err = vision.NewReader(); err != nil {
		log.Fatal(err)
	}
	raster.SetThreads(1)
	os.Exit(m.Run())
}

func read(t *testing.T, scene render.Scene) (vision.Table, labels.Picture) {
	t.Helper()
	img, truth := scene.Draw()
	table, err := reader.ReadImage(img)
	if err != nil {
		t.Fatal(err)
	}
	return table, labels.Of(scene, truth)
}

func facesOf(table vision.Table) []solver.Card {
	var faces []solver.Card
	for _, card := range table.Cards {
		faces = append(faces, card.Face)
	}
	return faces
}

func sample(t *testing.T, name string) []byte {
	t.Helper()
	file, err := os.ReadFile("../testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestThreadsDoNotChangeTheAnswer(t *testing.T) {
	file := sample(t, "thumb.jpg")
	want, err := reader.Read(file)
	if err != nil || len(want.Cards) == 0 {
		t.Fatal(want, err)
	}
	raster.SetThreads(4)
	defer raster.SetThreads(1)
	var readers sync.WaitGroup
	for range 4 {
		readers.Go(func() {
			if got, err := reader.Read(file); err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("got %v, %v, want %v", got, err, want)
			}
		})
	}
	readers.Wait()
}

func TestCornersAreInPixelsOfTheFullPicture(t *testing.T) {
	scene := render.Table(1, render.Shuffled(1)[:3], 2001, 901)
	scene.View.Tilt = 0.5
	scene.Fit(0.05)
	img, truth := scene.Draw()
	table, err := reader.Read(render.JPEG(img, 85))
	if err != nil || len(table.Cards) != len(truth) {
		t.Fatal(table, err)
	}
	for i, card := range table.Cards {
		for k, got := range card.Corners {
			want := truth[i].Corners[k]
			if off := want.Sub(struct{ X, Y float64 }(got)).Len() / scene.View.Scale; off > 3 {
				t.Errorf("corner %d of card %d is %.1f mm off", k, card.ID, off)
			}
		}
	}
}

func TestSmallCardsInALargeFileAreFound(t *testing.T) {
	scene := render.Table(1, render.Shuffled(4)[:12], 2400, 1600)
	scene.View.Scale = 0.8
	img, truth := scene.Draw()
	table, err := reader.Read(render.JPEG(img, 90))
	if faults := labels.Of(scene, truth).Faults(table); err != nil || len(faults) > 0 {
		t.Error(err, faults)
	}
}

func TestRereadTrustsKnownCardsAndReadsTheRest(t *testing.T) {
	scene := render.Table(5, render.Shuffled(5)[:12], 960, 560)
	scene.Deck = render.EuropeanDeck(2)
	first, _ := read(t, scene)
	img, _ := scene.Draw()
	known := slices.Clone(first.Cards[:11])
	known[3].Face = render.Shuffled(5)[12] // not what the picture shows
	again, err := reader.RereadImage(img, known)
	want := facesOf(first)
	want[3] = known[3].Face
	if got := facesOf(again); err != nil || !slices.Equal(got, want) || again.Edition != solver.European {
		t.Errorf("got %v, %v, edition %v, want %v", got, err, again.Edition, want)
	}
}

func TestOddPicturesDoNotAbort(t *testing.T) {
	for _, size := range []image.Point{{1, 1}, {2, 3}, {1, 5000}, {5000, 3}, {17, 17}, {4000, 20}} {
		table, stages, err := reader.TraceImage(image.NewRGBA(image.Rectangle{Max: size}))
		if err != nil || len(table.Cards) > 0 || table.Width != size.X || len(stages) == 0 {
			t.Errorf("%v: got %v, %v", size, table, err)
		}
	}
}

func TestTraceShowsEachStage(t *testing.T) {
	img, _ := render.Table(1, render.Shuffled(1)[:3], 960, 280).Draw()
	want, _ := reader.ReadImage(img)
	got, stages, err := reader.TraceImage(img)
	if err != nil || !reflect.DeepEqual(got, want) || len(stages) != 5 {
		t.Fatalf("got %v, %d stages, %v", got, len(stages), err)
	}
	for _, stage := range stages {
		if stage.Time <= 0 || stage.Picture.Bounds().Dx() < 100 {
			t.Errorf("%s took %v and drew %v", stage.Name, stage.Time, stage.Picture.Bounds())
		}
	}
}
