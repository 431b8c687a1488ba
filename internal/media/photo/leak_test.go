//go:build matprofile && cgo

package photo

import (
	"testing"

	"gocv.io/x/gocv"

	"github.com/setcv/setcv/internal/media/photo/phototest"
)

func TestNoMatLeaks(t *testing.T) {
	img := table(160, 120)
	for _, form := range append(phototest.Forms(), phototest.Orientations()...) {
		t.Run(form.Name, func(t *testing.T) {
			file := form.Save(t, img)
			before := gocv.MatProfile.Count()
			_, whole := decode(file, 40)
			clear(file[len(file)/2:])
			_, damaged := decode(file, 40)
			if open := gocv.MatProfile.Count() - before; open != 0 || whole != nil {
				t.Errorf("%d Mats are left open, after %v and %v", open, whole, damaged)
			}
		})
	}
}
