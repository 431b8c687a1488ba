//go:build cgo && unix

package main

import (
	"cmp"
	"fmt"
	"image"
	"math/rand/v2"
	"os"
	"syscall"
	"time"

	"gocv.io/x/gocv"

	"github.com/setcv/setcv/internal/dev/render"
	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/media/photo"
	"github.com/setcv/setcv/internal/raster"
	"github.com/setcv/setcv/vision"
)

// inProcess returns a measurement of the CPU time that some work takes here.
func inProcess(work func() error) func() (float64, error) {
	const repeats = 5 // the clock is coarse
	now := func() float64 {
		var usage syscall.Rusage
		_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // fails only on wrong arguments
		return milliseconds(time.Duration(usage.Utime.Nano() + usage.Stime.Nano()))
	}
	return func() (float64, error) {
		start := now()
		for range repeats {
			if err := work(); err != nil {
				return 0, err
			}
		}
		return (now() - start) / repeats, nil
	}
}

// reading measures a read that must find so many cards: speed counts only with the right answer.
func reading(cards int, read func() (vision.Table, error)) func() (float64, error) {
	return inProcess(func() error {
		table, err := read()
		if err == nil && len(table.Cards) != cards {
			err = fmt.Errorf("read %d cards of %d", len(table.Cards), cards)
		}
		return err
	})
}

func (b *bench) readingFile(cards int, file []byte) func() (float64, error) {
	return reading(cards, func() (vision.Table, error) { return b.reader.Read(file) })
}

func (b *bench) stages() error {
	var names []string
	totals := map[string]time.Duration{}
	for _, path := range b.photos {
		file, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		picture, err := photo.Open(file)
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		_, stages, err := b.reader.TraceImage(picture)
		picture.Close()
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		names = names[:0]
		for _, stage := range stages {
			names, totals[stage.Name] = append(names, stage.Name), totals[stage.Name]+stage.Time
		}
	}
	fmt.Printf("Mean of %d photos, on one core:\n", len(b.photos))
	for _, name := range names {
		fmt.Printf("  %-10s %5.1f ms\n", name, milliseconds(totals[name])/float64(len(b.photos)))
	}
	return nil
}

func (b *bench) frame() error {
	file := fileOf(deal(12, 1280, 720))
	frame, err := gocv.IMDecode(file, gocv.IMReadColor)
	if err != nil {
		return err
	}
	defer frame.Close()
	decode := func() error {
		m, err := gocv.IMDecode(file, gocv.IMReadColor)
		if err != nil {
			return err
		}
		return m.Close()
	}
	read := func() (vision.Table, error) { return b.reader.ReadMat(frame) }
	if err := compare("A 720p frame of 12 cards, against decoding", "ms CPU", 9, reading(12, read), inProcess(decode)); err != nil {
		return err
	}
	table, err := read()
	pixels, matErr := raster.FromMat(frame)
	if err := cmp.Or(err, matErr); err != nil {
		return err
	}
	reread := func() (vision.Table, error) { return b.reader.RereadImage(pixels, table.Cards[3:]) }
	return compare("The same with 9 cards known, against none", "ms CPU", 9, reading(12, reread), reading(12, read))
}

// wholeDeck keeps the size of the cards, so the picture grows with their number.
func (b *bench) wholeDeck() error {
	few, all := deal(12, 800, 450), deal(81, 1920, 1080)
	few.View.Scale = all.View.Scale
	return compare("81 cards against 12 of the same size", "ms CPU", 3, b.readingFile(81, fileOf(all)), b.readingFile(12, fileOf(few)))
}

func (b *bench) busyPictures() error {
	const width, height = 4032, 3024
	dice := rand.New(rand.NewPCG(1, 1))
	noise := image.NewRGBA(image.Rect(0, 0, width, height))
	for i := range noise.Pix {
		noise.Pix[i] = byte(dice.Uint32())
	}
	blobs := deal(0, width, height)
	blobs.Surface, blobs.View.Scale = render.Plain(render.Grey(1)), 1
	for range 4000 {
		at := geom.Pt(width*(dice.Float64()-0.5), height*(dice.Float64()-0.5))
		blobs.Clutter = append(blobs.Clutter, render.Patch(at, 3*dice.Float64(), geom.Pt(12, 12+12*dice.Float64()), render.Color{dice.Float32(), dice.Float32(), dice.Float32()}))
	}
	ordinary, err := os.ReadFile(b.photos[0])
	if err != nil {
		return err
	}
	anyTable := func(file []byte) func() (float64, error) {
		return inProcess(func() error {
			_, err := b.reader.Read(file)
			return err
		})
	}
	if err := compare("12 MP of noise, against a photo", "ms CPU", 1, anyTable(render.JPEG(noise, 85)), anyTable(ordinary)); err != nil {
		return err
	}
	return compare("12 MP of 4,000 blobs, against a photo", "ms CPU", 1, anyTable(fileOf(blobs)), anyTable(ordinary))
}
