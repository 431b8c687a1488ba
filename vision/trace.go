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
	var timer detect.Timer
	table, search, err := r.read(img, nil, &timer)
	if err != nil {
		return Table{}, nil, err
	}
	return table, []Stage{
		{"decode", timer.Times[detect.Decode], search.DrawPicture()},
		{"find", timer.Times[detect.Find], search.DrawCandidates()},
		{"locate", timer.Times[detect.Locate], search.DrawOutlines(search.Detections)},
		{"read", timer.Times[detect.Classify], search.DrawCrops()},
		{"reconcile", timer.Times[detect.Reconcile], search.DrawOutlines(search.Places())},
	}, nil
}
