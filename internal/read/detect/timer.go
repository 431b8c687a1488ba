package detect

import "time"

// Stage is one step of a reading.
type Stage int

// The stages, in the order in which they first run.
const (
	Decode Stage = iota
	Find
	Locate
	Classify
	Reconcile
)

// Timer adds up the time of each stage. A nil Timer does nothing.
type Timer struct {
	Times   [Reconcile + 1]time.Duration
	current Stage
	since   time.Time
}

// Begin counts the time from now on towards a stage.
func (t *Timer) Begin(stage Stage) {
	if t.Stop(); t != nil {
		t.current, t.since = stage, time.Now()
	}
}

// Stop ends the current stage, if there is one.
func (t *Timer) Stop() {
	if t != nil && !t.since.IsZero() {
		t.Times[t.current], t.since = t.Times[t.current]+time.Since(t.since), time.Time{}
	}
}
