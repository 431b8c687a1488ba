package api

import (
	"cmp"
	"crypto/rand"
	"sync"
	"time"

	"github.com/jellydator/ttlcache/v3"

	"github.com/setcv/setcv/vision"
)

const (
	// maxPhotos is how many tables from photos are kept. The next replaces the one longest unused.
	maxPhotos = 500
	// photoLife is how long one is kept unused: longer than a game.
	photoLife = 2 * time.Hour
	// maxLive is how many live views may run: one for each player of the largest game.
	maxLive = 20
	// liveLife is how long one is kept unused. The page makes it again from its log when it wakes.
	liveLife = 30 * time.Second
)

var errGone = Refuse(statusNotFound, "this table is no longer kept: send the photo again")

// entry is a kept table. Its lock guards its source.
type entry struct {
	mu     sync.Mutex
	source source
	id     string
}

func (e *entry) locked(work func() error) error {
	e.mu.Lock()
	defer e.mu.Unlock()
	return work()
}

func (e *entry) table() vision.Table {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.source.table()
}

func (e *entry) show(want viewRequest) view {
	e.mu.Lock()
	defer e.mu.Unlock()
	v := e.source.view(want)
	v.ID = e.id
	return v
}

// store keeps a bounded number of tables, each for a time.
type store struct {
	photos, live *ttlcache.Cache[string, *entry]
	adding       sync.Mutex // makes counting the live views and adding one a single step
}

func newStore() *store {
	return &store{
		photos: ttlcache.New(ttlcache.WithTTL[string, *entry](photoLife), ttlcache.WithCapacity[string, *entry](maxPhotos)),
		live:   ttlcache.New(ttlcache.WithTTL[string, *entry](liveLife)),
	}
}

func (s *store) add(from source) (*entry, error) {
	s.adding.Lock()
	defer s.adding.Unlock()
	s.photos.DeleteExpired()
	s.live.DeleteExpired()
	kind := s.photos
	if _, live := from.(*liveTable); live {
		if kind = s.live; kind.Len() == maxLive {
			return nil, Refuse(statusBusy, "too many live views are running: stop one, or take a photo")
		}
	}
	e := &entry{source: from, id: rand.Text()}
	kind.Set(e.id, e, ttlcache.DefaultTTL)
	return e, nil
}

// use returns an entry, and starts its life anew.
func (s *store) use(id string) (*entry, error) {
	if item := cmp.Or(s.photos.Get(id), s.live.Get(id)); item != nil {
		return item.Value(), nil
	}
	return nil, errGone
}

func (s *store) remove(id string) {
	s.photos.Delete(id)
	s.live.Delete(id)
}
