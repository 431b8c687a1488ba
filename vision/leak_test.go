//go:build matprofile

package vision_test

import (
	"testing"

	"gocv.io/x/gocv"

	"github.com/setcv/setcv/internal/dev/render"
)

func TestNoMatLeaks(t *testing.T) {
	far := render.Table(1, render.Shuffled(1)[:3], 2000, 600) // is decoded twice
	far.View.Scale = 0.8
	img, _ := far.Draw()
	before := gocv.MatProfile.Count()
	for _, file := range [][]byte{sample(t, "thumb.jpg"), render.JPEG(img, 85)} {
		if _, err := reader.Read(file); err != nil {
			t.Fatal(err)
		}
		if _, err := reader.Read(file[:len(file)/2]); err == nil {
			t.Error("half a file gave no error")
		}
	}
	if _, _, err := reader.TraceImage(img); err != nil {
		t.Fatal(err)
	}
	if open := gocv.MatProfile.Count() - before; open != 0 {
		t.Errorf("%d Mats are left open", open)
	}
}
