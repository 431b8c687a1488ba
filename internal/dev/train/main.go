// Command train writes the samples that the Python programs beside it fit the models to.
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
	"runtime"

	"github.com/sourcegraph/conc/stream"

	"github.com/setcv/setcv/internal/dev/render"
	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/media/photo"
	"github.com/setcv/setcv/internal/raster"
	"github.com/setcv/setcv/internal/read/straighten"
)

// sample is what a model is given, and what it should say of that. A label that is unknown is NaN.
type sample struct {
	input  []byte
	labels [9]float32
}

// shot is a rendered scene, ready to be cut.
type shot struct {
	*rand.Rand
	scene   render.Scene
	truth   []render.Truth
	veil    func(geom.Quad) render.Veil
	pyramid *straighten.Pyramid
}

// round cuts the samples of some models from the same scenes, with the help of the models of the rounds before it.
type round struct {
	scene func(seed uint64) render.Scene
	cut   func(shot) (samplesByModel, error)
}

type samplesByModel map[string][]sample

func main() {
	name := flag.String("round", "", "corners, crops or tables")
	first := flag.Uint64("first", 0, "the first scene's seed")
	scenes := flag.Uint64("scenes", 1000, "how many scenes")
	prefix := flag.String("o", "", "the start of the path of each model's file")
	flag.Parse()
	raster.SetThreads(1)
	newRound, ok := map[string]func() (round, error){"corners": cornersRound, "crops": cropsRound, "tables": tablesRound}[*name]
	if !ok {
		log.Fatalf("-round %q: want corners, crops or tables", *name)
	}
	r, err := newRound()
	if err != nil {
		log.Fatal(err)
	}
	if err := r.run(*first, *scenes, *prefix); err != nil {
		log.Fatal(err)
	}
}

// run cuts scenes on all cores, and writes their samples in the order of their seeds.
func (r round) run(first, scenes uint64, prefix string) error {
	out := sampleFiles{prefix: prefix, files: map[string]*os.File{}}
	cutters := stream.New().WithMaxGoroutines(runtime.GOMAXPROCS(0))
	for seed := first; seed < first+scenes; seed++ {
		cutters.Go(func() stream.Callback {
			samples, err := r.shoot(seed)
			return func() {
				if err = errors.Join(err, out.write(samples)); err != nil {
					log.Fatalf("scene %d: %v", seed, err)
				}
			}
		})
	}
	cutters.Wait()
	return out.close()
}

func (r round) shoot(seed uint64) (samplesByModel, error) {
	scene := r.scene(seed)
	img, truth, veil := scene.DrawVeiled()
	pixels, err := photo.FromImage(img)
	if err != nil {
		return nil, err
	}
	pyramid := straighten.NewPyramid(pixels, geom.Pt(float64(pixels.Width), float64(pixels.Height)))
	return r.cut(shot{Rand: rand.New(rand.NewPCG(seed, 0)), scene: scene, truth: truth, veil: veil, pyramid: pyramid})
}

// sampleFiles holds a file for each model. A record is a sample's input, and then its labels.
type sampleFiles struct {
	prefix string
	files  map[string]*os.File
}

func (f sampleFiles) write(samples samplesByModel) (err error) {
	for model, list := range samples {
		if f.files[model] == nil {
			if f.files[model], err = os.Create(f.prefix + model); err != nil {
				return err
			}
		}
		w := bufio.NewWriter(f.files[model]) // which keeps its first error for Flush
		for _, s := range list {
			_, _ = w.Write(s.input)
			_ = binary.Write(w, binary.LittleEndian, s.labels)
		}
		if err := w.Flush(); err != nil {
			return fmt.Errorf("writing the %s's samples: %w", model, err)
		}
	}
	return nil
}

func (f sampleFiles) close() (err error) {
	for _, file := range f.files {
		err = errors.Join(err, file.Close())
	}
	return err
}
