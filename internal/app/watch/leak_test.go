//go:build matprofile

package watch

import (
	"path/filepath"
	"testing"

	"gocv.io/x/gocv"
)

func TestNoMatLeaks(t *testing.T) {
	before := gocv.MatProfile.Count()
	f, _ := shortGame()
	path := f.Write(t)
	watchFile(t, path, Options{})
	watchFile(t, path, Options{Record: filepath.Join(t.TempDir(), "out.avi"), Mirror: true})
	t.Run("live", TestALostSourceIsReopenedWithTheGameIntact)
	t.Run("next camera", TestTheNextCameraTakesOverOnlyIfItOpens)
	if open := gocv.MatProfile.Count() - before; open != 0 {
		t.Errorf("%d Mats are left open", open)
	}
}
