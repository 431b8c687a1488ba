package main

import (
	"bytes"
	"encoding/json"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/setcv/setcv/internal/dev/phototest"
	"github.com/setcv/setcv/internal/dev/render"
	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/present/schema"
)

// oneTable is the table that every form must give.
var oneTable = sync.OnceValues(func() (*image.RGBA, []render.Truth) {
	return render.Table(7, render.Shuffled(7)[:12], 800, 600).Draw()
})

func tablesOf(tb testing.TB, p process, count int) []schema.Table {
	tb.Helper()
	var tables []schema.Table
	for line := range strings.Lines(p.stdout) {
		var table schema.Table
		if err := json.Unmarshal([]byte(line), &table); err != nil {
			tb.Fatal(err, line)
		}
		tables = append(tables, table)
	}
	if p.code != 0 || p.stderr != "" || len(tables) != count {
		tb.Fatalf("exit %d with %d tables of %d, and on standard error: %s", p.code, len(tables), count, p.stderr)
	}
	return tables
}

// checkOneTable checks every card, its id and its place, in a picture of oneTable of any size.
func checkOneTable(tb testing.TB, got schema.Table, size image.Point) {
	tb.Helper()
	img, truth := oneTable()
	if !got.Certain || len(got.Cards) != len(truth) || image.Pt(got.Width, got.Height) != size {
		tb.Errorf("%s: %d cards in %d x %d, with warnings %q", got.Image, len(got.Cards), got.Width, got.Height, got.Warnings)
		return
	}
	scale := float64(img.Rect.Dx()) / float64(size.X)
	for i, card := range got.Cards {
		a, c := card.Corners[0], card.Corners[2]
		if middle := geom.Pt((a[0]+c[0])/2*scale, (a[1]+c[1])/2*scale); card.Name != truth[i].Face.String() || !truth[i].Corners.Contains(middle) {
			tb.Errorf("%s: card %d is %s at %v, want %v at %v", got.Image, card.ID, card.Name, middle, truth[i].Face, truth[i].Corners)
		}
	}
}

func TestOneTableGivesOneAnswerInEveryForm(t *testing.T) {
	img, truth := oneTable()
	var transparent bytes.Buffer
	if err := png.Encode(&transparent, phototest.CutOut(img, func(x, y int) bool {
		return slices.ContainsFunc(truth, func(card render.Truth) bool { return card.Corners.Contains(geom.Pt(float64(x), float64(y))) })
	})); err != nil {
		t.Fatal(err)
	}
	jpeg := phototest.JPEG.Save(t, img)
	saved := map[string][]byte{
		"transparent.png": transparent.Bytes(), "really a jpeg.png": jpeg, "UPPER.JPG": jpeg, "no extension": jpeg, "стол 札 🃏 %d.jpg": jpeg,
	}
	for _, form := range append(phototest.Forms(), phototest.Orientations()...) {
		// Package photo's tests show every format in every orientation.
		if strings.HasPrefix(form.Name, "orientation") && !strings.HasSuffix(form.Name, ".jpg") && !strings.Contains(form.Name, "-6.") {
			continue
		}
		t.Run(form.Name, func(t *testing.T) { saved[form.Name] = form.Save(t, img) }) // skipped if its encoder is missing
	}
	p := spawn(t, folderWith(t, saved), bytes.NewReader(jpeg), "solve", "--json", ".", "-")
	for _, table := range tablesOf(t, p, len(saved)+1) {
		checkOneTable(t, table, img.Rect.Size())
	}
}

func TestAMirroredTableHasTheSameCards(t *testing.T) {
	img, truth := oneTable()
	const mirror = 2
	file := phototest.JPEG.Save(t, phototest.Stored(img, mirror))
	table := tablesOf(t, spawn(t, t.TempDir(), bytes.NewReader(file), "solve", "--json", "-"), 1)[0]
	for _, want := range truth {
		if !slices.ContainsFunc(table.Cards, func(card schema.Card) bool { return card.Name == want.Face.String() }) {
			t.Errorf("%v is missing", want.Face)
		}
	}
	if !table.Certain || len(table.Cards) != len(truth) {
		t.Errorf("%d cards, with warnings %q", len(table.Cards), table.Warnings)
	}
}

func TestAPictureOfAnyShapeIsAnsweredAndDrawn(t *testing.T) {
	saved := map[string][]byte{}
	for _, size := range []image.Point{{1, 1}, {2, 3}, {32000, 1}, {1, 32000}, {9000, 7}, {17, 900}} {
		saved[size.String()+".jpg"] = phototest.JPEG.Save(t, image.NewRGBA(image.Rectangle{Max: size}))
	}
	folder := folderWith(t, saved)
	for _, table := range tablesOf(t, spawn(t, folder, nil, "solve", "--json", "-o", "out", "."), len(saved)) {
		if _, err := os.Stat(filepath.Join(folder, table.Overlay)); err != nil || table.Overlay == "" || table.Certain || len(table.Cards) > 0 {
			t.Errorf("got %+v and %v", table, err)
		}
	}
}
