package running

import (
	"context"
	"sync"
)

// Revision counts the changes to a table, and lets screens wait for the next.
// Nothing is queued for a screen, so one that stalls costs nothing. The zero value is ready.
type Revision struct {
	mu      sync.Mutex
	number  int
	changed chan struct{} // closed by the next change; nil while nobody waits
}

// Raise counts a change, and wakes all who wait.
func (r *Revision) Raise() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.number++
	if r.changed != nil {
		close(r.changed)
		r.changed = nil
	}
}

// Number returns the count of changes so far.
func (r *Revision) Number() int {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.number
}

// Wait returns once the number is another than seen, or ctx is done.
func (r *Revision) Wait(ctx context.Context, seen int) {
	r.mu.Lock()
	if r.changed == nil {
		r.changed = make(chan struct{})
	}
	number, changed := r.number, r.changed
	r.mu.Unlock()
	if number == seen {
		select {
		case <-changed:
		case <-ctx.Done():
		}
	}
}
