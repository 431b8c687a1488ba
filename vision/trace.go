package vision

import (
	"fmt"
	"image"
	"image/color"
	"time"

	"github.com/fogleman/gg"
	"gocv.io/x/gocv"

	"github.com/setcv/setcv/internal/geom"
	"github.com/setcv/setcv/internal/media/photo"
	"github.com/setcv/setcv/internal/read/find"
	"github.com/setcv/setcv/internal/read/straighten"
)

// Stage is one step of a reading. Which stages there are may change from release to release.
type Stage struct {
	Name    string
	Time    time.Duration
	Picture image.Image // of what it made
}

// Trace is Read that also tells what each stage made, and how long it took.
func (r *Reader) Trace(encoded []byte) (Table, []Stage, error) {
	t := tracer{stages: []Stage{{Name: "decode"}, {Name: "find"}, {Name: "locate"}, {Name: "read"}, {Name: "reconcile"}}}
	table, err := r.readFile(encoded, &t)
	if err == nil {
		err = t.err
	}
	if err != nil {
		return Table{}, nil, err
	}
	return table, t.stages, nil
}

const (
	stageDecode = iota
	stageFind
	stageLocate
	stageRead
	stageReconcile
)

// tracedSide is the most that a stage's picture measures, in pixels.
const tracedSide = 1400

// tracer gathers the stages. A nil one does nothing.
type tracer struct {
	stages []Stage
	err    error
}

// time adds to a stage the time until the function that it returns is called.
func (t *tracer) time(stage int) func() {
	if t == nil {
		return func() {}
	}
	start := time.Now()
	return func() { t.stages[stage].Time += time.Since(start) }
}

func (t *tracer) draw(j *job) {
	if t == nil {
		return
	}
	level := j.picture.levelWithin(tracedSide)
	plain, toLevel := t.image(j.picture.Level(level)), j.picture.To(level)
	outlined := func(under image.Image, quads []geom.Quad) image.Image {
		dc := gg.NewContextForImage(under)
		dc.SetColor(color.RGBA{255, 0, 255, 255})
		for _, q := range quads {
			for _, p := range toLevel.Quad(q) {
				dc.LineTo(p.X, p.Y)
			}
			dc.ClosePath()
			dc.Stroke()
		}
		return dc.Image()
	}
	var blobs []geom.Quad
	for _, c := range j.candidates {
		long, short := c.Axes()
		blobs = append(blobs, geom.Axes(c.Centre, long, short).Quad(geom.Box(geom.Pt(2, 2))))
	}
	t.stages[stageDecode].Picture = plain
	t.stages[stageFind].Picture = outlined(t.ink(j.picture.Level(level)), blobs)
	t.stages[stageLocate].Picture = outlined(plain, cornersOf(j.sightings))
	t.stages[stageRead].Picture = t.crops(j)
	t.stages[stageReconcile].Picture = outlined(plain, cornersOf(j.places()))
}

func cornersOf(sightings []*sighting) []geom.Quad {
	quads := make([]geom.Quad, len(sightings))
	for i, s := range sightings {
		quads[i] = s.corners
	}
	return quads
}

func (t *tracer) ink(m gocv.Mat) image.Image {
	ink := find.Ink(m)
	defer ink.Close()
	gocv.CvtColor(ink, &ink, gocv.ColorGrayToBGR)
	return t.image(ink)
}

// crops is a sheet of all that the classifier read, with what it said.
func (t *tracer) crops(j *job) image.Image {
	const columns, line = 6, 14
	w, h := straighten.Near.Width*3/2, straighten.Near.Height+3*line
	dc := gg.NewContext(columns*w, (len(j.sightings)/columns+1)*h)
	dc.SetColor(color.White)
	dc.Clear()
	dc.SetColor(color.Black)
	for i, s := range j.sightings {
		x, y := i%columns*w, i/columns*h
		crop := j.picture.Cut(s.corners, straighten.Near)
		dc.DrawImage(t.image(crop), x, y)
		crop.Close()
		dc.DrawString(s.Face().String(), float64(x), float64(y+h-2*line))
		dc.DrawString(fmt.Sprintf("%.2f card %.2f hidden %.2f", s.Probability(s.Face()), s.Card, s.Hidden), float64(x), float64(y+h-line))
	}
	return dc.Image()
}

func (t *tracer) image(m gocv.Mat) image.Image {
	img, err := photo.ToImage(m)
	if err != nil {
		t.err = err
		return image.NewRGBA(image.Rect(0, 0, 1, 1))
	}
	return img
}
