package vision

import (
	"image"
	"time"

	"github.com/setcv/setcv/internal/read/detect"
)

// Stage is one step of a reading. Which stages there are may change from release to release.
type Stage struct {
	Name    string
	Time    time.Duration
	Picture image.Image // of what it made
}

// TraceImage is ReadImage that also tells what each stage made, and how long it took.
func (r *Reader) TraceImage(img image.Image) (Table, []Stage, error) {
	t := tracer{stages: []Stage{{Name: "decode"}, {Name: "find"}, {Name: "locate"}, {Name: "read"}, {Name: "reconcile"}}}
	table, err := r.read(img, nil, &t)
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

// tracer gathers the stages. A nil one does nothing.
type tracer struct {
	stages  []Stage
	current *Stage
	since   time.Time
}

// begin counts the time from now on towards a stage.
func (t *tracer) begin(stage int) {
	if t == nil {
		return
	}
	now := time.Now()
	if t.current != nil {
		t.current.Time += now.Sub(t.since)
	}
	t.current, t.since = &t.stages[stage], now
}

// end stops the clock, and draws what each stage made.
func (t *tracer) end(search *detect.Search) {
	if t == nil {
		return
	}
	t.current.Time += time.Since(t.since)
	t.stages[stageDecode].Picture = search.DrawPicture()
	t.stages[stageFind].Picture = search.DrawCandidates()
	t.stages[stageLocate].Picture = search.DrawOutlines(search.Detections)
	t.stages[stageRead].Picture = search.DrawCrops()
	t.stages[stageReconcile].Picture = search.DrawOutlines(search.Places())
}
