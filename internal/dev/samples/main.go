// Command samples renders the pictures in testdata, with their labels. Run it at the top of the repository.
package main

import (
	"bytes"
	"encoding/json"
	"log"
	"os"
	"path/filepath"

	"github.com/setcv/setcv/internal/dev/labels"
	"github.com/setcv/setcv/internal/dev/render"
	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/solver"
)

const folder, quality = "testdata", 85

func main() {
	var lines bytes.Buffer
	for _, sample := range []struct {
		file  string
		scene render.Scene
	}{{"table.jpg", table()}, {"no-set.jpg", noSet()}, {"three.jpg", three()}, {"thumb.jpg", thumb()}} {
		img, truth := sample.scene.Draw()
		picture := labels.Of(sample.scene, truth)
		picture.File = sample.file
		if err := json.NewEncoder(&lines).Encode(picture); err != nil {
			log.Fatal(err)
		}
		write(sample.file, render.JPEG(img, quality))
	}
	write(labels.File, lines.Bytes())
}

func write(file string, data []byte) {
	if err := os.WriteFile(filepath.Join(folder, file), data, 0o644); err != nil {
		log.Fatal(err)
	}
}

// dealt returns the first seeded deal of n cards that holds so many sets.
func dealt(n, sets int) []solver.Card {
	for seed := uint64(1); ; seed++ {
		if cards := render.Shuffled(seed)[:n]; len(solver.Sets(cards)) == sets {
			return cards
		}
	}
}

func table() render.Scene {
	s := render.Table(1, dealt(12, 4), 1440, 800)
	s.View.Tilt, s.View.Turn, s.View.Target = 0.38, -0.03, geom.Pt(0, 6)
	s.Fit(0.05)
	return s
}

// noSet lies on a white table under a warm lamp.
func noSet() render.Scene {
	s := render.Table(2, dealt(12, 0), 1024, 640)
	s.Surface, s.Camera.Gain = render.Plain(render.Grey(0.93)), render.Color{0.85, 0.76, 0.62}
	return s
}

func three() render.Scene { return render.Table(3, dealt(3, 1), 960, 280) }

// thumb has a hand on its last card.
func thumb() render.Scene {
	s := table()
	s.Covers = append(s.Covers, render.Hand(4, s.Cards[len(s.Cards)-1].At, 0.5))
	return s
}
