//go:build cgo

package photo

import (
	"os"
	"testing"

	"github.com/setcv/setcv/internal/raster/opencv"
)

const opensRareKinds = true

func TestMain(m *testing.M) {
	opencv.Quiet()
	opencv.SetThreads(1)
	os.Exit(m.Run())
}
