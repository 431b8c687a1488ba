//go:build cgo && unix

// Command bench prints the reader's time by stage, and its speed and memory as
// ratios to baselines taken in the same run. "make bench" runs it. It uses the
// photos under $SETCV_PHOTOS/photos, or else rendered ones.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"

	"github.com/setcv/setcv/internal/dev/render"
	"github.com/setcv/setcv/internal/raster/opencv"
	"github.com/setcv/setcv/vision"
)

// bench is what the measurements share.
type bench struct {
	folder string   // holds the programs, and rendered photos
	photos []string // the first has 12 megapixels
	reader *vision.Reader
}

func main() {
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() (err error) {
	flag.Parse()
	opencv.Setup() // as the command does
	var b bench
	if b.folder, err = os.MkdirTemp("", "setcv-bench"); err != nil {
		return err
	}
	defer os.RemoveAll(b.folder)
	if b.reader, err = vision.NewReader(); err != nil {
		return err
	}
	defer b.reader.Close()
	// Memory comes first: Linux charges a child with the peak that its parent has reached.
	steps := []func() error{b.build, b.manyFiles, b.findPhotos, b.againstRelease, b.onePhoto, b.allPhotos, b.portableBuild, b.frame, b.wholeDeck, b.busyPictures, b.stages}
	for _, step := range steps {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}

func (b *bench) findPhotos() (err error) {
	if root := os.Getenv("SETCV_PHOTOS"); root != "" {
		if b.photos, err = filepath.Glob(filepath.Join(root, "photos", "*.jpg")); len(b.photos) == 0 {
			return fmt.Errorf("%s: no photos/*.jpg", root)
		}
		return err
	}
	for i, width := range []int{4032, 2048, 2048, 1600, 1280, 1280, 800} {
		path := filepath.Join(b.folder, fmt.Sprintf("%d.jpg", i))
		b.photos = append(b.photos, path)
		if err := os.WriteFile(path, fileOf(deal(12, width, width*3/4)), 0o644); err != nil {
			return err
		}
	}
	return nil
}

func deal(cards, width, height int) render.Scene {
	return render.Table(1, render.Shuffled(1)[:cards], width, height)
}

func fileOf(scene render.Scene) []byte {
	img, _ := scene.Draw()
	return render.JPEG(img, 85)
}

// compare prints the medians of two measurements, taken in turn so that both meet the same machine.
func compare(name, unit string, rounds int, ours, baseline func() (float64, error)) error {
	var results [2][]float64
	for range rounds {
		for i, measure := range []func() (float64, error){ours, baseline} {
			value, err := measure()
			if err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
			results[i] = append(results[i], value)
		}
	}
	a, b := median(results[0]), median(results[1])
	fmt.Printf("%-56s %8.1f against %7.1f %-6s %5.2fx\n", name, a, b, unit, a/b)
	return nil
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }
