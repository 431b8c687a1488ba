package vision

import (
	"github.com/setcv/setcv/internal/read/detect"
	"github.com/setcv/setcv/internal/read/reconcile"
)

// run is the pipeline: decode, find, locate, read, reconcile. It searches a
// small copy of the picture first, and larger ones only while they have something to add.
func (r *Reader) run(search *detect.Search, trace *tracer) (reconcile.Layout, error) {
	trace.begin(stageDecode)
	pass, err := search.FirstPass()
	for pass != nil {
		trace.begin(stageFind)
		candidates := search.Find(*pass)

		for guess := range search.Guesses(candidates) {
			trace.begin(stageLocate)
			if at, ok := search.Locate(guess); ok {
				trace.begin(stageRead)
				search.Classify(at)
			}
		}

		trace.begin(stageDecode)
		pass, err = search.NextPass(*pass, candidates)
	}
	if err != nil {
		return reconcile.Layout{}, err
	}

	unclear, sharper, err := search.Sharpen()
	if err != nil {
		return reconcile.Layout{}, err
	}
	trace.begin(stageRead)
	search.Reclassify(unclear, sharper)

	trace.begin(stageReconcile)
	defer trace.end(search)
	return reconcile.Search(search, r.inspector, r.comparer), nil
}
