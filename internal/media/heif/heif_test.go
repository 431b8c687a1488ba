package heif_test

import (
	"bytes"
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/setcv/setcv/internal/dev/phototest"
	"github.com/setcv/setcv/internal/media/heif"
)

// Package photo's tests decode every form.

func TestDamagedBoxesNeverCrashTheParser(t *testing.T) {
	whole := phototest.IPhone.Save(t, image.NewRGBA(image.Rect(0, 0, 128, 64)))
	meta := bytes.LastIndex(whole, []byte("meta"))
	random, refused := rand.New(rand.NewPCG(1, 1)), 0
	const tries = 5000
	for range tries {
		file := slices.Clone(whole)
		for range 3 {
			file[meta+random.IntN(len(file)-meta)] = byte(random.UintN(256))
		}
		if _, err := heif.Parse(file); err != nil {
			refused++
		}
	}
	if refused == 0 || refused == tries {
		t.Errorf("%d of %d were refused", refused, tries)
	}
}
