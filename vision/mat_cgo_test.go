//go:build cgo

package vision_test

import (
	"image"
	"reflect"
	"testing"

	"gocv.io/x/gocv"

	"github.com/setcv/setcv/internal/dev/render"
	"github.com/setcv/setcv/internal/media/photo"
)

func TestARegionReadsLikeItsCopy(t *testing.T) {
	img, _ := render.Table(6, render.Shuffled(6)[:6], 700, 400).Draw()
	pixels, err := photo.FromImage(img)
	if err != nil {
		t.Fatal(err)
	}
	whole, part := pixels.Mat(), image.Rect(11, 7, 690, 396)
	defer whole.Close()
	region := whole.Region(part)
	defer region.Close()
	got, err := reader.ReadMat(region)
	want, _ := reader.ReadImage(img.SubImage(part))
	if err != nil || len(got.Cards) != 6 || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, %v, want %v", got, err, want)
	}
}

func TestWrongMatsAreErrors(t *testing.T) {
	empty, grey := gocv.NewMat(), gocv.NewMatWithSize(9, 9, gocv.MatTypeCV8U)
	defer empty.Close()
	defer grey.Close()
	for name, m := range map[string]gocv.Mat{"zero": {}, "empty": empty, "grey": grey} {
		if _, err := reader.ReadMat(m); err == nil {
			t.Errorf("the %s Mat gave no error", name)
		}
	}
}
