package api

import (
	"cmp"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/jellydator/ttlcache/v3"
)

const (
	// tableLife is how long a table is kept that no screen asks for: longer than a game.
	tableLife = 2 * time.Hour
	// maxPhotos is how many tables from photos are kept.
	maxPhotos = 500
	// maxLive is how many live tables may run. Each holds up to about 40 MB of frames and pictures.
	maxLive = 20
	// abandonedAfter is how long a live table must go unused before a new one may take its place.
	abandonedAfter = 30 * time.Second
)

var errGone = Refuse(statusNotFound, "this table is no longer kept: send its photo or its log again")

// store keeps a bounded number of tables. A client may use all the room, but
// it is the one that holds most which makes room for others.
type store struct {
	photos, live *ttlcache.Cache[string, *table]
	adding       sync.Mutex // makes counting the tables and adding one a single step
}

type stored = *ttlcache.Item[string, *table]

func newStore() *store {
	life := ttlcache.WithTTL[string, *table](tableLife)
	return &store{photos: ttlcache.New(life), live: ttlcache.New(life)}
}

// add keeps a table, in place of any that has the same id.
func (s *store) add(t *table) error {
	s.adding.Lock()
	defer s.adding.Unlock()
	s.remove(t.id)
	s.photos.DeleteExpired()
	s.live.DeleteExpired()
	kind, limit, life := s.photos, maxPhotos, tableLife
	if t.game != nil {
		kind, limit = s.live, maxLive
	}
	if t.camera != nil {
		life = ttlcache.NoTTL
	}
	if all := kind.Items(); len(all) == limit {
		spare, ok := spareOf(slices.Collect(maps.Values(all)), t)
		if !ok {
			return Refuse(statusBusy, "too many live views are running: stop one, or take a photo")
		}
		kind.Delete(spare.Key())
	}
	kind.Set(t.id, t, life)
	return nil
}

// spareOf returns the table that makes room for a new one: a live one that was
// abandoned, or else the longest unused of the client that holds most.
func spareOf(all []stored, newcomer *table) (spare stored, ok bool) {
	all = slices.DeleteFunc(all, func(item stored) bool { return item.Value().camera != nil })
	slices.SortFunc(all, func(a, b stored) int { return a.ExpiresAt().Compare(b.ExpiresAt()) })
	isLive := newcomer.game != nil
	if isLive && time.Until(all[0].ExpiresAt()) < tableLife-abandonedAfter {
		return all[0], true
	}
	held := map[string]int{}
	for _, item := range all {
		held[item.Value().client]++
	}
	spare = slices.MaxFunc(all, func(a, b stored) int { return held[a.Value().client] - held[b.Value().client] })
	// With a lead of less than two, two clients would take a live table from each other for ever.
	return spare, !isLive || held[spare.Value().client] >= held[newcomer.client]+2
}

// use returns the table that has an id, or else the newest in the room of that name. It starts the table's life anew.
func (s *store) use(id string) (*table, error) {
	if item := cmp.Or(s.photos.Get(id), s.live.Get(id), s.live.Get(s.newestIn(id))); item != nil {
		return item.Value(), nil
	}
	return nil, errGone
}

// newestIn returns the id of the game that began last in a room, or "". An earlier one may have been opened since, to correct it.
func (s *store) newestIn(room string) string {
	var games []*table
	for _, item := range s.live.Items() {
		if t := item.Value(); t.room == room {
			games = append(games, t)
		}
	}
	if len(games) == 0 {
		return ""
	}
	return slices.MaxFunc(games, func(a, b *table) int {
		return cmp.Or(a.game.Status().Date.Compare(b.game.Status().Date), a.opened.Compare(b.opened)) // a date is in whole seconds
	}).id
}

func (s *store) remove(id string) {
	s.photos.Delete(id)
	s.live.Delete(id)
}
