package serve

import (
	"crypto/rand"
	"net/http"
	"sync"
	"time"

	"github.com/setcv/setcv/internal/play/fix"
	"github.com/setcv/setcv/solver"
)

const (
	// maxPhotos is how many tables from photos are kept. The next replaces the one longest unused.
	maxPhotos = 500
	// photoLife is how long one is kept unused: longer than a game.
	photoLife = 2 * time.Hour
	// maxLive is how many live views may run: one for each player of the largest game.
	maxLive = 20
	// liveLife is how long one is kept unused. The page starts another when it wakes.
	liveLife = 30 * time.Second
)

var errGone = refuse(http.StatusNotFound, "this table is no longer kept: send the photo again")

// source is where a kept table comes from: a photo, or a live view.
type source interface {
	show(level solver.Reveal) showing
	fix(f fix.Fix) error
}

// entry is a kept table. Its lock guards its source.
type entry struct {
	mu sync.Mutex
	source
	id   string
	live bool

	used   time.Time // these two are guarded by the store
	expiry *time.Timer
}

func (e *entry) locked(work func() error) error {
	e.mu.Lock()
	defer e.mu.Unlock()
	return work()
}

func (e *entry) showing(level solver.Reveal) showing {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.show(level)
}

func (e *entry) life() time.Duration {
	if e.live {
		return liveLife
	}
	return photoLife
}

// store keeps a bounded number of tables, each for a time, and none of their pictures.
type store struct {
	mu      sync.Mutex
	entries map[string]*entry
}

func newStore() *store { return &store{entries: map[string]*entry{}} }

func (s *store) add(from source) (*entry, error) {
	_, live := from.(*liveTable)
	s.mu.Lock()
	defer s.mu.Unlock()
	switch alike, oldest := s.census(live); {
	case live && alike == maxLive:
		return nil, refuse(http.StatusServiceUnavailable, "too many live views are running: stop one, or take a photo")
	case !live && alike == maxPhotos:
		s.removeLocked(oldest.id)
	}
	e := &entry{source: from, id: rand.Text(), live: live, used: time.Now()}
	e.expiry = time.AfterFunc(e.life(), func() { s.remove(e.id) })
	s.entries[e.id] = e
	return e, nil
}

// census counts the entries of one kind, and finds the one longest unused.
func (s *store) census(live bool) (n int, oldest *entry) {
	for _, e := range s.entries {
		if e.live != live {
			continue
		}
		if n++; oldest == nil || e.used.Before(oldest.used) {
			oldest = e
		}
	}
	return n, oldest
}

// use returns an entry, and starts its life anew.
func (s *store) use(id string) (*entry, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	e := s.entries[id]
	if e == nil {
		return nil, errGone
	}
	e.used = time.Now()
	e.expiry.Reset(e.life())
	return e, nil
}

func (s *store) remove(id string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.removeLocked(id)
}

func (s *store) removeLocked(id string) {
	if e := s.entries[id]; e != nil {
		e.expiry.Stop()
		delete(s.entries, id)
	}
}
