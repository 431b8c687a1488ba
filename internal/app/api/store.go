package api

import (
	"cmp"
	"crypto/rand"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/jellydator/ttlcache/v3"

	"github.com/setcv/setcv/vision"
)

const (
	// maxPhotos is how many tables from photos are kept.
	maxPhotos = 500
	// photoLife is how long one is kept unused: longer than a game.
	photoLife = 2 * time.Hour
	// maxLive is how many live views may run: one for each player of the largest game.
	maxLive = 20
	// liveLife is how long one is kept unused. The page makes it again from its log when it wakes.
	liveLife = 30 * time.Second
)

var errGone = Refuse(statusNotFound, "this table is no longer kept: send the photo again")

// entry is a kept table.
type entry struct {
	id, client string

	mu     sync.Mutex
	source source
	key    string // of the last edit
}

func (e *entry) locked(work func() error) error {
	e.mu.Lock()
	defer e.mu.Unlock()
	return work()
}

// edit makes a change, unless the request has the idempotency key of the last one: then only its answer was lost.
func (e *entry) edit(r Request, change func() error) error {
	key := r.Query.Get("key")
	return e.locked(func() error {
		if key != "" && key == e.key {
			return nil
		}
		err := change()
		if err == nil {
			e.key = key
		}
		return err
	})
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
	v.ID, v.Key = e.id, e.key
	return v
}

// store keeps a bounded number of tables, each for a time. A client may use all
// the room, but it is the one that holds most which makes room for others.
type store struct {
	photos, live *ttlcache.Cache[string, *entry]
	adding       sync.Mutex // makes counting the tables and adding one a single step
}

func newStore() *store {
	return &store{
		photos: ttlcache.New(ttlcache.WithTTL[string, *entry](photoLife)),
		live:   ttlcache.New(ttlcache.WithTTL[string, *entry](liveLife)),
	}
}

func (s *store) add(from source, client string) (*entry, error) {
	s.adding.Lock()
	defer s.adding.Unlock()
	s.photos.DeleteExpired()
	s.live.DeleteExpired()
	kind, limit := s.photos, maxPhotos
	if _, live := from.(*liveTable); live {
		kind, limit = s.live, maxLive
	}
	if all := kind.Items(); len(all) == limit {
		spare, lead := spareOf(slices.Collect(maps.Values(all)), client)
		if kind == s.live && lead < 2 { // or two clients would take it from each other for ever
			return nil, Refuse(statusBusy, "too many live views are running: stop one, or take a photo")
		}
		kind.Delete(spare)
	}
	e := &entry{source: from, id: rand.Text(), client: client}
	kind.Set(e.id, e, ttlcache.DefaultTTL)
	return e, nil
}

// spareOf returns the id of the table that has been longest unused, among those
// of the client that holds most, and how many more that one holds than a newcomer.
func spareOf(all []*ttlcache.Item[string, *entry], newcomer string) (id string, lead int) {
	held := map[string]int{}
	for _, item := range all {
		held[item.Value().client]++
	}
	spare := slices.MinFunc(all, func(a, b *ttlcache.Item[string, *entry]) int {
		return cmp.Or(held[b.Value().client]-held[a.Value().client], a.ExpiresAt().Compare(b.ExpiresAt()))
	})
	return spare.Key(), held[spare.Value().client] - held[newcomer]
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
