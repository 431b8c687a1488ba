package main

import (
	"bytes"
	"encoding/json"
	"image"
	"image/draw"
	_ "image/jpeg"
	_ "image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/setcv/setcv/internal/dev/render"
	"github.com/setcv/setcv/internal/present/schema"
)

// The tables that the tests of solve, check and serve share. A card's id is its place here, from 1.
var (
	threeSetFaces = render.Shuffled(9)[:12]
	threeSets     = [][3]int{{1, 6, 10}, {2, 3, 5}, {4, 5, 10}}
	noSetFaces    = render.Shuffled(6)[:12]

	samplePhotos = map[string]func() []byte{
		"table.jpg": samplePhoto(func(*render.Scene) {}),
		"noset.jpg": samplePhoto(func(s *render.Scene) { *s = render.Table(1, noSetFaces, s.Width, s.Height) }),
		"three.jpg": samplePhoto(func(s *render.Scene) { s.Cards = []render.Placed{s.Cards[1], s.Cards[2], s.Cards[4]} }),
		"bare.jpg":  samplePhoto(func(s *render.Scene) { s.Cards = nil }),
		"grey.jpg": sync.OnceValue(func() []byte {
			picture, _ := render.Table(1, threeSetFaces, 1024, 768).Draw()
			grey := image.NewGray(picture.Rect)
			draw.Draw(grey, grey.Rect, picture, image.Point{}, draw.Src)
			return render.JPEG(grey, 90)
		}),
		// This is noset.jpg with half of card 7 painted over.
		"covered.jpg": samplePhoto(func(s *render.Scene) {
			*s = render.Table(1, noSetFaces, s.Width, s.Height)
			s.Covers = []render.Thing{render.HalfCover(2, s.Cards[6])}
		}),
	}
)

func samplePhoto(change func(*render.Scene)) func() []byte {
	return sync.OnceValue(func() []byte {
		scene := render.Table(1, threeSetFaces, 1024, 768)
		change(&scene)
		picture, _ := scene.Draw()
		return render.JPEG(picture, 90)
	})
}

// amongPhotos moves the test into a new folder that holds some of the sample photos.
func amongPhotos(t *testing.T, names ...string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for _, name := range names {
		putFile(t, name, samplePhotos[name]())
	}
}

func putFile(tb testing.TB, path string, data []byte) {
	tb.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		tb.Fatal(err)
	}
	if err := os.WriteFile(path, data, 0o600); err != nil {
		tb.Fatal(err)
	}
}

// transcript is what one run of the program said.
type transcript struct {
	t              *testing.T
	args           []string
	stdout, stderr string
}

// exits runs the program, with table.jpg on standard input, and checks its exit status.
func exits(t *testing.T, want int, args ...string) transcript {
	t.Helper()
	var stdout, stderr strings.Builder
	if got := run(t.Context(), args, bytes.NewReader(samplePhotos["table.jpg"]()), &stdout, &stderr); got != want {
		t.Errorf("%q: exit %d, want %d\n%s%s", args, got, want, &stdout, &stderr)
	}
	return transcript{t, args, stdout.String(), stderr.String()}
}

func (r transcript) says(parts ...string) transcript {
	r.t.Helper()
	for _, part := range parts {
		if !strings.Contains(r.stdout, part) {
			r.t.Errorf("%q does not say %q:\n%s%s", r.args, part, r.stdout, r.stderr)
		}
	}
	return r
}

func (r transcript) omits(parts ...string) transcript {
	r.t.Helper()
	for _, part := range parts {
		if strings.Contains(r.stdout+r.stderr, part) {
			r.t.Errorf("%q says %q:\n%s%s", r.args, part, r.stdout, r.stderr)
		}
	}
	return r
}

// complains checks that standard error is one line, with all the parts.
func (r transcript) complains(parts ...string) transcript {
	r.t.Helper()
	missing := func(part string) bool { return !strings.Contains(r.stderr, part) }
	if strings.Count(r.stderr, "\n") != 1 || slices.ContainsFunc(parts, missing) {
		r.t.Errorf("%q complains %q, want one line with %q", r.args, r.stderr, parts)
	}
	return r
}

// jsonLine has the fields of solve, of check and of an error.
type jsonLine struct {
	schema.Verdict
	Error string
}

func (r transcript) lines() []jsonLine {
	r.t.Helper()
	var lines []jsonLine
	for text := range strings.Lines(r.stdout) {
		var line jsonLine
		if err := json.Unmarshal([]byte(text), &line); err != nil {
			r.t.Fatalf("%q: %v in %s", r.args, err, text)
		}
		lines = append(lines, line)
	}
	if len(lines) == 0 {
		r.t.Fatalf("%q printed nothing: %s", r.args, r.stderr)
	}
	return lines
}

func wantFiles(t *testing.T, pattern string, want ...string) {
	t.Helper()
	if got, err := filepath.Glob(pattern); err != nil || !slices.Equal(got, want) {
		t.Errorf("%s: got %q, want %q", pattern, got, want)
	}
}

// outlinePixels counts the pixels of an overlay's photo that have the first set's color.
func outlinePixels(t *testing.T, path string) int {
	t.Helper()
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	picture, _, err := image.Decode(file)
	if err != nil || picture.Bounds().Dx() != 1024 {
		t.Fatalf("%s is no overlay of a sample photo: %v", path, err)
	}
	n := 0
	for i := range 1024 * 768 {
		if r, g, b, _ := picture.At(i%1024, i/1024).RGBA(); r>>8 > 225 && g>>8 > 150 && g>>8 < 190 && b>>8 < 60 {
			n++
		}
	}
	return n
}
