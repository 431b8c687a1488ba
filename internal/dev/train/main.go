// Command train writes training crops for train.py, swatches for compare.py, and places for place.py.
// It renders scenes and cuts them with the reader's own stages. See run.sh.
package main

import (
	"bufio"
	"encoding/binary"
	"errors"
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"os"

	"github.com/setcv/setcv/internal/dev/render"
	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/media/photo"
	"github.com/setcv/setcv/internal/raster"
	"github.com/setcv/setcv/internal/read"
	"github.com/setcv/setcv/internal/read/find"
	"github.com/setcv/setcv/internal/read/straighten"
)

// mostCandidates bounds the work on a scene with a busy table.
const mostCandidates = 1500

// sample is a crop, and what a model should say of it. A label that is unknown is NaN.
type sample struct {
	crop   straighten.Crop
	labels [9]float32
}

// shot is a rendered scene, ready to be cut.
type shot struct {
	*rand.Rand
	scene      render.Scene
	truth      []render.Truth
	veil       func(geom.Quad) render.Veil
	pyramid    *straighten.Pyramid
	candidates []find.Candidate
}

func main() {
	model := flag.String("model", "", "locator, classifier, inspector, comparer or placer")
	first := flag.Uint64("first", 0, "the first scene's seed")
	scenes := flag.Uint64("scenes", 1000, "how many scenes")
	out := flag.String("o", "", "the file to write")
	flag.Parse()
	raster.SetThreads(1)
	if err := run(*model, *first, *scenes, *out); err != nil {
		log.Fatal(err)
	}
}

func run(model string, first, scenes uint64, out string) (err error) {
	models, err := read.New()
	if err != nil {
		return err
	}
	defer models.Close()
	cut := map[string]func(seed uint64) ([]sample, error){
		"locator": func(seed uint64) ([]sample, error) { return shoot(seed, shot.locatorSamples) },
		"classifier": func(seed uint64) ([]sample, error) {
			return shoot(seed, func(s shot) []sample { return s.classifierSamples(models.Locator) })
		},
		"inspector": func(seed uint64) ([]sample, error) { return inspectorSamples(seed, models.Locator) },
		"comparer":  func(seed uint64) ([]sample, error) { return comparerSamples(seed, models.Locator, models.Classifier) },
		"placer":    func(seed uint64) ([]sample, error) { return placerSamples(seed, models) },
	}[model]
	if cut == nil {
		return fmt.Errorf("-model %q: want locator, classifier, inspector, comparer or placer", model)
	}
	file, err := os.Create(out)
	if err != nil {
		return err
	}
	w := bufio.NewWriterSize(file, 1<<20)
	defer func() { err = errors.Join(err, w.Flush(), file.Close()) }()
	for seed := first; seed < first+scenes; seed++ {
		samples, err := cut(seed)
		if err != nil {
			return err
		}
		for _, s := range samples {
			_, err := w.Write(s.crop)
			if err = errors.Join(err, binary.Write(w, binary.LittleEndian, s.labels)); err != nil {
				return err
			}
		}
	}
	return nil
}

func newShot(scene render.Scene) (shot, error) {
	img, truth, veil := scene.DrawVeiled()
	m, err := photo.FromImage(img)
	if err != nil {
		return shot{}, err
	}
	pyramid := straighten.NewPyramid(m, geom.Pt(float64(m.Width), float64(m.Height)))
	return shot{Rand: rand.New(rand.NewPCG(scene.Seed, 0)), scene: scene, truth: truth, veil: veil, pyramid: pyramid}, nil
}

// shoot cuts a random scene that the finder has searched.
func shoot(seed uint64, cut func(shot) []sample) ([]sample, error) {
	s, err := newShot(render.Random(seed))
	if err != nil {
		return nil, err
	}
	// The reader searches a small copy first, so sharp scenes often start a level down.
	finest := 0
	if s.scene.View.Scale > 1+s.Float64() {
		finest = min(1, s.pyramid.Levels()-1)
	}
	s.candidates = find.Search(s.pyramid, finest, mostCandidates)
	return cut(s), nil
}
